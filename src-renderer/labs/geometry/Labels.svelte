<!-- @component Words on a picture. The picture's summary says the same to those who cannot see it. -->
<script lang="ts">
  import type { Label } from './labels.ts';

  let { labels }: { labels: Label[] } = $props();
</script>

<div aria-hidden="true">
  {#each labels as { text, colour, at, isStrong }, i (i)}
    <span
      class={{ strong: isStrong }}
      style:--colour="var(--{colour})"
      style:transform="translate({Math.round(at[0])}px, {Math.round(at[1])}px) translate(-50%, -50%)"
    >
      {text}
    </span>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    contain: strict;
    pointer-events: none;
  }

  span {
    position: absolute;
    padding: 0 0.3rem;
    border-radius: 1rem;
    /* Lines that pass behind fade out. */
    background: color-mix(in srgb, var(--surface) 80%, transparent);
    color: var(--colour);
    font-size: 0.93rem;
    font-weight: 600;
    white-space: nowrap;
  }

  .strong {
    padding: 0.05rem 0.5rem;
    background: var(--colour);
    color: var(--surface);
  }
</style>

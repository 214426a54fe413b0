<script lang="ts">
  import type { LegendEntry } from './chart-data.ts';
  import Swatch from './Swatch.svelte';

  let { entries }: { entries: LegendEntry[] } = $props();
</script>

{#each entries as { name, colour, stroke, shape, weight }, place (place)}
  <span><Swatch {colour} {stroke} {shape} {weight} />{name}</span>
{/each}

<style>
  span {
    display: inline-flex;
    gap: 0.3rem;
    align-items: center;
    color: var(--muted);
    font-size: 0.86rem;
    white-space: nowrap;
  }

  @container place (max-width: 28rem) {
    span:not(:lang(en)) {
      font-size: 0.8rem;
    }
  }
</style>

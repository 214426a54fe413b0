<!-- @component A named error, as a figure and a length. -->
<script lang="ts">
  import type { Colour } from '#renderer/charts/chart-data.ts';
  import { figure } from '#renderer/ui/format.ts';

  interface Props {
    name: string;
    value: number;
    /** End to end, each with its share of the track. */
    parts: { share: number; colour: Colour }[];
  }

  let { name, value, parts }: Props = $props();
</script>

<span class="bar">
  <span>{name}</span>
  <output aria-label={name} aria-live="off">{figure(value)}</output>
  <span class="track">
    {#each parts as { share, colour } (colour)}
      <span style:width="{100 * share}%" style:background="var(--{colour})"></span>
    {/each}
  </span>
</span>

<style>
  .bar {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.1rem 0.5rem;
    font-weight: 600;
  }

  .track {
    display: flex;
    grid-column: 1 / -1;
    gap: 1px;
    height: 0.55rem;
    overflow: hidden;
    border-radius: 0.3rem;
    background: var(--sunken);
  }

  .track span {
    min-width: 2px;
  }
</style>

<!-- @component The three piles of rows, drawn to one scale. Choosing one lists its rows. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { range } from 'd3-array';
  import type { TablePile } from '#contract/table.ts';
  import { countOf } from '#renderer/ui/format.ts';
  import { isPileCovered, PILES } from '../piles.ts';
  import { mainScore } from '../score-lines.ts';
  import type { TableLab } from '../table-lab.svelte.ts';

  let { lab, sizes }: { lab: TableLab; sizes: Record<TablePile, number> } = $props();

  const ACROSS = 20;
  const MOST_TILES = 7 * ACROSS;
  const name = $props.id();

  const rowsPerTile = $derived(Math.ceil(Math.max(...Object.values(sizes)) / MOST_TILES));
  const layers = $derived(Math.ceil(Math.max(...Object.values(sizes)) / rowsPerTile / ACROSS));
  const score = $derived(mainScore(lab.state.loss !== 'squared', lab.state.choice.measure));

  const tiles = (places: number[]): string =>
    places.map((tile) => `M${tile % ACROSS} ${layers - Math.floor(tile / ACROSS)}h.78v-.78h-.78z`).join('');
</script>

<div class="piles" role="radiogroup" aria-label="Pile">
  {#each Object.keys(PILES) as TablePile[] as pile (pile)}
    {const isLocked = $derived(pile === 'test' && !lab.isTestOpen)}
    <label class={{ chosen: pile === lab.state.pile }} style:color="var(--{pile})">
      <input type="radio" {name} checked={pile === lab.state.pile} onchange={() => lab.turnTo({ pile })} />
      <span><b>{PILES[pile].name}</b> <span class="muted small purpose">{PILES[pile].purpose}</span></span>
      <svg viewBox="0 0 {ACROSS} {layers}" aria-hidden="true">
        <path d={tiles(range(Math.ceil(sizes[pile] / rowsPerTile)))} opacity={isLocked ? 0.35 : 0.85} />
        {#if pile === 'training' && rowsPerTile === 1}<path class="held" d={tiles(lab.heldOut)} />{/if}
      </svg>
      <span class="muted small">{countOf(sizes[pile], 'row')}</span>
      <span class="row small">
        {#if isLocked}
          <Lock />Locked
        {:else}
          {score.name} <b class="figure">{isPileCovered(pile) ? '?' : score.of(lab.scores?.[pile]).text}</b>
        {/if}
      </span>
    </label>
  {/each}
</div>

<style>
  .piles {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.5rem;
    container-type: inline-size;
  }

  label {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0.35rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    white-space: nowrap;
  }

  .chosen {
    border-color: currentColor;
    box-shadow: 0 0 0 1px currentColor;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  b {
    font-weight: 650;
  }

  svg[viewBox] {
    width: 100%;
    max-width: 13rem;
    margin-block: 0.2rem;
    fill: currentColor;
  }

  .held {
    fill: var(--surface);
    stroke: var(--validation);
    stroke-width: 0.18;
  }

  .row {
    flex-wrap: wrap;
    gap: 0 0.3rem;
  }

  @container (max-width: 35rem) {
    .purpose {
      display: block;
    }
  }
</style>

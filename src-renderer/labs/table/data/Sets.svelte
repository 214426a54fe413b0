<!-- @component The three sets of rows, drawn to one scale. Choosing one lists its rows. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { range } from 'd3-array';
  import type { SetName } from '#contract/table.ts';
  import { t } from '#contract/text.ts';
  import { mainMetric, scoreText } from '#renderer/study/metrics.ts';
  import { isSetCovered, SETS } from '#renderer/study/sets.ts';
  import type { TableLab } from '../table-lab.svelte.ts';

  let { lab, sizes }: { lab: TableLab; sizes: Record<SetName, number> } = $props();

  const ACROSS = 20;
  const MOST_TILES = 7 * ACROSS;
  const name = $props.id();

  /** The challenge keeps its test rows to itself. */
  const shown = $derived(SETS.filter((set) => set !== 'test' || lab.source.kind !== 'challenge'));
  const rowsPerTile = $derived(Math.ceil(Math.max(...Object.values(sizes)) / MOST_TILES));
  const layers = $derived(Math.ceil(Math.max(...Object.values(sizes)) / rowsPerTile / ACROSS));
  const metric = $derived(mainMetric(lab.isClassifier, lab.state.choice.measure));

  const tiles = (places: number[]): string =>
    places.map((tile) => `M${tile % ACROSS} ${layers - Math.floor(tile / ACROSS)}h.78v-.78h-.78z`).join('');
</script>

<div class="sets" role="radiogroup" aria-label={t('table.set')}>
  {#each shown as set (set)}
    {const isLocked = $derived(set === 'test' && !lab.isTestOpen)}
    <label class={{ chosen: set === lab.state.pile }} style:color="var(--{set})">
      <input
        type="radio"
        {name}
        checked={set === lab.state.pile}
        onchange={() => lab.turnTo({ pile: set })}
      />
      <span>
        <b>{t(`table.set.name.${set}`)}</b>
        <span class="muted small purpose">{t(`table.set.purpose.${set}`)}</span>
      </span>
      <svg viewBox="0 0 {ACROSS} {layers}" aria-hidden="true">
        <path d={tiles(range(Math.ceil(sizes[set] / rowsPerTile)))} opacity={isLocked ? 0.35 : 0.85} />
        {#if set === 'training' && rowsPerTile === 1}<path class="held" d={tiles(lab.heldOut)} />{/if}
      </svg>
      <span class="muted small">{t('table.set.size', { rows: sizes[set] })}</span>
      <span class="row small">
        {#if sizes[set] === 0}
          {t('split.empty')}
        {:else if isLocked}
          <Lock />{t('table.set.locked')}
        {:else}
          {t(`scores.name.${metric}`)}
          <b class="figure">{isSetCovered(set) ? '?' : scoreText(metric, lab.scores?.[set]).text}</b>
        {/if}
      </span>
    </label>
  {/each}
</div>

<style>
  .sets {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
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

  .purpose {
    display: inline-block;
  }

  @container (max-width: 32rem) {
    label {
      align-content: start;
      padding-inline: 0.4rem;
      font-size: 0.9rem;
      line-height: 1.2;
      overflow-wrap: anywhere;
    }

    svg[viewBox] {
      display: none;
    }
  }
</style>

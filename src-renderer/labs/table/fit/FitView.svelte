<!-- @component Predicted against actual, or a classifier's boundary and confusion matrix. -->
<script lang="ts">
  import { sum } from 'd3-array';
  import type { TablePile } from '#contract/table.ts';
  import LineChart from '#renderer/charts/LineChart.svelte';
  import { Query } from '#renderer/state/query.svelte.ts';
  import { countOf } from '#renderer/ui/format.ts';
  import Pending from '#renderer/ui/Pending.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import { PILES } from '../piles.ts';
  import type { TableLab } from '../table-lab.svelte.ts';
  import Boundary from './Boundary.svelte';
  import Confusion from './Confusion.svelte';
  import { classChart, predictionChart } from './fit-charts.ts';

  let { lab }: { lab: TableLab } = $props();

  const query = new Query('tablePlot', () => ({ ...lab.current, isTestOpen: lab.isTestOpen }));
  const plot = $derived(query.reply);
  const isClassifier = $derived(query.answer?.request.subject.loss !== 'squared');
  const { outline } = $derived(lab);

  const open: TablePile[] = $derived(
    lab.isTestOpen ? ['training', 'validation', 'test'] : ['training', 'validation'],
  );
  const options: Record<string, string> = $derived(
    Object.fromEntries(open.map((pile) => [pile, `${PILES[pile].name} rows`])),
  );
  const pile = $derived(open.includes(lab.state.pile) ? lab.state.pile : 'training');
  const scores = $derived(lab.scores?.[pile]);

  const shown = $derived(isClassifier ? [pile] : open);
  const drawn = $derived(sum(shown, (name) => plot?.[name]?.actual.length));
  const all = $derived(sum(shown, (name) => outline?.sizes[name]));
</script>

<Pending status={query}>
  {#if plot && outline}
    {const rows = $derived(plot[pile])}
    {#if !isClassifier}
      <LineChart data={predictionChart(plot, outline)} />
    {:else if rows && outline.classes}
      {const chart = $derived(classChart(plot, rows, outline))}
      <div class="beside">
        <LineChart data={chart}>
          {#snippet overlay(axes)}<Boundary {chart} {axes} />{/snippet}
        </LineChart>
        <div class="stack compact">
          <Select
            label="Show"
            {options}
            value={pile}
            onchange={(chosen) => lab.turnTo({ pile: chosen as TablePile })}
          />
          <Confusion
            classes={outline.classes}
            counts={scores?.kind === 'classifier' ? scores.confusion : undefined}
          />
          <p class="muted small">
            The line is the boundary.<br />{chart.band ? `${chart.band.meaning}.` : ''}
          </p>
        </div>
      </div>
    {/if}
    {#if drawn < all}
      <p class="muted small thinned">
        An even sample of {drawn} of the {countOf(all, 'row')} is drawn. The scores count them all.
      </p>
    {/if}
  {/if}
</Pending>

<style>
  .beside {
    display: flex;
    flex: 1;
    gap: 0.4rem;
  }

  .stack {
    align-content: start;
    width: 13rem;
  }

  .thinned {
    text-align: center;
  }
</style>

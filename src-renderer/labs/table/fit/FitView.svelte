<!-- @component Predicted against actual, or a classifier's boundary and confusion matrix. -->
<script lang="ts">
  import { sum } from 'd3-array';
  import { isClassifier } from '#contract/losses.ts';
  import type { SetName } from '#contract/table.ts';
  import { t } from '#contract/text.ts';
  import LineChart from '#renderer/charts/LineChart.svelte';
  import { Query } from '#renderer/state/query.svelte.ts';

  import Pending from '#renderer/ui/Pending.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import { isSetCovered, SETS } from '#renderer/study/sets.ts';
  import { penaltyName } from '#renderer/study/setting-text.ts';
  import type { TableLab } from '../table-lab.svelte.ts';
  import Confusion from '#renderer/study/Confusion.svelte';
  import { classChart } from './class-chart.ts';
  import { predictionChart } from './fit-charts.ts';
  import Regions from './Regions.svelte';

  let { lab }: { lab: TableLab } = $props();

  const query = new Query('tablePlot', () => ({ ...lab.current, isTestOpen: lab.isTestOpen }));
  const plot = $derived(query.reply);
  const hasClasses = $derived(isClassifier(query.answer?.request.subject.loss ?? lab.state.loss));
  const { outline } = $derived(lab);

  const open: SetName[] = $derived(
    SETS.filter((set) => outline?.sizes[set] !== 0 && (set !== 'test' || lab.isTestOpen)),
  );
  const options: Record<string, string> = $derived(
    Object.fromEntries(open.map((set) => [set, t(`table.set.name.${set}`)])),
  );
  const set = $derived(open.includes(lab.state.pile) ? lab.state.pile : 'training');
  const isCovered = $derived(isSetCovered(set));

  const shown = $derived(hasClasses ? [set] : open);
  const drawn = $derived(sum(shown, (name) => plot?.[name]?.actual.length));
  const all = $derived(sum(shown, (name) => outline?.sizes[name]));
</script>

<Pending status={query}>
  {#if plot && outline}
    {const rows = $derived(plot[set])}
    {#if !hasClasses}
      <LineChart data={predictionChart(plot, outline)} />
    {:else if rows && outline.classes}
      {const chart = $derived(classChart(plot, rows, outline, outline.classes))}
      <div class={['beside', { many: outline.classes.length > 3 }]} style:--classes={outline.classes.length}>
        <LineChart data={chart}>
          {#snippet overlay(axes)}
            <Regions {chart} {axes} />
          {/snippet}
        </LineChart>
        <div class="stack compact">
          <Select
            label={t('tableFit.show')}
            {options}
            value={set}
            onchange={(chosen) => lab.turnTo({ pile: chosen as SetName })}
          />
          <Confusion
            label={t('tableFit.confusion')}
            classes={outline.classes}
            scores={isCovered ? undefined : lab.scores?.[set]}
          />
          {#if lab.state.pinned && set !== 'test'}
            <Confusion
              label={t('tableFit.confusion.pinnedName')}
              caption={t('tableFit.confusion.pinned', {
                setting: penaltyName(lab.state.pinned, outline.sizes.training),
              })}
              classes={outline.classes}
              scores={isCovered ? undefined : lab.pinnedScores?.[set]}
            />
          {/if}
        </div>
      </div>
      <p class="muted small remark">
        {#if plot.limit}
          {t('tableFit.limit.key', { isComplete: String(plot.limit.isComplete) })}
        {:else}
          {t(chart.scores.length > 0 ? 'tableFit.boundary.key' : 'tableFit.highest')} {chart.band?.meaning}
        {/if}
      </p>
    {/if}
    {#if drawn < all}
      <p class="muted small remark">
        {t('tableFit.thinned', { drawn, rows: all })}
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
    gap: 0.3rem;
    align-content: start;
    width: clamp(13rem, 5rem + var(--classes) * 1.9rem, 55%);
    overflow: auto;
    contain: size;
  }

  .stack > :global(.row) {
    flex-wrap: wrap;
    row-gap: 0;
  }

  .remark {
    text-align: center;
  }

  @container place (max-width: 32rem) {
    .beside {
      display: grid;
      grid-template: minmax(13rem, 1fr) auto / minmax(0, 1fr);
      overflow: hidden auto;
      contain: size;
    }

    .stack {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      grid-template-rows: auto auto;
      width: auto;
      overflow: visible;
      contain: none;
    }

    .many .stack {
      grid-auto-flow: row;
    }
  }
</style>

<!-- @component The features that each method keeps at one size, and how often it keeps them when the rows are drawn again. -->
<script lang="ts">
  import { sort, sum, union } from 'd3-array';
  import type { BySize } from '#contract/calls/compare.ts';
  import type { TableSubject } from '#contract/calls/table.ts';
  import { t } from '#contract/text.ts';
  import Figure from '#renderer/charts/Figure.svelte';
  import Legend from '#renderer/charts/Legend.svelte';
  import { Query } from '#renderer/state/query.svelte.ts';
  import { figure, percent, shortFigure } from '#renderer/ui/format.ts';
  import { nameRoom } from '../lists/name-room.ts';
  import RowName from '../lists/RowName.svelte';
  import VirtualRows from '../lists/VirtualRows.svelte';
  import type { TableLab } from '../table-lab.svelte.ts';
  import { pickerName } from './sizes-chart.ts';

  interface Props {
    lab: TableLab;
    /** Whose picks these are. */
    subject: TableSubject;
    bySize: BySize;
    size: number;
  }

  let { lab, subject, bySize, size }: Props = $props();

  const query = new Query('pickStability', () => ({ subject }), { isAside: true });
  /** Counts from other rows, or of other features, must not stand beside these picks. */
  const stability = $derived(
    JSON.stringify(query.answer?.request.subject) === JSON.stringify(subject) ? query.reply : undefined,
  );
  const picks = $derived(
    bySize.map(({ picker, sizes }, place) => ({
      name: pickerName(picker),
      ...sizes[size],
      tally: stability?.tallies[place][size],
    })),
  );
  const shareOf = (count = 0): number => count / (stability?.resamples ?? 1);
  const shareText = (count?: number): string =>
    stability ? percent(Math.round(100 * shareOf(count)) / 100) : '…';
  /** Every feature that is ever kept: those kept now, and then the most often kept. */
  const features = $derived(
    sort(
      union(...picks.flatMap(({ columns, tally }) => [columns, tally?.kept.keys() ?? []])),
      (feature) => -sum(picks, ({ columns }) => Number(columns.includes(feature))),
      (feature) => -sum(picks, ({ tally }) => tally?.kept.get(feature)),
    ),
  );
  const nameOf = (feature: number): string => lab.names[feature] ?? '';
  const lines = $derived([
    [t('subset.picks.training'), ...picks.map(({ trainingError }) => figure(trainingError))],
    [t('subset.picks.heldOut'), ...picks.map(({ heldOut }) => figure(heldOut.error))],
    [t('subset.picks.same'), ...picks.map(({ tally }) => shareText(tally?.same))],
  ]);
  const cellText = ({ columns, tally }: (typeof picks)[number], feature: number): string =>
    t(columns.includes(feature) ? 'subset.picks.cell.kept' : 'subset.picks.cell.left', {
      share: shareText(tally?.kept.get(feature)),
    });
</script>

<Figure
  title={t('subset.picks.title')}
  isCornerTaken
  summary={picks
    .map(({ name, columns }) =>
      t('subset.picks.summary', { picker: name, count: columns.length, features: columns.map(nameOf) }),
    )
    .join(' ')}
  table={() => ({
    headings: [t('tableWeights.feature'), ...picks.map(({ name }) => name)],
    rows: [
      ['λ', ...picks.map(({ lambda }) => shortFigure(lambda))],
      ...lines,
      ...features.map((feature) => [nameOf(feature), ...picks.map((pick) => cellText(pick, feature))]),
    ],
  })}
>
  {#snippet caption()}
    <Legend entries={[{ name: t('subset.picks.kept'), colour: 'accent', shape: 'circle' }]} />
    <span class="muted small" aria-busy={!stability && !query.problem}>
      {stability
        ? t('subset.picks.share', { resamples: stability.resamples })
        : (query.problem ?? t('subset.picks.resampling'))}
    </span>
  {/snippet}
  <div class="picks small" style:--name-room={nameRoom(lab.source, lab.names)}>
    <VirtualRows
      label={t('subset.picks.title')}
      count={lines.length + features.length}
      rowHeight={{ least: 1.3, most: 2 }}
    >
      {#snippet header()}
        <span role="columnheader" class="name">
          <span class="visually-hidden">{t('tableWeights.feature')}</span>
        </span>
        {#each picks as { name, lambda } (name)}
          <b role="columnheader" class="cell" title={t('choose.lambdaIs', { lambda: shortFigure(lambda) })}>
            {name}
          </b>
        {/each}
      {/snippet}
      {#snippet row(place)}
        {#if place < lines.length}
          {const [heading, ...cells] = $derived(lines[place])}
          <span role="rowheader" class="name muted">{heading}</span>
          {#each cells as cell, index (index)}<span role="cell" class="cell figure">{cell}</span>{/each}
        {:else}
          {const feature = $derived(features[place - lines.length])}
          <RowName name={nameOf(feature)} />
          {#each picks as pick (pick.name)}
            {const count = $derived(pick.tally?.kept.get(feature))}
            <span
              role="cell"
              class={['cell', 'share', 'figure', { kept: pick.columns.includes(feature) }]}
              style:--share="{100 * shareOf(count)}%"
              aria-label={cellText(pick, feature)}
            >
              {shareText(count)}
            </span>
          {/each}
        {/if}
      {/snippet}
    </VirtualRows>
  </div>
</Figure>

<style>
  .picks {
    --name-width: clamp(42%, var(--name-room), 62%);
  }

  .name {
    flex: none;
    width: var(--name-width);
    padding-right: 0.6rem;
    text-align: right;
  }

  .cell {
    flex: 1 1 0;
    min-width: 0;
    margin-left: 0.15rem;
    padding-right: 0.3rem;
    text-align: right;
  }

  b.cell {
    font-size: 0.8rem;
    line-height: 0.9rem;
    white-space: normal;
  }

  .share {
    position: relative;
    background: linear-gradient(to right, var(--accent-wash) var(--share), transparent 0);
    color: var(--muted);
  }

  .kept {
    color: var(--ink);
    font-weight: 600;
  }

  .kept::before {
    position: absolute;
    top: calc(50% - 0.3rem);
    left: 0.3rem;
    border: 0.3rem solid var(--accent);
    border-radius: 50%;
    content: '';
  }
</style>

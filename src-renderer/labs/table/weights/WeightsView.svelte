<!-- @component A named bar for each weight, with the unpenalised, the true and a pinned setting's to compare. -->
<script lang="ts">
  import { max, range, sort } from 'd3-array';
  import { t } from '#contract/text.ts';
  import { fixedAxis, shareOf } from '#renderer/charts/axis.ts';
  import { tableOf, type LegendEntry, type TableData } from '#renderer/charts/chart-data.ts';
  import Figure from '#renderer/charts/Figure.svelte';
  import Legend from '#renderer/charts/Legend.svelte';
  import { appearance } from '#renderer/state/appearance.svelte.ts';
  import { challenge } from '#renderer/state/challenge.svelte.ts';
  import { easedLimit } from '#renderer/state/glide.svelte.ts';
  import { held } from '#renderer/state/held.svelte.ts';
  import { Query } from '#renderer/state/query.svelte.ts';
  import { exactFigure, figure } from '#renderer/ui/format.ts';
  import Pending from '#renderer/ui/Pending.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import { lettersIn } from '#renderer/ui/text-width.ts';
  import { nameRoom, withUnit } from '../lists/name-room.ts';
  import VirtualRows from '../lists/VirtualRows.svelte';
  import { optionsByPlace } from '../story.ts';
  import type { TableLab } from '../table-lab.svelte.ts';
  import Formula from './Formula.svelte';
  import { reachOf } from './reach.ts';
  import WeightRow from './WeightRow.svelte';

  let { lab }: { lab: TableLab } = $props();

  /** In rem. With less room than this, the axis has only three ticks. */
  const NARROW_TRACK = 18;

  let trackWidth = $state(0);
  const { outline, fit, names } = $derived(lab);
  const { unit, showTruth, isSortedBySize } = $derived(lab.state);
  const pinnedFit = new Query('tableFit', () => lab.pinned);
  const isPenalised = $derived(lab.current.penalty.lambda > 0);
  const unpenalisedFit = new Query(
    'tableFit',
    () => ({ subject: lab.subject, penalty: { lambda: 0, l1Ratio: 0 } }),
    { isAside: true },
  );

  const weights = $derived(fit?.weightsIn[unit]);
  const unpenalised = $derived(isPenalised ? unpenalisedFit.reply?.weightsIn[unit] : undefined);
  const revealed = $derived(challenge.truth?.weights?.[unit]);
  const truth = $derived(showTruth && lab.hasTruth ? outline?.trueWeights?.[unit] : revealed);
  /** A fold's own fit takes the place of a pinned one. */
  const compared = $derived(
    lab.study.fold.fit ?? (pinnedFit.reply && { ...pinnedFit.reply, name: t('scores.pinned') }),
  );
  const comparison = $derived(compared?.weightsIn?.[unit]);
  const low = $derived(lab.stability?.low[unit]);
  const high = $derived(lab.stability?.high[unit]);

  const reach = easedLimit(() => reachOf([weights, comparison, low, high], [unpenalised, truth]));
  const axis = $derived.by(() => {
    const full = fixedAxis('', -reach.current, reach.current, 5);
    const outermost = full.ticks[0].value;
    const few = full.ticks.filter(({ value }) => value === 0 || Math.abs(value) === -outermost);
    return trackWidth < NARROW_TRACK * appearance.rem ? { ...full, ticks: few } : full;
  });
  const features = $derived(outline?.features ?? []);
  /** 0 for all the classes, or the place from 1 of the one whose weights are listed. */
  let picked = $state(0);
  const shownClass = $derived(lab.softmaxClasses && picked > 0 ? picked - 1 : undefined);
  const first = $derived((shownClass ?? 0) * features.length);
  const labels = $derived(
    (shownClass === undefined ? names : features.map(({ name }) => name)).map((name, j) =>
      withUnit(name, unit === 'own' ? features[j % features.length]?.unit : undefined),
    ),
  );
  const count = $derived(shownClass === undefined ? names.length : features.length);
  /** After a round of the challenge, the columns that truly matter come first. */
  const sizes = $derived(revealed ? [revealed, weights ?? revealed] : weights && [weights]);
  const ranking = held(() =>
    isSortedBySize && sizes
      ? sort(range(count), ...sizes.map((of) => (place: number) => -Math.abs(of[first + place])))
      : [],
  );
  const featureAt = (place: number): number =>
    first + (ranking.current.length === count ? ranking.current[place] : place);

  const legend = $derived(
    [
      unpenalised && {
        name: t('tableWeights.unpenalised'),
        colour: 'muted',
        stroke: 'dashed',
        weight: 'thin',
      },
      truth && { name: t('tableWeights.truth'), colour: 'ink', shape: 'diamond' },
      compared && { name: compared.name, colour: 'comparison', stroke: 'solid' },
      low && { name: t('tableWeights.resamples'), colour: 'ink', stroke: 'dotted' },
    ].filter(Boolean) as LegendEntry[],
  );
  const summary = $derived(
    t('tableWeights.summary', {
      zeros: fit?.zeros ?? 0,
      count: names.length,
      largest: figure(max(weights ?? [], Math.abs) ?? 0),
    }),
  );

  function table(): TableData {
    const asDrawn = (name: string): string => t('tableWeights.column.asDrawn', { name });
    const columns = {
      [t('tableWeights.column.own')]: fit?.weightsIn.own,
      [t('tableWeights.column.standardised')]: fit?.weightsIn.standardised,
      [asDrawn(t('tableWeights.unpenalised'))]: unpenalised,
      [asDrawn(t('tableWeights.truth'))]: truth,
      ...(compared && { [asDrawn(compared.name)]: comparison }),
    };
    const given = Object.entries(columns).flatMap(([heading, values]): [string, string[]][] =>
      values ? [[heading, Array.from(values, exactFigure)]] : [],
    );
    return tableOf([[t('tableWeights.feature'), names], ...given]);
  }

  $effect(() => () => (lab.highlighted = undefined));
</script>

<Pending status={lab.fitQuery}>
  <Figure title={t('tableWeights.title')} isCornerTaken {summary} {table}>
    {#snippet caption()}
      <h2>
        {t('tableWeights.title')} <span class="muted small">{t(`tableWeights.unit.${unit}`)}</span>
      </h2>
      {#if lab.softmaxClasses}
        <div class="compact small">
          <Select
            label={t('tableWeights.class')}
            isLabelHidden
            options={optionsByPlace([t('tableWeights.class.all'), ...lab.softmaxClasses], 16)}
            value={String(picked)}
            onchange={(place) => (picked = Number(place))}
          />
        </div>
      {/if}
      <Legend entries={legend} />
    {/snippet}
    <div
      class={[
        'bars',
        unit,
        { long: lab.source.hasProducts, classed: count > features.length },
        { few: names.length <= 4 && names.every((name) => lettersIn(name) < 14) },
      ]}
      style:--name-room={nameRoom(lab.source, labels)}
    >
      <VirtualRows
        label={t('tableWeights.list')}
        {count}
        rowHeight={{ least: 1.45, most: 11 }}
        onpoint={(place) => (lab.highlighted = place === undefined ? undefined : featureAt(place))}
      >
        {#snippet header()}
          <span role="columnheader" class="name">
            <span class="visually-hidden">{t('tableWeights.feature')}</span>
          </span>
          <span role="columnheader" class="ticks figure muted" bind:clientWidth={trackWidth}>
            {#each axis.ticks as { value, label } (value)}
              <span style:left="{100 * shareOf(axis, value)}%">{label}</span>
            {/each}
          </span>
          <span role="columnheader" class="value">
            <span class="visually-hidden">{t('tableWeights.weight')}</span>
          </span>
        {/snippet}
        {#snippet row(place)}
          {const feature = $derived(featureAt(place))}
          {const own = $derived(features[feature % features.length])}
          {#if own}
            <WeightRow
              feature={shownClass === undefined ? { ...own, name: names[feature] ?? own.name } : own}
              {axis}
              showsUnit={unit === 'own'}
              weight={weights?.[feature]}
              unpenalised={unpenalised?.[feature]}
              truth={truth?.[feature]}
              compared={compared && comparison && { name: compared.name, weight: comparison[feature] }}
              low={low?.[feature]}
              high={high?.[feature]}
            />
          {/if}
        {/snippet}
      </VirtualRows>
    </div>
  </Figure>
  <Formula {outline} {fit} loss={lab.state.loss} output={shownClass ?? 0} />
</Pending>
{#if lab.fitQuery.problem && lab.scores}
  <button class="see-limit" onclick={() => lab.turnTo({ view: 'fit' })}>{t('tableWeights.seeLimit')}</button>
{/if}

<style>
  h2 {
    margin-right: auto;
  }

  h2 span {
    font-weight: 400;
  }

  .bars {
    --least-name: 11.5em;
    --name-width: max(min(var(--name-room), 62%), clamp(var(--least-name), 27%, 18rem));
    --value-width: 5rem;
    font-size: 0.95rem;
  }

  /* Room for a unit after the name. */
  .own {
    --least-name: 14.2em;
  }

  /* A product has two names. */
  .long {
    --name-width: min(52%, 22rem);
  }

  .classed {
    --least-name: 15em;
  }

  .see-limit {
    align-self: center;
    margin-bottom: 1rem;
  }

  .few {
    --name-width: max(var(--name-room), clamp(8.5rem, 20%, 18rem));
    --value-width: 6rem;
    font-size: 1.2rem;
  }

  @container place (max-width: 32rem) {
    .bars {
      --value-width: 4.6rem;
      font-size: 0.85rem;
    }
  }

  .name {
    width: var(--name-width);
  }

  .value {
    width: var(--value-width);
  }

  .ticks {
    position: relative;
    flex: 1;
    height: 1.2rem;
    font-size: 0.8rem;
  }

  .ticks span {
    position: absolute;
    translate: -50%;
  }
</style>

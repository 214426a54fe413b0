<!-- @component The scores and the norms of the weights, for the current setting and for a pinned one. -->
<script lang="ts">
  import Pin from '@lucide/svelte/icons/pin';
  import PinOff from '@lucide/svelte/icons/pin-off';
  import { sum } from 'd3-array';
  import type { Scores, TableScores } from '#contract/calls/table.ts';
  import { isClassifier } from '#contract/losses.ts';
  import { t } from '#contract/text.ts';
  import TermLink from '#renderer/lessons/glossary/TermLink.svelte';
  import type { Query, QueryStatus } from '#renderer/state/query.svelte.ts';
  import Control from '#renderer/ui/Control.svelte';
  import { figure, shortFigure } from '#renderer/ui/format.ts';
  import IconButton from '#renderer/ui/IconButton.svelte';
  import { lettersIn } from '#renderer/ui/text-width.ts';
  import { metricsOf, scoreText, type Metric } from './metrics.ts';
  import { isSetCovered } from './sets.ts';
  import { describeSetting, penaltyName, sideName, type Setting } from './setting-text.ts';

  interface Side {
    setting: Setting;
    scores: TableScores | undefined;
    status: QueryStatus;
    /** Takes the place of the validation set's scores. */
    crossValidated?: Query<'crossValidatedScores'>;
  }

  interface Props {
    now: Side;
    pinned: Side | null;
    trainingRows: number | undefined;
    onpin: () => void;
    onunpin: () => void;
  }

  let { now, pinned, trainingRows, onpin, onunpin }: Props = $props();

  const SETS = ['training', 'validation'] as const;
  const NORMS = [
    { key: 'l1Norm', term: 'l1-norm' },
    { key: 'squaredNorm', term: 'l2-norm' },
  ] as const;

  function cellOf(side: Side, set: (typeof SETS)[number]): { scores?: Scores; isLate: boolean } {
    const query = set === 'validation' ? side.crossValidated : undefined;
    return { scores: query ? query.reply : side.scores?.[set], isLate: (query ?? side.status).isUpdating };
  }

  const sides = $derived(pinned ? [now, pinned] : [now]);
  const hasClasses = $derived(isClassifier(now.setting.loss));
  const metrics = $derived(metricsOf(hasClasses));
  const remark = $derived(
    pinned?.status.problem
      ? t('scores.pin.noFit')
      : sides
          .flatMap((side) =>
            metrics.flatMap((metric) => SETS.map((set) => scoreText(metric, cellOf(side, set).scores).why)),
          )
          .find(Boolean),
  );

  const setName = (set: (typeof SETS)[number]): string =>
    t(set === 'validation' && now.crossValidated ? 'crossValidated.heading' : `table.set.${set}`);
  /** A column is as wide as the figures, or as its heading if that is longer. */
  const letters = $derived(SETS.map((set) => Math.max(10, lettersIn(setName(set)))));
</script>

{#snippet heading(term: Metric | (typeof NORMS)[number]['term'])}
  <th scope="row" title={t(`scores.about.${term}`)}><TermLink {term} words={t(`scores.name.${term}`)} /></th>
{/snippet}

<div class="scores compact">
  <table aria-label={t('scores.title')} style:--letters={sides.length * sum(letters)}>
    <colgroup>
      <col />
      {#each sides.flatMap(() => letters) as own, column (column)}<col
          class="figures"
          style:--own={own}
        />{/each}
    </colgroup>
    <thead>
      <tr>
        <td><h2>{t('scores.title')}</h2></td>
        {#each sides as { setting }, side (side)}
          <th
            colspan="2"
            scope="colgroup"
            class={['setting', { pinned: side }]}
            title={describeSetting(setting)}
          >
            {#if pinned}
              <span class="muted">{sideName(side ? 'pinned' : 'now', setting, sides[1 - side].setting)}</span>
            {/if}
            {penaltyName(setting, trainingRows)}
          </th>
        {/each}
      </tr>
      <tr>
        <td class="pins">
          <Control name="pin">
            <div class="row">
              <button title={t('scores.pin.about')} onclick={onpin}>
                <Pin />{t('scores.pin')}
              </button>
              {#if pinned}
                <IconButton label={t('scores.unpin')} icon={PinOff} onclick={onunpin} />
              {/if}
            </div>
          </Control>
        </td>
        {#each sides.keys() as side (side)}
          {#each SETS as set (set)}
            {const isByFolds = $derived(set === 'validation' && now.crossValidated)}
            <th
              scope="col"
              class={['set', set, { pinned: side }]}
              title={isByFolds ? t('crossValidated.about') : undefined}
            >
              {setName(set)}
            </th>
          {/each}
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each metrics as metric (metric)}
        <tr>
          {@render heading(metric)}
          {#each sides.keys() as side (side)}
            {#each SETS as set (set)}
              {const { scores, isLate } = $derived(cellOf(sides[side], set))}
              {const { text, why } = $derived(scoreText(metric, scores))}
              <td class={[set, { pinned: side, late: isLate || why }]} title={why}>
                {isSetCovered(set) ? '?' : text}
              </td>
            {/each}
          {/each}
        </tr>
      {/each}
      {#each NORMS as { key, term } (key)}
        <tr>
          {@render heading(term)}
          {#each sides as { scores, status }, side (side)}
            <td colspan="2" class={{ pinned: side, late: status.isUpdating }}>
              {scores ? figure(scores[key]) : '–'}
            </td>
          {/each}
        </tr>
      {/each}
      {#if hasClasses}
        <tr>
          <th scope="row"><TermLink term="lambda" words="λ" /></th>
          {#each sides as { setting }, side (side)}
            <td colspan="2" class={{ pinned: side }}>{shortFigure(setting.dial.lambda)}</td>
          {/each}
        </tr>
      {/if}
    </tbody>
  </table>
  {#if remark}<p class="muted">{remark}</p>{/if}
  <dl class="small">
    {#each [...metrics, ...NORMS.map(({ term }) => term)] as term (term)}
      <dt>{t(`scores.name.${term}`)}</dt>
      <dd class="muted">{t(`scores.about.${term}`)}</dd>
    {/each}
  </dl>
</div>

<style>
  .scores {
    display: flex;
    flex: 1 0 0;
    flex-direction: column;
    min-height: 0;
    overflow: hidden auto;
    container-type: size;
  }

  table {
    flex: 1;
    width: 100%;

    table-layout: fixed;
    font-size: 0.95rem;
    line-height: 1.05;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0;
    text-align: center;
  }

  thead td {
    width: 7.2rem;
    border: none;
    text-align: left;
  }

  .figures {
    width: calc((100cqi - 7.2rem) * var(--own) / var(--letters));
  }

  .pins {
    padding-bottom: 0.2rem;
  }

  .row {
    gap: 0.1rem;
  }

  .pins :global(button) {
    height: 24px;
    min-width: 24px;
    min-height: 0;
  }

  .setting {
    height: 1.8rem;
    border: none;
    border-radius: 0.5rem 0.5rem 0 0;
    font-size: 0.87rem;
    font-weight: 650;
  }

  .setting span {
    display: block;
    font-size: 0.8rem;
    font-weight: 500;
  }

  .set {
    font-size: clamp(0.65rem, (100cqi - 7.2rem) / var(--letters) / 0.54, 0.8rem);
    font-weight: 550;
  }

  tbody th {
    color: var(--muted);
    font-size: 0.9rem;
    font-weight: 400;
    text-align: left;
  }

  tbody td {
    font-weight: 600;
  }

  tbody tr:last-child > * {
    border: none;
  }

  .validation {
    color: var(--validation);
  }

  .pinned {
    background: var(--page);
  }

  td.late {
    color: var(--muted);
    font-size: 0.85rem;
    font-weight: 400;
  }

  p {
    font-size: 0.8rem;
    line-height: 1.25;
  }

  dl {
    display: none;
    grid-template-columns: 7.2rem 1fr;
    gap: 0.3rem 0;
    margin: 0;
    padding-block: 0.6rem 0.4rem;
    border-top: 1px solid var(--line);
  }

  dt {
    font-weight: 600;
  }

  dd {
    margin: 0;
  }

  /* With no panel below, there is room to say what each score means. */
  @container (min-height: 31rem) and (min-width: 20rem) {
    dl {
      display: grid;
    }
  }
</style>

<!-- @component The learner's own list of λ values, each with its validation error as a bar. -->
<script lang="ts">
  import { max, min } from 'd3-array';
  import type { Selection } from '#contract/calls/study.ts';
  import { MOST_CONTESTANTS } from '#contract/choice.ts';
  import { t } from '#contract/text.ts';
  import Figure from '#renderer/charts/Figure.svelte';
  import { held } from '#renderer/state/held.svelte.ts';
  import type { QueryStatus } from '#renderer/state/query.svelte.ts';
  import { figure, figureList, shortFigure } from '#renderer/ui/format.ts';
  import Pending from '#renderer/ui/Pending.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import { parseContestants } from './contestants.ts';
  import { selectionSummary, selectionTable } from './selection-chart.ts';
  import type { Study } from './study.svelte.ts';

  interface Props {
    study: Study;
    status: QueryStatus;
    selection: Selection | undefined;
    measure: string;
  }

  let { study, status, selection, measure }: Props = $props();

  /** A bar more than this many times the winner's is cut short, or it would flatten the rest. */
  const REACH = 12;
  const longest = held(() => {
    const errors = selection?.heldOutErrors ?? [];
    return Math.min(max(errors) ?? 0, REACH * (min(errors) || Infinity)) || 1;
  });

  function enter(typed: string): string | undefined {
    const parsed = parseContestants(typed);
    if ('problem' in parsed) return parsed.problem;
    study.setChoice({ contestants: parsed.values });
  }
</script>

<div class="row small entry">
  <span title={t('contest.howMany', { most: MOST_CONTESTANTS })}>{t('contest.try')}</span>
  <TextField
    label={t('contest.values')}
    width="100%"
    text={figureList(study.setting.choice.contestants.map((lambda) => shortFigure(lambda, 15)))}
    oncommit={enter}
  />
</div>
<Pending {status}>
  {#if selection}
    {const results = $derived(selection)}
    <Figure
      title={t('contest.name')}
      isCornerTaken
      summary={selectionSummary(results)}
      table={() => selectionTable(results)}
      leastHeight={1.1 * results.lambdas.length}
    >
      {#snippet caption()}<span class="muted small">
          {t('contest.caption', { measure })}
        </span>{/snippet}
      <ul class="small figure">
        {#each results.lambdas as lambda, index (lambda)}
          {const error = $derived(results.heldOutErrors[index])}
          {const isWinner = $derived(lambda === results.winner.lambda)}
          <li class={{ winner: isWinner }}>
            <span>{t('choose.lambdaIs', { lambda: shortFigure(lambda) })}</span>
            <span
              class={['bar', { cut: error > longest.current }]}
              style:width="{100 * Math.min(1, error / longest.current)}%"
            ></span>
            <span>{isWinner ? t('contest.wins', { error: figure(error) }) : figure(error)}</span>
          </li>
        {/each}
      </ul>
    </Figure>
  {/if}
</Pending>

<style>
  .entry {
    flex: none;
    white-space: nowrap;
  }

  ul {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-rows: minmax(0, 2rem);
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: 5.6rem 1fr 6rem;
    gap: 0.5rem;
    align-items: center;
    white-space: nowrap;
  }

  .bar {
    min-width: 2px;
    height: 65%;
    border-radius: 0 0.2rem 0.2rem 0;
    background: color-mix(in srgb, var(--validation) 35%, transparent);
  }

  .cut {
    clip-path: polygon(0 0, calc(100% - 0.7rem) 0, 100% 50%, calc(100% - 0.7rem) 100%, 0 100%);
  }

  .winner {
    color: var(--validation);
    font-weight: 700;
  }

  .winner .bar {
    background: var(--validation);
  }
</style>

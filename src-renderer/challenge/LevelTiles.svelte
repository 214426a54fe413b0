<!-- @component The levels, each with its best score. -->
<script lang="ts">
  import Blend from '@lucide/svelte/icons/blend';
  import ChartScatter from '@lucide/svelte/icons/chart-scatter';
  import ChartSpline from '@lucide/svelte/icons/chart-spline';
  import Copy from '@lucide/svelte/icons/copy';
  import Dices from '@lucide/svelte/icons/dices';
  import Gauge from '@lucide/svelte/icons/gauge';
  import Hand from '@lucide/svelte/icons/hand';
  import Ruler from '@lucide/svelte/icons/ruler';
  import Shapes from '@lucide/svelte/icons/shapes';
  import type { Component } from 'svelte';
  import { LEVEL_IDS, LEVELS, type LevelId } from '#contract/challenge/levels.ts';
  import { bestPlay } from '#contract/challenge/plays.ts';
  import { t } from '#contract/text.ts';
  import { work } from '#renderer/files/work.svelte.ts';
  import { takeFocus } from '#renderer/lessons/focus.ts';
  import { runCommand } from '#renderer/state/commands.ts';
  import { game } from './game.svelte.ts';
  import Stars from './Stars.svelte';
  import { ALL_STARS, starsFor, starsIn, THRESHOLDS } from './stars.ts';
  import { levelTitle, scoreText } from './text.ts';

  const ICONS: Record<LevelId, Component> = {
    'by-hand': Hand,
    strength: Gauge,
    degree: ChartSpline,
    boundary: Shapes,
    useless: Dices,
    scarce: ChartScatter,
    twins: Copy,
    blurred: Blend,
    units: Ruler,
  };

  const plays = $derived(work.parts.plays ?? []);
  const next = $derived(LEVEL_IDS.find((level) => starsFor(bestPlay(plays, level)?.score) === 0));
</script>

<div class="stack">
  <p {@attach takeFocus}>{t('challenge.intro')}</p>
  <ol aria-label={t('challenge.levels')}>
    {#each LEVEL_IDS as level (level)}
      {const Icon = ICONS[level]}
      {const score = $derived(bestPlay(plays, level)?.score)}
      <li>
        <button
          class={[LEVELS[level].truth.lab, { next: level === next }]}
          title={t(`challenge.about.${level}`)}
          onclick={() => game.play(level)}
        >
          <span class="icon"><Icon /></span>
          <b>{levelTitle(level)}</b>
          <span class="row record">
            <Stars {score} />
            {#if score !== undefined}<span class="figure">{scoreText(score)}</span>{/if}
          </span>
        </button>
      </li>
    {/each}
  </ol>
  <div class="row foot compact">
    <b>{t('challenge.stars', { stars: starsIn(plays), count: ALL_STARS })}</b>
    <button onclick={() => runCommand('setupCode')}>{t('challenge.typeCode')}</button>
  </div>
  <p class="muted small">{t('challenge.scoring', { thresholds: THRESHOLDS.map(scoreText) })}</p>
</div>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.35rem;
    margin: 0 -0.3rem;
    padding: 0;
  }

  li {
    display: grid;
  }

  li button {
    flex-direction: column;
    gap: 0.2rem;
    min-width: 0;
    padding: 0.5rem 0.15rem 0.4rem;
    border-radius: 0.7rem;
    font-size: 0.85rem;
    line-height: 1.15;
    white-space: normal;
  }

  .curve {
    --tint: var(--fit);
  }

  .boundary {
    --tint: var(--validation);
  }

  .table {
    --tint: var(--positive);
  }

  .next {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }

  .icon {
    display: flex;
    padding: 0.45rem;
    border-radius: 50%;
    background: color-mix(in srgb, var(--tint) 14%, transparent);
    color: var(--tint);
    font-size: 1.3rem;
  }

  li b {
    flex: 1;
    align-content: center;
  }

  b {
    font-weight: 620;
  }

  .record {
    flex-wrap: wrap;
    gap: 0 0.2rem;
    justify-content: center;
    font-size: 0.8rem;
  }

  .foot {
    flex-wrap: wrap;
    justify-content: space-between;
  }
</style>

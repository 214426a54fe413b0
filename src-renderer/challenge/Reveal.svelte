<!-- @component A round after its commit: the score, what would have done better, and the way on. -->
<script lang="ts">
  import type { Outcome } from '#contract/calls/challenge.ts';
  import { LEVEL_IDS } from '#contract/challenge/levels.ts';
  import type { Round } from '#contract/challenge/plays.ts';
  import { t } from '#contract/text.ts';
  import { takeFocus } from '#renderer/lessons/focus.ts';
  import { provideCommands } from '#renderer/state/commands.ts';
  import Bar from './Bar.svelte';
  import { game, type Result } from './game.svelte.ts';
  import RoundCode from './RoundCode.svelte';
  import ScoreRing from './ScoreRing.svelte';
  import { starsFor } from './stars.ts';
  import { adviceOn, errorName, settingText } from './text.ts';

  let { round, result }: { round: Round; result: Result } = $props();

  const { level } = $derived(round);
  const { own, best, noise } = $derived(result);
  const next = $derived(LEVEL_IDS.at(LEVEL_IDS.indexOf(level) + 1));
  const stars = $derived(starsFor(own.score));
  const longest = $derived(Math.max(own.error, noise ?? 0));

  provideCommands({ reset: () => game.show(own.setting) });
</script>

{#snippet fit(name: string, { setting, error }: Outcome, colour: string)}
  {const text = $derived(settingText(level, setting))}
  <button
    class="fit"
    aria-pressed={text === settingText(level, game.setting)}
    onclick={() => game.show(setting)}
  >
    <Bar {name} value={error} parts={[{ share: error / longest, colour }]} />
    <span class="muted small">{text}</span>
  </button>
{/snippet}

<div class="stack">
  <section class="stack" aria-label={t('challenge.score')} {@attach takeFocus}>
    <ScoreRing score={own.score}>
      <h3>{t(`challenge.cheer.${stars}`)}</h3>
      {#if result.isNewBest}<p class="record small">{t('challenge.newBest')}</p>{/if}
    </ScoreRing>
    {#if result.isReplayed}<p class="muted small">{t('challenge.replayed')}</p>{/if}
    <p>{adviceOn(level, result)}</p>
  </section>
  <div class="row onward">
    <button class={{ primary: !next || stars === 0 }} onclick={() => game.play(level)}>
      {t('challenge.again')}
    </button>
    {#if next}
      <button class={{ primary: stars > 0 }} onclick={() => game.play(next)}>{t('challenge.next')}</button>
    {/if}
  </div>
  <div class="errors" role="group" aria-label={errorName(level)}>
    <p class="muted small"><b>{errorName(level)}</b><br />{t('challenge.errors.hint')}</p>
    {@render fit(t('challenge.own'), own, 'fit')}
    {@render fit(t(best.setting.weights ? 'challenge.hand.solver' : 'challenge.best'), best, 'test')}
    {#if noise !== undefined}
      <div class="noise" title={t('challenge.noise.about')}>
        <Bar
          name={t('challenge.noise')}
          value={noise}
          parts={[{ share: noise / longest, colour: 'truth' }]}
        />
      </div>
    {/if}
  </div>
  <RoundCode {round} />
</div>

<style>
  .stack {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }

  h3 {
    margin-top: 0.2rem;
    font-size: 1.1em;
  }

  .record {
    color: var(--good);
    font-weight: 650;
  }

  .onward {
    flex-wrap: wrap;
  }

  .onward button {
    flex: auto;
  }

  .errors {
    display: grid;
    gap: 0.3rem;
  }

  b {
    font-weight: 650;
  }

  .fit,
  .noise {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1rem;
    padding: 0.3rem 0.55rem;
    font-size: 0.95em;
    text-align: left;
    white-space: normal;
  }

  .noise {
    border: 1px solid transparent;
  }

  .fit[aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }

  .fit .small {
    font-weight: 400;
  }

  /* So that the strip shows the buttons too. */
  @media (max-width: 640px) {
    .stack {
      gap: 0.35rem;
    }

    section {
      font-size: 0.9em;
    }
  }
</style>

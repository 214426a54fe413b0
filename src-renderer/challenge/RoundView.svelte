<!-- @component A round until its commit. -->
<script lang="ts">
  import { LEVELS, TEST_SIZE } from '#contract/challenge/levels.ts';
  import type { Round } from '#contract/challenge/plays.ts';
  import { t } from '#contract/text.ts';
  import { bringIntoView, takeFocus } from '#renderer/lessons/focus.ts';
  import { provideCommands } from '#renderer/state/commands.ts';
  import ByHand from './ByHand.svelte';
  import { game } from './game.svelte.ts';
  import RoundCode from './RoundCode.svelte';
  import { settingText } from './text.ts';

  let { round }: { round: Round } = $props();

  const { start, sizes } = $derived(LEVELS[round.level]);
  const { setting, refusal, isScoring } = $derived(game);
  const method = $derived(2 * sizes.validation >= sizes.training ? 'validation' : 'cross-validation');

  provideCommands({ reset: () => game.show(start) });
</script>

<div class={['stack', { strip: !setting.weights }]}>
  <p class="task" {@attach takeFocus}>{t(`challenge.about.${round.level}`)}</p>
  {#if setting.weights}
    <ByHand weights={setting.weights} />
  {:else}
    <p class="setting">
      <span class="small">{t('challenge.setting')}</span>
      <b>{settingText(round.level, setting)}</b>
    </p>
  {/if}
  <button class="primary" aria-busy={isScoring} onclick={() => game.commit()}>
    {t(isScoring ? 'challenge.commit.busy' : 'challenge.commit')}
  </button>
  {#if refusal && JSON.stringify(refusal.of) === JSON.stringify(setting)}
    <p class="refusal small" role="alert" {@attach bringIntoView}>{refusal.text}</p>
  {/if}
  {#if setting.weights}
    <p class="muted small">{t('challenge.hand.note')}</p>
  {:else}
    <p class="muted small">{t('challenge.commit.note', { count: TEST_SIZE })}</p>
    <p class="muted small">{t(`challenge.tip.${method}`)}</p>
  {/if}
  <RoundCode {round} />
</div>

<style>
  .stack {
    grid-template-columns: minmax(0, 1fr);
  }

  /* Room for two lines, so that the button holds still as λ moves. */
  .setting {
    height: 5.2em;
    padding: 0.45em 0.7em;
    border-radius: 0.5rem;
    background: var(--accent-wash);
    contain: size layout;
  }

  .setting span {
    display: block;
    color: var(--accent);
    font-weight: 650;
  }

  b {
    font-weight: 600;
  }

  .refusal {
    color: var(--bad);
  }

  /* The strip has room for the task and the button, and the lab shows the setting. */
  @media (max-width: 640px) {
    .stack {
      gap: 0.4rem;
    }

    .strip {
      grid-template-columns: minmax(0, 1fr) 6.5rem;
    }

    .strip > :global(p:not(.task)) {
      grid-column: 1 / -1;
    }

    .task {
      font-size: 0.9em;
    }

    .strip button {
      align-self: start;
      padding: 0.5rem 0.3rem;
      white-space: normal;
    }

    .setting {
      display: none;
    }
  }
</style>

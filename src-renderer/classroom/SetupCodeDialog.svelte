<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { roundCode, roundIn } from '#contract/setup-code/round.ts';
  import { applyCode, makeCode } from '#contract/setup-code/setup-code.ts';
  import { t } from '#contract/text.ts';
  import { work } from '#renderer/files/work.svelte.ts';
  import { challenge } from '#renderer/state/challenge.svelte.ts';
  import { controls } from '#renderer/state/controls.svelte.ts';
  import { messages } from '#renderer/state/messages.svelte.ts';
  import { session } from '#renderer/state/session.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { takeFocus } from '#renderer/ui/focus.ts';

  let { onclose }: { onclose: () => void } = $props();

  const id = $props.id();
  const { code, leftBehind } = $derived(
    challenge.round ? { code: roundCode(challenge.round), leftBehind: [] } : makeCode(session.experiment),
  );
  let typed = $state('');
  let problem = $derived.by((): string | undefined => void typed);

  /** On the button, which Enter clicks too, because a sandboxed frame may forbid submitting a form. */
  function setUp(event: MouseEvent): void {
    event.preventDefault();
    try {
      const round = roundIn(typed);
      if (round) {
        void import('#renderer/challenge/game.svelte.ts').then(({ game }) => game.open(round, true));
      } else {
        const experiment = applyCode(typed, work.current.experiment);
        work.takeUp(experiment);
        messages.tell(t('code.applied', { lab: t(`lab.${experiment.lab}`) }));
      }
      onclose();
    } catch (error) {
      problem = (error as Error).message;
    }
  }
</script>

<Dialog title={t('code.title')} {onclose}>
  <form class="stack">
    <h3><label for={id}>{t('code.prompt')}</label></h3>
    <div class="row">
      <input
        {id}
        type="text"
        autocomplete="off"
        spellcheck="false"
        aria-invalid={problem !== undefined}
        aria-describedby="{id}-help"
        bind:value={typed}
        {@attach takeFocus}
      />
      <button class="primary" onclick={setUp}>{t('code.apply')}</button>
    </div>
    <p id="{id}-help" class={['small', problem ? 'problem' : 'muted']} aria-live="polite">
      {problem ?? t('code.help')}
    </p>
  </form>
  <!-- An assignment’s code would take its data to free play, where every panel is open. -->
  {#if !controls.isSeedFixed}
    <div class="stack">
      <h3 id="{id}-own">{t('code.own')}</h3>
      {#if code}
        <output aria-labelledby="{id}-own"><code>{code}</code></output>
        <p class="muted small">
          {challenge.round
            ? t('challenge.code.about')
            : t('code.own.about', { lab: t(`lab.${session.experiment.lab}`) })}
        </p>
      {/if}
      {#if leftBehind.length > 0}
        <p class="row warning">
          <TriangleAlert />
          <span>{t('code.omits', { parts: leftBehind.map((id) => ({ id })) })}</span>
        </p>
      {/if}
    </div>
  {/if}
</Dialog>

<style>
  .stack {
    gap: 0.5rem;
    width: min(36rem, 80vw);
  }

  form {
    margin-bottom: 0.9rem;
    padding-bottom: 0.9rem;
    border-bottom: 1px solid var(--grid);
  }

  code {
    font: inherit;
  }

  input,
  output {
    font-weight: 650;
    letter-spacing: 0.06em;
  }

  input {
    flex: 1;
    min-width: 0;
    text-transform: uppercase;
  }

  input[aria-invalid='true'] {
    border-color: var(--bad);
    outline-color: var(--bad);
  }

  output {
    padding: 0.6rem;
    border-radius: 0.5rem;
    background: var(--sunken);
    font-size: 2.4rem;
    text-align: center;
    user-select: all;
  }

  .problem {
    color: var(--bad);
  }

  .warning {
    color: var(--negative);
  }
</style>

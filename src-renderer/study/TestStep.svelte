<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { Query } from '#renderer/state/query.svelte.ts';
  import { figure, shortFigure } from '#renderer/ui/format.ts';
  import { measureName } from './measures.ts';
  import type { Study } from './study.svelte.ts';
  import { SEEN_IN_OTHER_LAB, SEEN_WITH_OTHER_TARGET } from './test-lock.svelte.ts';

  let { study }: { study: Study } = $props();

  const id = $props.id();
  const opened = $derived(study.test.opened);
  const { choice, loss, noun } = $derived(study.setting);
  const now = new Query('testError', () =>
    opened?.isTunedSince ? { ...study.current, measure: opened.measure } : undefined,
  );
  const error = $derived(opened?.isTunedSince ? now.reply : opened?.error);
  /** Cleared by the next change. */
  let problem = $derived.by((): string | undefined => void study.current);

  function open(): void {
    study.test.open(choice.measure).catch((refusal: Error) => (problem = refusal.message));
  }
</script>

<div class="test">
  {#if opened}
    <p>
      <label for={id}>Test error</label>
      <output {id} aria-live="off" class={{ spoilt: opened.isTunedSince }}>
        {error === undefined ? '–' : figure(error)}
      </output>
      <b class={{ spoilt: opened.isTunedSince }}>{opened.isTunedSince ? 'No longer honest' : 'Honest'}</b>
    </p>
    <p class="muted note">
      {#if opened.settings === SEEN_IN_OTHER_LAB}
        You saw these {noun}s in the {study.current.subject.lab === 'curve' ? 'Table' : 'Curve'} lab’s test.
      {:else if opened.settings === SEEN_WITH_OTHER_TARGET}
        You saw these {noun}s in another target’s test.
      {:else if opened.isTunedSince}
        You tuned after seeing it. It was {figure(opened.error)}.
      {:else}
        {measureName(opened.measure, loss)} at λ = {shortFigure(opened.lambda)}, on unseen {noun}s.
      {/if}
    </p>
  {:else}
    <button
      onclick={open}
      title="The test {noun}s stay unseen until you commit. Open them once, when you have finished tuning."
    >
      <Lock />Commit to λ and open the test
    </button>
    {#if problem}<p class="note spoilt" role="alert">{problem}</p>{/if}
  {/if}
</div>

<style>
  .test {
    flex: 1;
    min-height: 2.35rem;
  }

  output {
    display: inline-block;
    width: 4.2rem;
    margin-left: 0.2rem;
    font-size: 1rem;
    font-weight: 650;
  }

  output,
  b {
    color: var(--test);
  }

  .spoilt {
    color: var(--bad);
  }

  .note {
    font-size: 0.8rem;
    line-height: 1rem;
  }
</style>

<!-- @component A step of an assignment. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { mentionsIn } from '#contract/lessons/lesson.ts';
  import { t } from '#contract/text.ts';
  import { provideCommands } from '#renderer/state/commands.ts';
  import { session } from '#renderer/state/session.svelte.ts';
  import { takeFocus } from '../focus.ts';
  import Passage from '../Passage.svelte';
  import Hints from '../step/Hints.svelte';
  import AnswerField from './AnswerField.svelte';
  import type { Answering } from './answering.svelte.ts';
  import { sittingOf } from './records.ts';

  let { answering, onnext }: { answering: Answering; onnext: () => void } = $props();

  const { step, entry, isLocked } = $derived(answering);
  const { title, say, question, task, marks } = $derived(step);
  const hints = $derived((task ?? question)?.hints ?? []);
  const isChanged = $derived(session.experiment !== step.start);

  provideCommands({ reset: () => answering.restart() });

  $effect(() => {
    const { experiment, isInGesture } = session;
    if (!isInGesture) untrack(() => answering.giveLab(experiment));
  });
</script>

{#snippet restart()}
  {#if !isLocked && isChanged}
    <button class="compact quiet" onclick={() => answering.restart()}>{t('assignment.resetLab')}</button>
  {/if}
{/snippet}

<div class="stack step">
  <div>
    <h3 {@attach takeFocus}>{title}</h3>
    <p class="muted small">{t('assignment.stepLine', { marks, name: sittingOf(entry)?.learner ?? '' })}</p>
  </div>
  {#if answering.values}
    <div>
      {#if isChanged && mentionsIn(say).length > 0}<p class="muted small">{t('lessons.asItBegan')}</p>{/if}
      <Passage text={answering.worded(say)} />
    </div>
    {#if question}
      <AnswerField {answering} {question} />
    {:else if task}
      <section aria-label={t('assignment.task')}>
        <div class="task">
          <h4>{t('assignment.task')}</h4>
          <Passage text={answering.worded(task.do)} />
        </div>
        {#if !isLocked}
          <p class="muted small" role="status">
            {t(answering.answer ? 'assignment.labKept' : 'assignment.labUntouched')}
          </p>
        {/if}
      </section>
    {/if}
    {#if isLocked}<p class="muted small">{t('assignment.locked')}</p>{/if}
    <Hints hints={hints.map((hint) => answering.worded(hint))} after={restart}>
      <button class="primary" onclick={onnext}>{t('lessons.next')}</button>
    </Hints>
  {:else if answering.problem}
    <p role="alert">{answering.problem}</p>
  {/if}
</div>

<style>
  .step {
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.4;
  }

  h3 {
    font-size: 1.15em;
  }

  h4 {
    margin: 0;
    color: var(--accent);
  }

  .task {
    margin-bottom: 0.4rem;
    padding: 0.5rem 0.7rem;
    border-radius: 0.5rem;
    background: var(--accent-wash);
  }
</style>

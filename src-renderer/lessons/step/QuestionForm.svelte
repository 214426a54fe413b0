<script lang="ts">
  import type { Question } from '#contract/lessons/schema.ts';
  import { t } from '#contract/text.ts';
  import { parseNumber } from '#renderer/ui/parse-number.ts';
  import type { Attempt } from '../attempt.svelte.ts';
  import RichText from '../RichText.svelte';
  import Feedback from './Feedback.svelte';
  import Hints from './Hints.svelte';
  import Options from './Options.svelte';

  let { attempt, question }: { attempt: Attempt; question: Question } = $props();

  const id = $props.id();
  let chosen = $state<number>();
  let typed = $state('');
  /** What is wrong with the form itself. It does not count as an answer. */
  let problem = $state<string>();

  const { answers, phase } = $derived(attempt);
  const mistake = $derived(answers.at(-1));
  const isSecondThought = $derived(phase === 'answer' && attempt.step.task !== undefined);

  /** On the button's click, which Enter also gives: a sandboxed frame may never submit a form. */
  function submit(event: MouseEvent): void {
    event.preventDefault();
    const picked = chosen === undefined ? { problem: t('lessons.chooseFirst') } : { value: chosen };
    const given = question.options ? picked : parseNumber(typed);
    problem = 'problem' in given ? given.problem : undefined;
    if ('value' in given) attempt.answer(question, given.value);
  }
</script>

{#if isSecondThought}
  <Feedback heading={t('lessons.wrongPrediction')} text={answers[0].feedback} />
{/if}
<form class="stack">
  <div>
    <h4>
      {t(phase === 'predict' ? 'lessons.predict' : isSecondThought ? 'lessons.nowSeen' : 'lessons.question')}
    </h4>
    <p {id}><RichText text={attempt.worded(question.ask)} /></p>
  </div>
  {#if question.options}
    <Options
      {id}
      texts={question.options.map(({ text }) => attempt.worded(text))}
      ruledOut={answers.map(({ value }) => value)}
      bind:chosen
    />
  {:else}
    <input
      type="text"
      aria-label={t('lessons.yourAnswer')}
      aria-describedby={id}
      placeholder={t('lessons.typeNumber')}
      autocomplete="off"
      bind:value={typed}
    />
  {/if}
  <div role="status" aria-label={t('lessons.feedback')}>
    {#if problem}
      <Feedback heading={problem} />
    {:else if mistake && answers.length > Number(isSecondThought)}
      {#key mistake}<Feedback heading={t('lessons.wrongAnswer')} text={mistake.feedback} />{/key}
    {/if}
  </div>
  <Hints hints={question.hints.map((hint) => attempt.worded(hint))}>
    <button class="primary" onclick={submit}>
      {t(phase === 'predict' ? 'lessons.submitPrediction' : 'lessons.submitAnswer')}
    </button>
  </Hints>
</form>

<style>
  form {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }

  h4 {
    margin: 0;
    color: var(--accent);
  }

  p {
    font-weight: 550;
  }

  [role='status']:empty {
    position: absolute;
  }
</style>

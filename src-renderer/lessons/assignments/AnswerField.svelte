<!-- @component A question of an assignment. Each keystroke is kept, so there is nothing to confirm. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Question } from '#contract/lessons/schema.ts';
  import { LONGEST_SENTENCES } from '#contract/lessons/sitting.ts';
  import { t } from '#contract/text.ts';
  import { shortFigure } from '#renderer/ui/format.ts';
  import { parseNumber } from '#renderer/ui/parse-number.ts';
  import RichText from '../RichText.svelte';
  import Options from '../step/Options.svelte';
  import type { Answering } from './answering.svelte.ts';

  let { answering, question }: { answering: Answering; question: Question } = $props();

  const id = $props.id();
  const { answer, isLocked } = $derived(answering);
  const step = $derived(answering.step.id);
  let typed = $state(
    untrack(() => {
      if (answer?.kind === 'number') return shortFigure(answer.value, 15);
      return answer?.kind === 'sentences' ? answer.text : '';
    }),
  );
  let problem = $state<string>();

  function chosen(): number | undefined {
    return question.options?.findIndex((option) => answer?.kind === 'choice' && option.id === answer.option);
  }

  function choose(index: number | undefined): void {
    answering.give({ step, kind: 'choice', option: question.options?.[index ?? 0].id ?? '' });
  }

  function write(text: string): void {
    typed = text;
    answering.give(text.trim() ? { step, kind: 'sentences', text } : undefined);
  }

  function typeNumber(text: string): void {
    typed = text;
    // An accuracy is shown as a percentage, and marking takes it either way.
    const parsed = parseNumber(text.replace(/[%％]\s*$/, ''));
    problem = 'problem' in parsed && text.trim() ? parsed.problem : undefined;
    answering.give('value' in parsed ? { step, kind: 'number', value: parsed.value } : undefined);
  }
</script>

<div>
  <h4>{t('lessons.question')}</h4>
  <p {id} class="ask"><RichText text={answering.worded(question.ask)} /></p>
</div>
{#if question.options}
  <fieldset disabled={isLocked}>
    <Options
      {id}
      texts={question.options.map(({ text }) => answering.worded(text))}
      bind:chosen={chosen, choose}
    />
  </fieldset>
{:else if question.sentences}
  <textarea
    aria-label={t('lessons.yourAnswer')}
    aria-describedby={id}
    placeholder={t('assignment.writeSentences')}
    rows="6"
    maxlength={LONGEST_SENTENCES}
    readonly={isLocked}
    bind:value={() => typed, write}></textarea>
  {#if typed.length > 0.9 * LONGEST_SENTENCES}
    <p class="muted small">{t('assignment.roomLeft', { count: LONGEST_SENTENCES - typed.length })}</p>
  {/if}
{:else}
  <div>
    <input
      type="text"
      aria-label={t('lessons.yourAnswer')}
      aria-describedby="{id} {id}-note"
      placeholder={t('lessons.typeNumber')}
      autocomplete="off"
      readonly={isLocked}
      bind:value={() => typed, typeNumber}
    />
    <p id="{id}-note" class={['small', problem ? 'problem' : 'muted']} aria-live="polite">
      {problem ?? t('assignment.digits')}
    </p>
  </div>
{/if}

<style>
  h4 {
    margin: 0;
    color: var(--accent);
  }

  .ask {
    font-weight: 550;
  }

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: none;
  }

  input {
    width: 100%;
    margin-bottom: 0.2rem;
  }

  .problem {
    color: var(--negative);
  }
</style>

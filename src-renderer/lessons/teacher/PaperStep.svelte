<script lang="ts">
  import Square from '@lucide/svelte/icons/square';
  import SquareCheck from '@lucide/svelte/icons/square-check-big';
  import { amountOf } from '#contract/lessons/lesson.ts';
  import { rightOption, toleranceAt } from '#contract/lessons/marking.ts';
  import { t } from '#contract/text.ts';
  import { shortFigure } from '#renderer/ui/format.ts';
  import Passage from '../Passage.svelte';
  import RichText from '../RichText.svelte';
  import { withNumbers } from '../wording.ts';
  import type { SheetStep } from './sheet.ts';

  interface Props extends SheetStep {
    number: number;
    isKey: boolean;
    isAssignment: boolean;
  }

  let { step, worked, pictures, number, isKey, isAssignment }: Props = $props();

  const LINES_FOR_SENTENCES = 5;

  const { title, say, question, task, explain, marks } = $derived(step);
  const rightIndex = $derived(rightOption(question?.options ?? [], worked.before));
  /** An assignment leaves room only for what it asks. */
  const lineCount = $derived(isAssignment ? (question?.sentences ? LINES_FOR_SENTENCES : 0) : 1);
  const amount = (named: number | string): number => amountOf(named, worked.before);
</script>

{#snippet line(text: string)}<RichText
    text={withNumbers(text, step, worked.before)}
    hasLinks={false}
  />{/snippet}

{#snippet lab()}
  <div class="pictures" {@attach (row) => row.append(...pictures)}></div>
{/snippet}

<section>
  <h2>
    {t('lessons.step', { number, title })}
    {#if isAssignment}<span class="muted marks">{t('paper.marks', { marks })}</span>{/if}
  </h2>
  {#if !isKey}
    <Passage text={withNumbers(say, step, worked.before)} hasLinks={false} />
    {@render lab()}
  {/if}
  {#if question}
    <p><b>{t(task ? 'paper.predict' : 'paper.question')}</b> {@render line(question.ask)}</p>
    <div class="answers">
      {#each question.options ?? [] as { text, feedback }, index (index)}
        <p class="option">
          {#if isKey && index === rightIndex}<SquareCheck /><b>{@render line(text)} {t('paper.correct')}</b>
          {:else}
            <Square />
            <span>
              {@render line(text)}{#if isKey && feedback}<span class="muted why">
                  {@render line(feedback)}
                </span>{/if}
            </span>
          {/if}
        </p>
      {/each}
      {#if question.answer !== undefined && isKey}
        {const right = $derived(amount(question.answer))}
        {const tolerance = $derived(toleranceAt(right, question))}
        <p>
          <b>
            {t(tolerance > 0 ? 'paper.answerWithin' : 'paper.answer', {
              answer: shortFigure(right),
              tolerance: shortFigure(tolerance, 2),
            })}
          </b>
        </p>
        {#each question.slips as { answer, feedback }, index (index)}
          <p class="muted">
            {t('paper.slip', { answer: shortFigure(amount(answer)) })}
            {@render line(feedback)}
          </p>
        {/each}
      {:else if question.answer !== undefined}
        <p class="rule muted">{t('paper.working')}</p>
      {/if}
    </div>
  {/if}
  {#if task}<p><b>{t(isAssignment ? 'paper.task' : 'paper.tryIt')}</b> {@render line(task.do)}</p>{/if}
  {#if isKey}
    {@render lab()}
    {#if explain}
      <div class="explanation">
        <Passage text={withNumbers(explain, step, worked.after)} hasLinks={false} />
      </div>
    {/if}
  {:else}
    {#if !isAssignment}<p class="rule muted">{t(task ? 'paper.whatHappened' : 'paper.why')}</p>{/if}
    {#each { length: lineCount }}<p class="rule"></p>{/each}
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.25rem;
    margin-top: 0.9rem;
    break-inside: avoid;
  }

  .marks {
    float: right;
    font-weight: 400;
  }

  .pictures {
    display: flex;
  }

  .pictures :global(img) {
    min-width: 0;
    height: 53mm;
    object-fit: contain;
  }

  .answers {
    margin-left: 0.8rem;
  }

  .option {
    display: flex;
    gap: 0.4rem;
  }

  .why {
    display: block;
  }

  .rule {
    align-content: end;
    height: 1.6rem;
    border-bottom: 1px solid var(--muted);
  }

  .explanation {
    padding-left: 0.6rem;
    border-left: 3px solid var(--muted);
  }
</style>

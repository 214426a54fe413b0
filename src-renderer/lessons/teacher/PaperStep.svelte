<script lang="ts">
  import Square from '@lucide/svelte/icons/square';
  import SquareCheck from '@lucide/svelte/icons/square-check-big';
  import type { WorkedStep } from '#contract/calls/lessons.ts';
  import { amountOf, type Step } from '#contract/lessons/lesson.ts';
  import { toleranceAt } from '#contract/lessons/marking.ts';
  import { shortFigure } from '#renderer/ui/format.ts';
  import Passage from '../Passage.svelte';
  import RichText from '../RichText.svelte';
  import { withNumbers } from '../wording.ts';

  let { step, number, worked, isKey }: { step: Step; number: number; worked: WorkedStep; isKey: boolean } =
    $props();

  const { title, say, question, task, explain } = $derived(step);
  const amount = (named: number | string): number => amountOf(named, worked.before);
</script>

{#snippet line(text: string)}<RichText
    text={withNumbers(text, step, worked.before)}
    hasLinks={false}
  />{/snippet}

<section>
  <h2>Step {number}: {title}</h2>
  {#if !isKey}<Passage text={withNumbers(say, step, worked.before)} hasLinks={false} />{/if}
  {#if question}
    <p><b>{task ? 'Predict' : 'Question'}.</b> {@render line(question.ask)}</p>
    <div class="answers">
      {#each question.options ?? [] as { text, right, feedback }, index (index)}
        <p class="option">
          {#if isKey && right}<SquareCheck /><b>{@render line(text)} (right)</b>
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
          <b>Answer: {shortFigure(right)}</b>{tolerance > 0
            ? `, give or take ${shortFigure(tolerance, 2)}`
            : ''}
        </p>
        {#each question.slips as { answer, feedback }, index (index)}
          <p class="muted">If they write {shortFigure(amount(answer))}: {@render line(feedback)}</p>
        {/each}
      {:else if question.answer !== undefined}
        <p class="rule muted">Working and answer</p>
      {/if}
    </div>
  {/if}
  {#if task}<p><b>Try it.</b> {@render line(task.do)}</p>{/if}
  {#if isKey}
    <div class="explanation">
      <Passage text={withNumbers(explain, step, worked.after)} hasLinks={false} />
    </div>
  {:else}
    <p class="rule muted">{task ? 'What happened, and why?' : 'Why?'}</p>
    <p class="rule"></p>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.25rem;
    margin-top: 0.9rem;
    break-inside: avoid;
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

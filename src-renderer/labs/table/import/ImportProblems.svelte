<!-- @component What must be settled before the table can be fitted, each with the ways to settle it. -->
<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-help';
  import type { ColumnPreview } from '#contract/calls/table.ts';
  import { clipped } from '#contract/clipped.ts';
  import {
    labelOf,
    unitOf,
    usualAffix,
    withColumn,
    type Answers,
    type ColumnAnswers,
  } from '#contract/table.ts';
  import { say, t } from '#contract/text.ts';
  import TextField from '#renderer/ui/TextField.svelte';
  import { parseCell } from '../parse-cell.ts';
  import { withCorrection, withReply, withUse, type PreviewProps } from './edits.ts';

  let { preview, answers, onchange }: PreviewProps = $props();

  /** The next ones move up as these are settled. */
  const MOST_SHOWN = 10;

  const strayColumns = $derived(
    preview.problems.flatMap((problem) => (problem.kind === 'strays' ? problem.column : [])),
  );
  const codeColumns = $derived(
    preview.problems.flatMap((one) =>
      one.kind === 'question' && one.topic === 'codes' ? (one.column ?? []) : [],
    ),
  );
  const withEach = (names: string[], changes: ColumnAnswers): Answers =>
    names.reduce((changed, name) => withColumn(changed, name, changes), answers);

  function correct(
    column: ColumnPreview & { type: 'number' },
    line: number,
    typed: string,
  ): string | undefined {
    const parsed = parseCell(typed, column) ?? { problem: t('import.badCorrection') };
    if ('problem' in parsed) return parsed.problem;
    onchange(withCorrection(answers, column.name, line, parsed.value));
  }
</script>

{#snippet inAll(name: string | undefined, names: string[], changes: ColumnAnswers)}
  {#if names.length > 1 && name === names[0]}
    <button onclick={() => onchange(withEach(names, changes))}>
      {t('import.allAsMissing', { count: names.length })}
    </button>
  {/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<ul class="compact" aria-label={t('import.problems')} data-problems tabindex="0">
  <!-- A column's fields move up with it, and keep what is being typed in them. -->
  {#each preview.problems.slice(0, MOST_SHOWN) as problem (problem.kind === 'strays' ? problem.column : say(problem.message))}
    <li>
      <CircleHelp />
      <p>{say(problem.message)}</p>
      {#if problem.kind === 'question'}
        <div class="row">
          {#each problem.options as value (value)}
            <button onclick={() => onchange(withReply(answers, problem, value))}>
              {clipped(say(labelOf(problem, value)), 70)}
            </button>
          {/each}
          {#if problem.topic === 'codes'}
            {@render inAll(problem.column, codeColumns, { codes: 'missing' })}
          {/if}
        </div>
      {:else if problem.kind === 'strays'}
        {const name = $derived(problem.column)}
        {const column = $derived(preview.columns.find((other) => other.name === name))}
        <div class="row">
          {#each problem.cells.slice(0, MOST_SHOWN) as { line, text } (line)}
            <span class="row cell small">
              {t('import.stray', { line })} <b>{clipped(text, 20)}</b>
              {#if column?.type === 'number'}
                {t('import.shouldBe')}
                <TextField
                  label={t('import.correction', { line, name })}
                  width="5rem"
                  text=""
                  oncommit={(typed) => correct(column, line, typed)}
                />
                {usualAffix(column) === '%' ? '%' : unitOf(column)}
              {/if}
            </span>
          {/each}
        </div>
        <div class="row">
          <button onclick={() => onchange(withEach([name], { straysAreMissing: true }))}>
            {t('import.asMissing')}
          </button>
          {@render inAll(name, strayColumns, { straysAreMissing: true })}
          <button onclick={() => onchange(withColumn(answers, name, { type: 'text' }))}>
            {t('import.asCategories')}
          </button>
          {#if column?.role !== 'target'}
            <button onclick={() => onchange(withUse(answers, preview, name, false))}>
              {t('import.leaveOut')}
            </button>
          {/if}
        </div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    flex: 0 1 auto;
    gap: 0.4rem;
    min-height: 2.4rem;
    overflow: auto;
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.35rem 0.5rem;
    padding: 0.5rem 0.7rem;
    border-radius: 0.5rem;
    background: var(--accent-wash);
    overflow-wrap: anywhere;
  }

  li > :global(.lucide) {
    margin-top: 0.1em;
    color: var(--accent);
  }

  div {
    flex-wrap: wrap;
    grid-column: 2;
    gap: 0.3rem 0.5rem;
  }

  button {
    white-space: normal;
  }

  .cell {
    gap: 0.3rem;
    margin-right: 0.6rem;
  }
</style>

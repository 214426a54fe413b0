<!-- @component What must be settled before the table can be fitted, each with the ways to settle it. -->
<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-help';
  import { clipped } from '#contract/clipped.ts';
  import { withColumn, withCorrection, type ImportSettings } from '#contract/table.ts';
  import { parseNumber } from '#renderer/ui/parse-number.ts';
  import TextField from '#renderer/ui/TextField.svelte';
  import { withAnswer, withUse, type PreviewProps } from './edits.ts';

  let { preview, settings, onchange }: PreviewProps = $props();

  /** The next ones move up as these are settled. */
  const MOST_SHOWN = 10;

  const strayColumns = $derived(
    preview.problems.flatMap((problem) => (problem.kind === 'strays' ? problem.column : [])),
  );
  const asMissing = (names: string[]): ImportSettings =>
    names.reduce((changed, name) => withColumn(changed, name, { straysAreMissing: true }), settings);

  function correct(column: string, line: number, typed: string): string | undefined {
    const parsed = parseNumber(typed);
    if ('problem' in parsed) return parsed.problem;
    onchange(withCorrection(settings, column, line, parsed.value));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<ul class="compact" aria-label="To settle" tabindex="0">
  <!-- A column's fields move up with it, and keep what is being typed in them. -->
  {#each preview.problems.slice(0, MOST_SHOWN) as problem, place (problem.kind === 'strays' ? problem.column : place)}
    <li>
      <CircleHelp />
      <p>{problem.message}</p>
      {#if problem.kind === 'question'}
        <div class="row">
          {#each problem.answers as { label, value } (value)}
            <button onclick={() => onchange(withAnswer(settings, problem, value))}>
              {clipped(label, 70)}
            </button>
          {/each}
        </div>
      {:else if problem.kind === 'strays'}
        {const name = $derived(problem.column)}
        {const column = $derived(preview.columns.find((other) => other.name === name))}
        <div class="row">
          {#each problem.cells.slice(0, MOST_SHOWN) as { line, text } (line)}
            <span class="row cell small">
              Line {line}: <b>{clipped(text, 20)}</b>
              {#if column?.type === 'number'}
                should be
                <TextField
                  label="Number for line {line} of {name}"
                  width="5rem"
                  text=""
                  oncommit={(typed) => correct(name, line, typed)}
                />
              {/if}
            </span>
          {/each}
        </div>
        <div class="row">
          <button onclick={() => onchange(asMissing([name]))}>Treat as missing</button>
          {#if place === 0 && strayColumns.length > 1}
            <button onclick={() => onchange(asMissing(strayColumns))}>
              Treat as missing in {strayColumns.length === 2 ? 'both' : `all ${strayColumns.length}`} columns
            </button>
          {/if}
          <button onclick={() => onchange(withColumn(settings, name, { type: 'text' }))}>
            Make the column categories
          </button>
          {#if column?.role !== 'target'}
            <button onclick={() => onchange(withUse(settings, preview, name, false))}>
              Leave the column out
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

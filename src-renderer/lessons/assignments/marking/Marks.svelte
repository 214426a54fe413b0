<!-- @component A marked class: all of it in a table, one question of everyone's, or one learner. -->
<script lang="ts">
  import { sum } from 'd3-array';
  import { safeFileName } from '#contract/files.ts';
  import { mentionsIn } from '#contract/lessons/lesson.ts';
  import { localTime, t } from '#contract/text.ts';
  import { currentFile } from '#renderer/files/current-file.svelte.ts';
  import { exportFile } from '#renderer/files/export.ts';
  import { printSheet, saveSheetAsPdf } from '#renderer/files/print.ts';
  import { work } from '#renderer/files/work.svelte.ts';
  import { messages } from '#renderer/state/messages.svelte.ts';
  import { worker } from '#renderer/state/worker.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import FeedbackSheets from './FeedbackSheets.svelte';
  import { gradebookOf, gradebookRows } from './gradebook.ts';
  import type { MarkedClass } from './mark-class.ts';
  import MarkEditor from './MarkEditor.svelte';
  import MarkTable from './MarkTable.svelte';
  import Remarks from './Remarks.svelte';

  let { marked, onclose }: { marked: MarkedClass; onclose: () => void } = $props();

  const { master, unread, others } = $derived(marked);
  const rowsFor = $derived(gradebookOf(marked));
  const rows = $derived(rowsFor(work.parts.marks));
  const flagged = $derived(marked.handIns.filter(({ flags }) => flags.length > 0).length);
  const titleOf = (index: number): string =>
    t('assignment.numbered', { number: index + 1, title: master.steps[index].title });

  /** "all", "learner", or "q" and a step's index. */
  let view = $state('all');
  let learner = $state(0);
  const views: Record<string, string> = $derived({
    all: t('marking.show.all'),
    learner: t('marking.show.learner'),
    ...Object.fromEntries(master.steps.map((_, index) => [`q${index}`, titleOf(index)])),
  });
  const sheets = $derived({ master, rows: view === 'learner' ? [rows[learner]] : rows });

  async function saveGradebook(): Promise<void> {
    const name = `${safeFileName(t('gradebook.name', { title: master.title }))}.csv`;
    await exportFile(name, await worker.ask('csvFile', gradebookRows(master, rows)));
  }

  function saveSheets(): Promise<void> {
    const title = view === 'learner' ? `${rows[learner].handIn.name} - ${master.title}` : master.title;
    return saveSheetAsPdf(`${safeFileName(t('marking.sheetName', { title }))}.pdf`, FeedbackSheets, sheets);
  }
</script>

<Dialog title={t('marking.title', { title: master.title })} {onclose}>
  <div class="stack sheet">
    {#if unread.length > 0}
      <details open={unread.length <= 5 || rows.length === 0}>
        <summary><b>{t('marking.leftOut', { count: unread.length })}</b></summary>
        <ul class="small">
          {#each unread as problem (problem)}<li><b>{problem.file}</b>: {problem.cause}</li>{/each}
        </ul>
      </details>
    {/if}
    {#if rows.length === 0}
      <p>{t('marking.noHandIns')}</p>
    {:else}
      <div class="row compact">
        <button class="primary" onclick={() => messages.attempt(t('class.csvFailed'), saveGradebook)}>
          {t('marking.saveCsv')}
        </button>
        <button onclick={() => printSheet(FeedbackSheets, sheets)}>{t('marking.printSheets')}</button>
        <button onclick={saveSheets}>{t('marking.saveSheets')}</button>
        <button title={t('marking.kept')} onclick={() => currentFile.save()}>{t('marking.saveMarks')}</button>
      </div>
      <div class="row">
        <Select label={t('class.show')} options={views} value={view} onchange={(chosen) => (view = chosen)} />
        {#if view === 'learner'}
          <Select
            label={t('marking.learner')}
            isLabelHidden
            options={Object.fromEntries(marked.handIns.map(({ name }, index) => [index, name]))}
            value={String(learner)}
            onchange={(index) => (learner = Number(index))}
          />
        {/if}
        <span class="muted" role="status">
          {t('marking.summary', { count: rows.length, toMark: sum(rows, (row) => row.toMark), flagged })}
        </span>
      </div>

      {#if view === 'all'}
        <MarkTable
          {master}
          {rows}
          onlearner={(index) => ([view, learner] = ['learner', index])}
          onquestion={(index) => (view = `q${index}`)}
        />
        <p class="muted small">
          {#if flagged > 0}{t('marking.flag.about')}{/if}
          {t('marking.kept')}
        </p>
      {:else if view === 'learner'}
        {const { handIn, cells } = $derived(rows[learner])}
        {const when = $derived(localTime(handIn.sitting.changedAt))}
        <div>
          <p class="muted small">
            {t('marking.file', { file: handIn.file, when })}
            {#if handIn.olderFiles.length > 0}{t('marking.olderFiles', { files: handIn.olderFiles })}{/if}
          </p>
          <Remarks {handIn} />
        </div>
        <ol>
          {#each cells as cell, index (cell.verdict)}
            <MarkEditor {cell} name={handIn.name} number={index + 1}>
              <h3>{titleOf(index)}</h3>
              <p class="muted small">{cell.verdict.asked}</p>
            </MarkEditor>
          {/each}
        </ol>
      {:else}
        {const column = $derived(Number(view.slice(1)))}
        {const { asked, explanation, step } = $derived(rows[0].cells[column].verdict)}
        <div>
          <p>{asked}</p>
          {#if explanation && step.question?.sentences}<p class="muted">
              <b>{t('marking.guide')}</b>
              {explanation}
            </p>{/if}
          {#if mentionsIn( [step.question?.ask ?? step.task?.do, step.question?.sentences && step.explain] ).length > 0}
            <p class="muted small">{t('marking.numbersOf', { name: rows[0].handIn.name })}</p>
          {/if}
        </div>
        <ol>
          {#each rows as { handIn, cells } (cells[column].verdict)}
            <MarkEditor cell={cells[column]} name={handIn.name} number={column + 1}>
              <h3>{handIn.name}</h3>
            </MarkEditor>
          {/each}
        </ol>
      {/if}
    {/if}
    {#if others.length > 0}
      <details class="muted small">
        <summary>{t('class.others', { count: others.length })}</summary>
        {others.join('; ')}
      </details>
    {/if}
  </div>
</Dialog>

<style>
  .sheet {
    grid-template-columns: minmax(0, 1fr);
    width: 58rem;
    max-width: 100%;
    overflow-wrap: anywhere;
  }

  .row {
    flex-wrap: wrap;
  }

  ol,
  ul {
    margin: 0;
    padding: 0;
  }

  ul {
    padding-left: 1.2rem;
  }
</style>

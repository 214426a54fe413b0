<script lang="ts">
  import { mean } from 'd3-array';
  import type { Lesson } from '#contract/lessons/lesson.ts';
  import { t } from '#contract/text.ts';
  import { shortFigure } from '#renderer/ui/format.ts';
  import { outOf, type Row } from './gradebook.ts';
  import Remarks from './Remarks.svelte';

  interface Props {
    master: Lesson;
    rows: Row[];
    onlearner: (index: number) => void;
    onquestion: (index: number) => void;
  }

  let { master, rows, onlearner, onquestion }: Props = $props();

  function meanOf(marksIn: (row: Row) => number | null): string {
    const average = mean(rows, marksIn);
    return average === undefined ? '–' : shortFigure(average, 2);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div tabindex="0">
  <table class="compact">
    <thead>
      <tr>
        <th scope="col" class="name">{t('class.name')}</th>
        <th scope="col">{t('marking.total')} <span>{t('marking.outOf', { marks: outOf(master) })}</span></th>
        {#each master.steps as { id, title, marks }, index (id)}
          {const label = $derived(t('assignment.numbered', { number: index + 1, title }))}
          <th scope="col">
            <button class="quiet" title={label} aria-label={label} onclick={() => onquestion(index)}>
              {index + 1}
            </button>
            <span>{t('marking.outOf', { marks })}</span>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { handIn, cells, total }, index (handIn)}
        <tr>
          <th scope="row" class="name">
            <button class="quiet" onclick={() => onlearner(index)}>{handIn.name}</button>
            <Remarks {handIn} />
          </th>
          <td class="total">{shortFigure(total, 6)}</td>
          {#each cells as { marks, verdict }, column (column)}
            <td class={{ full: marks === verdict.step.marks, open: marks === null }}>
              {marks === null ? t('marking.toMark') : shortFigure(marks, 6)}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
    <tfoot class="muted">
      <tr>
        <th scope="row" class="name">{t('marking.average')}</th>
        <td>{meanOf(({ total }) => total)}</td>
        {#each master.steps as { id }, column (id)}<td>
            {meanOf(({ cells }) => cells[column].marks)}
          </td>{/each}
      </tr>
    </tfoot>
  </table>
</div>

<style>
  div {
    position: relative;
    overflow-x: auto;
  }

  table {
    width: 100%;
  }

  th,
  td {
    padding-inline: 0.4rem;
    text-align: center;
    vertical-align: baseline;
    white-space: nowrap;
  }

  .name {
    min-width: 11rem;
    text-align: left;
    white-space: normal;
  }

  thead span {
    display: block;
    color: var(--muted);
    font-size: 0.85rem;
    font-weight: 400;
  }

  button {
    min-width: var(--compact-height);
    color: var(--accent);
    font-weight: 600;
  }

  .name button {
    justify-content: start;
    margin-left: -0.45rem;
    text-align: left;
    white-space: normal;
  }

  .total {
    font-weight: 650;
  }

  .full {
    color: var(--good);
  }

  .open {
    color: var(--negative);
    font-size: 0.85rem;
  }
</style>

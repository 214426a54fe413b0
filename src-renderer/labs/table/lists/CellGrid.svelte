<!-- @component A table of any length and width, with numbered rows. It holds only the cells in view. -->
<script lang="ts">
  import { range } from 'd3-array';
  import type { Snippet } from 'svelte';
  import type { TableRow } from '#contract/calls/table.ts';
  import { numberFormat, t } from '#contract/text.ts';
  import { shortFigure } from '#renderer/ui/format.ts';
  import VirtualRows from './VirtualRows.svelte';

  interface Props {
    label: string;
    /** The heading over the rows' numbers. */
    corner: string;
    rowCount: number;
    columnCount: number;
    /** In rem. */
    columnWidth: number;
    heading: Snippet<[number]>;
    /** Undefined while it is on its way. */
    lineAt: (row: number) => number | undefined;
    cellAt: (row: number, column: number) => TableRow['cells'][number] | undefined;
    roleOf: (column: number) => 'target' | 'feature' | 'left out';
    onview?: (rows: [number, number], columns: [number, number]) => void;
  }

  let { label, corner, rowCount, columnCount, columnWidth, heading, lineAt, cellAt, roleOf, onview }: Props =
    $props();

  const NUMBER_WIDTH = 4;
  const CELL_DIGITS = 12;
  /** As a spreadsheet shows them, so that 250000 does not read as 2.5e5. */
  const plainFormat = $derived(numberFormat({ maximumSignificantDigits: CELL_DIGITS, useGrouping: false }));

  let first = $state(0);
  let end = $state(0);
  const columns = $derived(range(first, Math.min(end, columnCount)));

  /** Columns share any spare width, but not the room of those that are out of view. */
  const roomAfter = (column: number): string | undefined =>
    column === columns.at(-1) ? `${(columnCount - 1 - column) * columnWidth}rem` : undefined;

  function look(rows: [number, number], [left, right]: [number, number]): void {
    // One column beyond each edge lets the Tab key move on.
    const span: [number, number] = [
      Math.max(0, Math.floor(left / columnWidth) - 1),
      Math.ceil(right / columnWidth) + 1,
    ];
    [first, end] = span;
    onview?.(rows, span);
  }

  function textOf(cell: ReturnType<Props['cellAt']>): string {
    if (typeof cell !== 'number') return cell === null ? t('table.rows.missing') : (cell ?? '');
    const plain = plainFormat.format(cell);
    return plain.length <= 11 ? plain.replace('-', '−') : shortFigure(cell, 6);
  }
</script>

<VirtualRows
  {label}
  count={rowCount}
  rowHeight={{ least: 1.6, most: 1.6 }}
  rowWidth={NUMBER_WIDTH + columnCount * columnWidth}
  onview={look}
>
  {#snippet header()}
    <span
      role="columnheader"
      class="top number"
      style:width="{NUMBER_WIDTH}rem"
      style:margin-right="{first * columnWidth}rem"
    >
      {corner}
    </span>
    {#each columns as column (column)}
      <div
        role="columnheader"
        aria-colindex={column + 2}
        class={['top', roleOf(column)]}
        style:width="{columnWidth}rem"
        style:margin-right={roomAfter(column)}
      >
        {@render heading(column)}
      </div>
    {/each}
  {/snippet}
  {#snippet row(index)}
    <span
      role="rowheader"
      class="cell number"
      style:width="{NUMBER_WIDTH}rem"
      style:margin-right="{first * columnWidth}rem"
    >
      {lineAt(index) ?? '…'}
    </span>
    {#each columns as column (column)}
      {const cell = $derived(cellAt(index, column))}
      <span
        role="cell"
        aria-colindex={column + 2}
        class={['cell', roleOf(column), { missing: cell === null }]}
        style:width="{columnWidth}rem"
        style:margin-right={roomAfter(column)}
        title={typeof cell === 'number' ? shortFigure(cell, CELL_DIGITS) : cell}
      >
        {textOf(cell)}
      </span>
    {/each}
  {/snippet}
</VirtualRows>

<style>
  .top,
  .cell {
    flex-grow: 1;
    flex-shrink: 0;
    align-self: stretch;
    overflow: hidden;
    padding-inline: 0.45rem;
    border-bottom: 1px solid var(--grid);
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
    text-overflow: ellipsis;
  }

  .top {
    align-content: end;
    padding-block: 0.25rem;
    border-color: var(--muted);
  }

  .cell {
    align-content: center;
  }

  .number {
    position: sticky;
    left: 0;
    z-index: 1;
    flex-grow: 0;
    background: var(--surface);
    color: var(--muted);
  }

  .target {
    background: var(--accent-wash);
    font-weight: 600;
  }

  .out {
    background: var(--page);
    color: var(--muted);
  }

  .missing {
    color: var(--bad);
    font-style: italic;
  }
</style>

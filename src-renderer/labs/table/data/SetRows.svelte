<!-- @component One set's rows, fetched as they scroll into view. -->
<script lang="ts">
  import type { Outline, TableRow } from '#contract/calls/table.ts';
  import type { TableData, SetName } from '#contract/table.ts';
  import { t } from '#contract/text.ts';
  import { Query } from '#renderer/state/query.svelte.ts';
  import CellGrid from '../lists/CellGrid.svelte';
  import { lettersToFit } from '../lists/name-room.ts';

  let { data, set, outline }: { data: TableData; set: SetName; outline: Outline } = $props();

  type Span = [number, number];

  /** Whole blocks, with one to spare each way, so that most scrolling asks for nothing. */
  const widen = ([first, end]: Span, block: number): Span => [
    block * Math.max(0, Math.floor(first / block) - 1),
    block * (Math.ceil(end / block) + 1),
  ];

  let wanted = $state.raw<{ rows: Span; columns: Span }>();
  const query = new Query('tableRows', () => wanted && { data, set, ...wanted });
  const [firstRow, firstColumn] = $derived([
    query.answer?.request.rows[0] ?? 0,
    query.answer?.request.columns[0] ?? 0,
  ]);
  const rowAt = (row: number): TableRow | undefined => query.reply?.[row - firstRow];
</script>

<CellGrid
  label={t(`table.set.name.${set}`)}
  corner={t(data.source.kind === 'file' ? 'table.rows.line' : 'table.rows.row')}
  rowCount={outline.sizes[set]}
  columnCount={outline.columns.length}
  columnWidth={Math.max(
    6.8,
    0.37 *
      lettersToFit(
        data.source,
        outline.columns.map(({ name }) => name),
      ),
  )}
  lineAt={(row) => rowAt(row)?.line}
  cellAt={(row, column) => rowAt(row)?.cells[column - firstColumn]}
  roleOf={(column) => (column === 0 ? 'target' : 'feature')}
  onview={(rows, columns) => (wanted = { rows: widen(rows, 25), columns: widen(columns, 5) })}
>
  {#snippet heading(column)}
    {const { name, unit } = $derived(outline.columns[column])}
    <b title={name}>{name}</b>
    <span class="muted">{unit}</span>
  {/snippet}
</CellGrid>

<style>
  b {
    display: block;
    align-content: end;
    height: 2rem;
    overflow: hidden;
    font-weight: 600;
    line-height: 1rem;
    overflow-wrap: anywhere;
    white-space: normal;
  }

  span {
    display: block;
    height: 1rem;
    font-size: 0.78rem;
    font-weight: 400;
  }
</style>

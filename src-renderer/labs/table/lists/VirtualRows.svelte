<!-- @component A scrolling table that fills its parent, and holds only the rows in view. -->
<script lang="ts">
  import { range } from 'd3-array';
  import type { Snippet } from 'svelte';
  import { appearance } from '#renderer/state/appearance.svelte.ts';

  interface Props {
    label: string;
    count: number;
    /** In rem. Few rows grow to fill the space. */
    rowHeight: { least: number; most: number };
    /** In rem, if the rows may be wider than the space. */
    rowWidth?: number;
    /** The cells of the row that stays on top, and of any other. */
    header?: Snippet;
    row: Snippet<[number]>;
    /** Hears which rows are in view, and which stretch of their width, in rem. */
    onview?: (rows: [number, number], across: [number, number]) => void;
    onpoint?: (index: number | undefined) => void;
  }

  let { label, count, rowHeight, rowWidth, header, row, onview, onpoint }: Props = $props();

  const SPARE_ROWS = 3;

  let scrolled = $state.raw({ top: 0, left: 0 });
  let width = $state(0);
  let height = $state(0);
  let headerHeight = $state(0);

  const { rem } = $derived(appearance);
  const pitch = $derived(
    Math.floor(
      Math.max(rowHeight.least * rem, Math.min(rowHeight.most * rem, (height - headerHeight - 1) / count)),
    ),
  );
  const first = $derived(Math.min(count, Math.max(0, Math.floor(scrolled.top / pitch) - SPARE_ROWS)));
  const end = $derived(Math.min(count, Math.ceil((scrolled.top + height) / pitch) + SPARE_ROWS));

  $effect(() => onview?.([first, end], [scrolled.left / rem, (scrolled.left + width) / rem]));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div
  class="scroller"
  role="table"
  tabindex="0"
  aria-label={label}
  aria-rowcount={header ? count + 1 : count}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onscroll={({ currentTarget }) =>
    (scrolled = { top: currentTarget.scrollTop, left: currentTarget.scrollLeft })}
>
  {#if header}
    <div
      class="line header"
      role="row"
      aria-rowindex="1"
      style:width={rowWidth && `${rowWidth}rem`}
      bind:offsetHeight={headerHeight}
    >
      {@render header()}
    </div>
  {/if}
  <div
    class="rows"
    role="rowgroup"
    style:width={rowWidth && `${rowWidth}rem`}
    style:height="{count * pitch}px"
    style:padding-top="{first * pitch}px"
  >
    {#each range(first, end) as index (index)}
      <!-- svelte-ignore a11y_interactive_supports_focus (pointing only highlights) -->
      <div
        class="line"
        role="row"
        aria-rowindex={index + (header ? 2 : 1)}
        style:height="{pitch}px"
        onpointerenter={() => onpoint?.(index)}
        onpointerleave={() => onpoint?.(undefined)}
      >
        {@render row(index)}
      </div>
    {/each}
  </div>
</div>

<style>
  .scroller {
    position: absolute;
    inset: 0;
    overflow: auto;
    outline-offset: -2px;
    overflow-anchor: none;
    scrollbar-width: thin;
    contain: strict;
  }

  .line {
    display: flex;
    align-items: center;
    white-space: nowrap;
  }

  .header,
  .rows {
    min-width: 100%;
  }

  .header {
    position: sticky;
    top: 0;
    z-index: 2;
    background: var(--surface);
  }
</style>

<!-- @component Each line's name, joined to its first point. It fills the grid area `names`. -->
<script lang="ts">
  import { max } from 'd3-array';
  import { appearance } from '#renderer/state/appearance.svelte.ts';
  import { lettersIn } from '#renderer/ui/text-width.ts';
  import { shareOf, type Axes, type Axis } from './axis.ts';
  import type { Series } from './chart-data.ts';
  import { placeNames } from './line-names.ts';

  let { series, axes, isReversed }: { series: Series[]; axes: Axes; isReversed: boolean } = $props();

  /** In rem. */
  const LINE_HEIGHT = 1;
  let height = $state(0);

  const along = (axis: Axis, value: number): number =>
    Math.min(1, Math.max(0, shareOf(axis, axis.place(value))));

  const lines = $derived(
    series.map(({ x, y, prominence = 0 }) => ({
      start: along(axes.x, x[0]),
      end: along(axes.y, y[0]),
      prominence,
    })),
  );
  const places = $derived(placeNames(lines, (LINE_HEIGHT * appearance.rem) / Math.max(1, height)));

  function path(pieceOf: (line: (typeof lines)[number], place: number) => string): string {
    return places.map((place, index) => (place === undefined ? '' : pieceOf(lines[index], place))).join('');
  }
</script>

<div class="names" style:--letters={max(series, ({ name = '' }) => lettersIn(name))}>
  {#each series as { name, y, weight }, index (index)}
    <!-- A name with no room still has its width, so that the chart holds still. -->
    <span
      class={{ negative: y[0] < 0, positive: y[0] > 0, followed: weight === 'thick', reversed: isReversed }}
      style:bottom="{100 * (places[index] ?? 0)}%"
      style:visibility={places[index] === undefined ? 'hidden' : undefined}
      title={name}
      aria-hidden="true"
    >
      {name}
    </span>
  {/each}
</div>
<div class={['leaders', { reversed: isReversed }]} bind:clientHeight={height}>
  <svg viewBox="0 -1 1 1" preserveAspectRatio="none" aria-hidden="true">
    <path d={path(({ end }, place) => `M0.15 ${-place}L1 ${-end}`)} />
  </svg>
</div>
<div class="onward">
  <svg viewBox="0 -1 1 1" preserveAspectRatio="none" aria-hidden="true">
    <path d={path(({ start, end }) => `M${Number(isReversed)} ${-end}H${start}`)} />
  </svg>
</div>

<style>
  /* Without a box of their own, a picture would place the names by the size of the whole chart. */
  .names {
    display: grid;
    grid-area: names;
    grid-template: 100% / 100%;
    min-width: 0;
  }

  span {
    position: relative;
    grid-area: 1 / 1;
    place-self: end;
    max-width: calc(100% - 1rem);
    margin-right: 1rem;
    overflow: hidden;
    font-size: 0.86rem;
    font-weight: 550;
    line-height: 1.1rem;
    text-overflow: ellipsis;
    white-space: nowrap;
    translate: 0 50%;
  }

  span:not(:lang(en)) {
    font-size: clamp(0.72rem, 90cqi / var(--letters), 0.86rem);
  }

  span.reversed {
    justify-self: start;
    margin-inline: 1rem 0;
  }

  .positive {
    color: var(--positive);
  }

  .negative {
    color: var(--negative);
  }

  .followed {
    text-decoration: underline;
  }

  div {
    position: relative;
  }

  .leaders {
    grid-area: names;
    justify-self: end;
    width: 1rem;
  }

  .leaders.reversed {
    justify-self: start;
    scale: -1 1;
  }

  /* A path that stops short of the weakest λ. */
  .onward {
    grid-area: area;
    stroke-dasharray: 1 4;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path {
    stroke: var(--muted);
    stroke-width: 0.7px;
    vector-effect: non-scaling-stroke;
  }
</style>

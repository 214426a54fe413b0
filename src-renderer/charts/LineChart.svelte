<!-- @component Draws `ChartData`. Its axes hold still during a gesture, and then ease to fit. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { appearance } from '#renderer/state/appearance.svelte.ts';
  import { glide } from '#renderer/state/glide.svelte.ts';
  import { held } from '#renderer/state/held.svelte.ts';
  import { betweenAxes, withRoomyTicks, type Axes } from './axis.ts';
  import type { ChartData } from './chart-data.ts';
  import Figure from './Figure.svelte';
  import Legend from './Legend.svelte';
  import LineNames from './LineNames.svelte';
  import TickLabels from './TickLabels.svelte';

  interface Props {
    data: ChartData;
    /** Laid exactly over the plotting area: a cursor, or labels. Moving it costs no repaint of the chart. */
    overlay?: Snippet<[Axes]>;
    /** The data grow by themselves, so the axes must follow them even during a gesture. */
    isGrowing?: boolean;
    /** The lines start at the far end of the x axis, so their names go there. */
    isReversed?: boolean;
    /** In place of the x axis's plain title. */
    xTitle?: Snippet;
  }

  let { data, overlay, isGrowing = false, isReversed = false, xTitle }: Props = $props();

  let width = $state(0);

  const fitted = held(
    (): Axes => ({ x: data.xAxis, y: data.yAxis }),
    () => isGrowing,
  );
  const eased = glide(
    () => fitted.current,
    betweenAxes,
    () => isGrowing,
  );
  const axes = $derived(eased.current);
  const named = $derived(data.series.filter(({ prominence }) => prominence !== undefined));
</script>

<Figure title={data.title} summary={data.summary} table={data.table} isCornerTaken={named.length > 0}>
  {#snippet caption()}<Legend
      entries={data.series.filter(({ isInLegend, prominence }) => isInLegend ?? prominence === undefined)}
    />{/snippet}
  <div class={['chart', named.length > 0 && (isReversed ? 'named-after' : 'named')]}>
    <span class="y-title" aria-hidden="true">{axes.y.title}</span>
    <TickLabels axis={axes.y} direction="y" />
    {#if named.length > 0}<LineNames series={named} {axes} {isReversed} />{/if}
    <div class="area" data-plot bind:clientWidth={width}>
      <!-- The opening screen has no chart, so chart.js stays out of the launch. -->
      {#await import('./ChartCanvas.svelte') then { default: ChartCanvas }}
        <ChartCanvas series={data.series} {axes} />
      {/await}
      {@render overlay?.(axes)}
    </div>
    <TickLabels axis={withRoomyTicks(axes.x, width / appearance.rem)} direction="x" />
    <div class="x-title">
      {#if xTitle}{@render xTitle()}{:else}<span aria-hidden="true">{axes.x.title}</span>{/if}
    </div>
  </div>
</Figure>

<style>
  .chart {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template:
      'y-title . . .' 0.5rem
      'y-title y area .' minmax(0, 1fr)
      'y-title . x .' 1.25rem
      'y-title . x-title .' auto
      / auto minmax(2.4rem, auto) minmax(0, 1fr) 0.9rem;
    contain: layout size;
  }

  /* The names take the lines' near ends, so the axis moves to the far side. */
  .chart:not(:lang(en)) {
    --names: 56%;
  }

  .named {
    --tick-side: start;
    grid-template:
      '. . . y-title' 0.5rem
      'names area y y-title' minmax(0, 1fr)
      '. x . y-title' 1.25rem
      '. x-title . y-title' auto
      / fit-content(var(--names, 48%)) minmax(0, 1fr) minmax(2.4rem, auto) auto;
  }

  .named-after {
    grid-template:
      'y-title . . .' 0.5rem
      'y-title y area names' minmax(0, 1fr)
      'y-title . x .' 1.25rem
      'y-title . x-title .' auto
      / auto minmax(2.4rem, auto) minmax(0, 1fr) fit-content(var(--names, 48%));
  }

  .area {
    position: relative;
    grid-area: area;
    contain: layout size;
  }

  .x-title,
  .y-title {
    color: var(--muted);
    font-size: 0.8rem;
    line-height: 1rem;
    text-align: center;
  }

  .x-title {
    grid-area: x-title;
    min-width: 0;
  }

  .y-title {
    grid-area: y-title;
    rotate: 180deg;
    text-orientation: sideways;
    writing-mode: vertical-rl;
  }
</style>

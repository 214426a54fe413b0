<!-- @component Draws `ChartData`. Its axes hold still during a gesture. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { held } from '#renderer/state/held.svelte.ts';
  import type { Axes } from './axis.ts';
  import { CHART_MARGIN, type ChartData } from './chart-data.ts';
  import Figure from './Figure.svelte';
  import Legend from './Legend.svelte';

  interface Props {
    data: ChartData;
    /** Laid exactly over the plotting area: a cursor, or labels. Moving it costs no repaint of the chart. */
    overlay?: Snippet<[Axes]>;
    /** The data grow by themselves, so the axes must follow them even during a gesture. */
    isGrowing?: boolean;
  }

  let { data, overlay, isGrowing = false }: Props = $props();

  const axes = held(
    (): Axes => ({ x: data.xAxis, y: data.yAxis }),
    () => isGrowing,
  );
  const { top, right, bottom, left } = CHART_MARGIN;
</script>

<Figure title={data.title} summary={data.summary} table={data.table}>
  {#snippet caption()}<Legend
      entries={data.series.filter(({ isInLegend }) => isInLegend ?? true)}
    />{/snippet}
  <!-- The opening screen has no chart, so chart.js stays out of the launch. -->
  {#await import('./ChartCanvas.svelte') then { default: ChartCanvas }}
    <ChartCanvas series={data.series} axes={axes.current} />
  {/await}
  <div class="area" style:inset="{top}rem {right}rem {bottom}rem {left}rem">
    {@render overlay?.(axes.current)}
  </div>
</Figure>

<style>
  .area {
    position: absolute;
    contain: layout size;
  }
</style>

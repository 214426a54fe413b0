<!-- @component Draws `ChartData`. Its axes hold still during a gesture, and it paints at most once a frame. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { appearance } from '#renderer/state/appearance.svelte.ts';
  import { held } from '#renderer/state/held.svelte.ts';
  import {
    Chart,
    CHART_MARGIN,
    chartDatasets,
    chartOptions,
    replaceDatasets,
    type Axes,
    type Look,
  } from './chart-config.ts';
  import type { ChartData } from './chart-data.ts';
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
  const look = $derived.by((): Look => {
    void appearance.theme;
    const style = getComputedStyle(document.documentElement);
    const known: Record<string, string> = {};
    return {
      rem: appearance.rem,
      stroke: appearance.stroke,
      colour: (token) => (known[token] ??= longHex(style.getPropertyValue(`--${token}`))),
    };
  });
  const { top, right, bottom, left } = CHART_MARGIN;

  let canvas: HTMLCanvasElement;
  let width = $state(0);
  let height = $state(0);
  let chart: Chart<'line'> | undefined;

  /** The build shortens #ffffff to #fff, to which a band could not add its opacity. */
  function longHex(colour: string): string {
    return colour.trim().replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
  }

  $effect(() => {
    const options = chartOptions(axes.current, look);
    const size = [width, height] as const;
    const frame = requestAnimationFrame(() => {
      chart ??= new Chart(canvas, { type: 'line', data: { datasets: [] }, options });
      chart.options = options;
      if (chart.width !== size[0] || chart.height !== size[1]) chart.resize(...size);
    });
    return () => cancelAnimationFrame(frame);
  });

  $effect(() => {
    void [width, height];
    const datasets = chartDatasets(data.series, axes.current, look);
    const frame = requestAnimationFrame(() => {
      if (!chart) return;
      replaceDatasets(chart, datasets);
      chart.update('none');
    });
    return () => cancelAnimationFrame(frame);
  });

  $effect(() => () => chart?.destroy());
</script>

<Figure title={data.title} summary={data.summary} table={data.table}>
  {#snippet caption()}<Legend
      entries={data.series.filter(({ isInLegend }) => isInLegend ?? true)}
    />{/snippet}
  <div class="fill" bind:clientWidth={width} bind:clientHeight={height}>
    <canvas bind:this={canvas} aria-hidden="true"></canvas>
  </div>
  <div class="fill area" style:inset="{top}rem {right}rem {bottom}rem {left}rem">
    {@render overlay?.(axes.current)}
  </div>
</Figure>

<style>
  .fill {
    position: absolute;
    inset: 0;
    contain: strict;
  }

  .area {
    contain: layout size;
  }
</style>

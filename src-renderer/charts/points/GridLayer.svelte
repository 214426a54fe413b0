<!-- @component The frame of the point plot, with its grid and its numbers. -->
<script lang="ts">
  import { shareOf } from '../axis.ts';
  import type { Viewport } from './frame.ts';

  let { view }: { view: Viewport } = $props();

  const { frame, width, height } = $derived(view);
</script>

<svg {width} {height} aria-hidden="true">
  {#each frame.x.ticks as { value, label } (value)}
    {const left = $derived(shareOf(frame.x, value) * width)}
    <line x1={left} x2={left} y2={height} />
    <text x={left} y={height} dy="2.3em" text-anchor="middle">{label}</text>
  {/each}
  {#each frame.y.ticks as { value, label } (value)}
    <line y1={view.top(value)} y2={view.top(value)} x2={width} />
    <text y={view.top(value)} dx="-0.8em" dy="0.35em" text-anchor="end">{label}</text>
  {/each}
  <rect {width} {height} />
</svg>

<style>
  svg {
    shape-rendering: crispEdges;
  }

  line {
    stroke: var(--grid);
  }

  rect {
    fill: none;
    stroke: var(--line);
  }

  text {
    fill: var(--muted);
  }
</style>

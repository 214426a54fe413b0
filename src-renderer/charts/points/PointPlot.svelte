<!-- @component Points that can be dragged, under the curves fitted to them. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { max, mean } from 'd3-array';
  import type { Snippet } from 'svelte';
  import type { Curve, PointSets, SetName } from '#contract/curve.ts';
  import { t } from '#contract/text.ts';
  import { appearance } from '#renderer/state/appearance.svelte.ts';
  import { controls } from '#renderer/state/controls.svelte.ts';
  import { held } from '#renderer/state/held.svelte.ts';
  import Figure from '../Figure.svelte';
  import Legend from '../Legend.svelte';
  import type { Drawing } from './drawing.ts';
  import DrawingLayer from './DrawingLayer.svelte';
  import { emptiestX, hasPoint, type PointId } from './edit-sets.ts';
  import { frameOf, Viewport } from './frame.ts';
  import GridLayer from './GridLayer.svelte';
  import { plotLegend, plotSummary, plotTable } from './plot-text.ts';
  import PointLayer from './PointLayer.svelte';
  import PointTools from './PointTools.svelte';
  import Probe from './Probe.svelte';

  interface Props {
    source: Curve['source'];
    sets: PointSets;
    drawing: Drawing;
    note: string | undefined;
    onchange: (sets: PointSets) => void;
    /** Shares the note's line. */
    children?: Snippet;
  }

  let { source, sets, drawing, note, onchange, children }: Props = $props();

  const CROWD = 40;

  let width = $state(0);
  let height = $state(0);
  let addsTo = $state<SetName>('training');
  let picked = $state<PointId>();
  let pointedAt = $state<number>();
  let tools = $state<PointTools>();
  let layer = $state<PointLayer<PointSets>>();

  const frame = held(() => frameOf(source, sets));
  const view = $derived(new Viewport(frame.current, width, height));
  const isRescaled = $derived(source.kind === 'imported' && `${source.xName} ${source.xSpan}` !== 'x 0,1');
  const selected = $derived(picked && hasPoint(sets, picked) ? picked : undefined);
  const count = $derived(Math.max(sets.training.x.length, sets.validation.x.length));
  const isSmall = $derived(Math.min(width / 2, height) < 13 * appearance.rem);
  const radius = $derived(
    appearance.rem * (count > 4 * CROWD ? 0.22 : count > CROWD ? 0.34 : isSmall ? 0.4 : 0.52),
  );
  const canEdit = $derived(controls.shows('edit-points'));
  const canMove = $derived(canEdit || controls.shows('move-points'));
  const longestLabel = $derived(max(frame.current.y.ticks, ({ label }) => label.length) ?? 0);

  function addInGap(): void {
    const { x, y } = sets[addsTo];
    layer?.add(addsTo, { x: emptiestX(x), y: mean(y) ?? view.pointAt(0, height / 2).y });
  }
</script>

<svelte:window onpointerdowncapture={() => (pointedAt = undefined)} />

<div class="plot pictured">
  <div class="lead row">
    <div class="screen-only" role="status">
      {#if note}<p class="row"><Lightbulb />{note}</p>{/if}
    </div>
    {@render children?.()}
  </div>
  <Figure
    title={t('points.title')}
    summary={plotSummary(sets, drawing, view)}
    table={() => plotTable(sets, drawing, view)}
    isCornerTaken
  >
    {#snippet caption()}<Legend entries={plotLegend(drawing)} />{/snippet}
    <span class="y-title small">{frame.current.y.title}</span>
    <div
      class="area"
      data-plot
      style:left="{1.7 + 0.54 * longestLabel}rem"
      bind:clientWidth={width}
      bind:clientHeight={height}
    >
      {#if width > 0}
        <GridLayer {view} hasTitle={!isRescaled} />
        <DrawingLayer {drawing} {view} {radius} isOnTop={count > CROWD} />
        <PointLayer
          bind:this={layer}
          bind:selected={() => selected, (point) => (picked = point)}
          {sets}
          {view}
          {radius}
          addsTo={canEdit ? addsTo : undefined}
          {canMove}
          {onchange}
          onpoint={(at) => (pointedAt = at?.x)}
          onemptied={() => tools?.focus()}
        />
        {#if drawing.curve}<Probe curve={drawing.curve} {view} {isRescaled} bind:at={pointedAt} />{/if}
      {/if}
    </div>
  </Figure>
  <PointTools
    bind:this={tools}
    bind:addsTo
    {sets}
    {view}
    {isRescaled}
    {selected}
    {canMove}
    {canEdit}
    onadd={addInGap}
    onremove={(point) => layer?.remove(point)}
  />
</div>

<style>
  .plot {
    display: flex;
    flex: 1;
    flex-direction: column;
    padding: 0 0.5rem 0.35rem 0.9rem;
    user-select: none;
  }

  /* Room for two lines, so that the plot holds still as notes come and go. */
  .lead {
    gap: 0;
    min-height: 2.15rem;
    font-size: 0.93rem;
    line-height: 1.05rem;
  }

  .lead p {
    gap: 0.35rem;
    margin-right: 0.6rem;
    color: var(--accent);
    font-weight: 550;
  }

  .area {
    position: absolute;
    inset: 1.15rem 0.9rem 2.35rem;
    contain: layout size;
  }

  /* Each gives its size in pixels. At 100%, all its marks would be laid out again whenever any text on the page changed. */
  .area > :global(svg) {
    position: absolute;
    overflow: visible;
    font-size: 0.86rem;
    font-variant-numeric: tabular-nums;
  }

  .y-title {
    position: absolute;
    inset: 0 auto 1.2rem -0.5rem;
    overflow: hidden;
    rotate: 180deg;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
    text-orientation: sideways;
    writing-mode: vertical-rl;
  }
</style>

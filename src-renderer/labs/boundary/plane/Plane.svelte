<!-- @component Labelled points that can be edited, over a classifier's shading and boundary. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { MediaQuery } from 'svelte/reactivity';
  import { classNamesOf, type Boundary, type LabelledSets } from '#contract/boundary.ts';
  import { t } from '#contract/text.ts';
  import { withRoomyTicks } from '#renderer/charts/axis.ts';
  import Figure from '#renderer/charts/Figure.svelte';
  import {
    hasPoint,
    isFull,
    pointName,
    SETS,
    type Point,
    type PointId,
  } from '#renderer/charts/points/edit-sets.ts';
  import PointLayer from '#renderer/charts/points/PointLayer.svelte';
  import TickLabels from '#renderer/charts/TickLabels.svelte';
  import { appearance } from '#renderer/state/appearance.svelte.ts';
  import { controls } from '#renderer/state/controls.svelte.ts';
  import { held } from '#renderer/state/held.svelte.ts';
  import { emptiestPlace, type Brush } from './brush.ts';
  import BrushLayer from './BrushLayer.svelte';
  import type { PlaneDrawing } from './drawing.ts';
  import FitLayer from './FitLayer.svelte';
  import { coordinatesOf, planeSummary, planeTable, predictionText } from './plane-text.ts';
  import { planeFrameOf, PlaneView } from './plane-view.ts';
  import PlaneKey from './PlaneKey.svelte';
  import PlaneTools from './PlaneTools.svelte';

  interface Props {
    source: Boundary['source'];
    sets: LabelledSets;
    showsValidation: boolean;
    drawing: PlaneDrawing;
    note: string | undefined;
    onchange: (sets: LabelledSets) => void;
  }

  let { source, sets, showsValidation, drawing, note, onchange }: Props = $props();

  /** The marks cover about this share of the plane, within limits in rem. */
  const MARKS = { cover: 0.085, least: 0.17, most: 0.46 };
  /** In rem: the least width for a column beside the plane, and the heights of what it holds. */
  const SIDE = { leastWidth: 33, tools: { mouse: 11.2, touch: 13.2 }, legend: 6.6, className: 1.5 };
  const isTouch = new MediaQuery('pointer: coarse');
  const positionId = $props.id();

  const room = $state({ width: 0, height: 0 });
  let width = $state(0);
  let height = $state(0);
  let chosen = $state.raw<Omit<Brush, 'reaches'>>({ tool: 'point', label: 0, addsTo: 'training' });
  let picked = $state<PointId>();
  let pointedAt = $state.raw<Point>();
  let tools = $state<PlaneTools>();
  let layer = $state<PointLayer<LabelledSets>>();

  const frame = $derived(planeFrameOf(source));
  const classNames = $derived(classNamesOf(source));
  const plane = $derived({ sets, drawing, frame, classNames });
  const view = $derived(new PlaneView(width, height));
  const shown = $derived(showsValidation ? SETS : (['training'] as const));
  const canEdit = $derived(controls.shows('edit-points'));
  const canMove = $derived(canEdit || controls.shows('move-points'));
  const brush: Brush = $derived({
    tool: canEdit ? chosen.tool : 'point',
    label: Math.min(chosen.label, classNames.length - 1),
    addsTo: showsValidation ? chosen.addsTo : 'training',
    reaches: shown,
  });
  const selected = $derived(
    picked && hasPoint(sets, picked) && shown.some((set) => set === picked?.set) ? picked : undefined,
  );

  const hasSideColumn = $derived.by(() => {
    const tools = canEdit ? SIDE.tools[isTouch.current ? 'touch' : 'mouse'] : 3;
    // The names A, B and C go two to a line.
    const lines = source.kind === 'sampled' ? Math.ceil(classNames.length / 2) : classNames.length;
    const leastHeight = tools + SIDE.legend + SIDE.className * lines;
    return room.width >= SIDE.leastWidth * appearance.rem && room.height >= leastHeight * appearance.rem;
  });

  const count = held(() => shown.reduce((total, set) => total + sets[set].x.length, 1));
  const radius = $derived.by(() => {
    const fitting = Math.sqrt((MARKS.cover * width * height) / (Math.PI * count.current));
    return Math.min(MARKS.most * appearance.rem, Math.max(MARKS.least * appearance.rem, fitting));
  });

  const selection = $derived.by(() => {
    if (!selected) return undefined;
    const { x, y, label } = sets[selected.set];
    const { index } = selected;
    const place = coordinatesOf(plane, { x: x[index], y: y[index] });
    return t('plane.position', { point: pointName(selected), ...place, name: classNames[label[index]] });
  });
  const prediction = $derived(pointedAt && predictionText(plane, pointedAt));
</script>

<svelte:window
  onpointerdowncapture={() => (pointedAt = undefined)}
  onkeydowncapture={() => (pointedAt = undefined)}
/>

<div class="hero">
  <Figure
    title={t('plane.title')}
    summary={planeSummary(plane)}
    table={() => planeTable(plane)}
    isCornerTaken
  >
    {#snippet caption()}
      <div class="lead screen-only" role="status">
        {#if note}<p class="row"><Lightbulb />{note}</p>{/if}
      </div>
    {/snippet}
    <div
      class={['parts', { wide: hasSideColumn }]}
      bind:clientWidth={room.width}
      bind:clientHeight={room.height}
    >
      <div class="room">
        <div class={['plot', { titled: source.kind === 'imported' }]}>
          <span class="y-title small">{frame.y.title}</span>
          <TickLabels axis={frame.y} direction="y" />
          <TickLabels axis={withRoomyTicks(frame.x, width / appearance.rem)} direction="x" />
          <span class="x-title small">{frame.x.title}</span>
          <div class="area" data-plot bind:clientWidth={width} bind:clientHeight={height}>
            {#if width > 0}
              <FitLayer {drawing} {view} {radius} />
              <PointLayer
                bind:this={layer}
                bind:selected={() => selected, (point) => (picked = point)}
                {sets}
                {shown}
                classes={{ names: classNames, adding: brush.label }}
                {view}
                {radius}
                addsTo={canEdit ? brush.addsTo : undefined}
                {canMove}
                {onchange}
                onpoint={(at) => (pointedAt = at)}
                onemptied={() => tools?.focus()}
              />
              {#if brush.tool !== 'point'}
                <BrushLayer {sets} {brush} {view} {onchange} onpoint={(at) => (pointedAt = at)} />
              {/if}
            {/if}
          </div>
        </div>
      </div>
      <div class={['key', { covered: selection ?? prediction }]}>
        <PlaneKey {drawing} {classNames} {showsValidation} />
      </div>
      <div class="editing compact">
        <p class={['position muted figure screen-only', { hint: !(selection ?? prediction) }]}>
          {#if prediction}<span data-testid="prediction">{prediction}</span>{/if}
          <span id={positionId} class={{ 'visually-hidden': prediction }} aria-live="polite">
            {selection ?? (canEdit ? t(`plane.hint.${brush.tool}`) : canMove ? t('points.dragHint') : '')}
          </span>
        </p>
        {#if canEdit}
          <PlaneTools
            bind:this={tools}
            {brush}
            {classNames}
            isFull={isFull(sets, brush.addsTo)}
            selectedId={selected && positionId}
            onbrush={(changes) => (chosen = { ...brush, ...changes })}
            onadd={() => layer?.add(brush.addsTo, emptiestPlace(sets[brush.addsTo]))}
            onrelabel={() => selected && layer?.relabel(selected)}
            onremove={() => selected && layer?.remove(selected)}
          />
        {/if}
      </div>
    </div>
  </Figure>
</div>

<style>
  .hero {
    display: flex;
    flex: 1;
    padding: 0 0.5rem 0.35rem 0.7rem;
    user-select: none;
  }

  /* Room for two lines, so that the plot holds still as notes come and go. */
  .lead {
    display: flex;
    align-items: center;
    min-height: 2.15rem;
    color: var(--accent);
    font-size: 0.93rem;
    font-weight: 550;
    line-height: 1.05rem;
  }

  .lead p {
    gap: 0.35rem;
  }

  .parts {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 'room buttons' minmax(0, 1fr) 'key key' auto 'choices choices' auto / minmax(0, 1fr) auto;
    gap: 0.2rem 0;
  }

  .room {
    display: grid;
    grid-area: room;
    container-type: size;
  }

  /* Nearly square, so that a ring looks like one. */
  .plot {
    display: grid;
    grid-template: 'y area' minmax(0, 1fr) '. x' 1.25rem / auto minmax(0, 1fr);
    place-self: center;
    width: min(100cqw, 140cqh);
    height: min(100cqh, 110cqw);
    padding: 0.4rem 0.5rem 0 0;
  }

  .area {
    position: relative;
    grid-area: area;
    outline: 1px solid var(--line);
    contain: layout size;
  }

  .area > :global(svg) {
    position: absolute;
    overflow: visible;
  }

  .x-title,
  .y-title {
    overflow: hidden;
    font-weight: 600;
    line-height: 1rem;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* A title of one letter takes the place of the tick at 0. */
  .x-title {
    grid-area: x;
    place-self: end center;
  }

  .y-title {
    grid-area: y;
    place-self: center end;
    padding-inline: 0.4rem;
  }

  .titled {
    grid-template: 'y-title y area' minmax(0, 1fr) '. . x' 1.25rem '. . x-title' 1rem / 1rem auto minmax(
        0,
        1fr
      );
  }

  .titled .x-title {
    grid-area: x-title;
    place-self: stretch;
  }

  .titled .y-title {
    grid-area: y-title;
    place-self: stretch;
    padding: 0;
    rotate: 180deg;
    text-orientation: sideways;
    writing-mode: vertical-rl;
  }

  .key {
    display: flex;
    flex-wrap: wrap;
    grid-area: key;
    gap: 0 0.6rem;
    align-items: center;
    min-height: 1.85rem;
  }

  .editing {
    display: contents;
  }

  /* It takes its size from the grid, so that what it says never resizes the plot. */
  .position {
    display: flex;
    grid-area: key;
    align-items: center;
    font-size: 0.84rem;
    line-height: 0.92rem;
    contain: strict;
  }

  /* The key gives way to what is said of a point. */
  .parts:not(.wide) :is(.covered, .hint) {
    opacity: 0;
  }

  .wide {
    grid-template:
      'room key' minmax(0, 1fr) 'room position' 2.8rem 'room choices' auto 'room buttons' auto
      / minmax(0, 1fr) 11.5rem;
    column-gap: 0.6rem;
  }

  .wide:not(:lang(en), :lang(zh)) {
    grid-template-columns: minmax(0, 1fr) 14rem;
  }

  .wide .key {
    gap: 0.15rem 0.5rem;
    align-content: start;
    padding-top: 0.4rem;
  }

  .wide .position {
    grid-area: position;
    align-items: end;
  }
</style>

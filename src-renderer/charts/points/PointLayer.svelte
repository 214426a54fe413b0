<!-- @component The training and validation points, to be dragged, added and deleted by mouse, finger or key. -->
<script lang="ts" generics="Sets extends EditableSets">
  import { least } from 'd3-array';
  import { flushSync, tick } from 'svelte';
  import type { SetName } from '#contract/curve.ts';
  import { t } from '#contract/text.ts';
  import { appearance } from '#renderer/state/appearance.svelte.ts';
  import { gesture } from '#renderer/ui/gesture.ts';
  import { draggable } from '#renderer/ui/drag.ts';
  import {
    addPoint,
    deletePoint,
    hasPoint,
    isFull,
    changePoint,
    SETS,
    type EditableSets,
    type Point,
    type PointId,
  } from './edit-sets.ts';
  import type { Viewport } from './frame.ts';
  import PointMarks from './PointMarks.svelte';

  interface Props {
    sets: Sets;
    /** The others are out of sight and out of reach. */
    shown?: readonly SetName[];
    /** For points with labels: the names of the classes, and the class of a new point. */
    classes?: { names: string[]; adding: number };
    view: Pick<Viewport, 'width' | 'height' | 'left' | 'top' | 'pointAt'>;
    radius: number;
    /** The set that a click on empty space adds to. Without one, points can be moved but not added or deleted. */
    addsTo: SetName | undefined;
    canMove: boolean;
    selected: PointId | undefined;
    onchange: (sets: Sets) => void;
    /** Where a mouse or a finger points without holding a point. */
    onpoint: (at: Point | undefined) => void;
    /** The last point of a set has gone, and the focus needs somewhere else to be. */
    onemptied: () => void;
  }

  let {
    sets,
    shown = SETS,
    classes,
    view,
    radius,
    addsTo,
    canMove,
    selected = $bindable(),
    onchange,
    onpoint,
    onemptied,
  }: Props = $props();

  /** How near a press must be to take hold of a point, in rem. */
  const REACH = { mouse: 0.95, touch: 1.7 };
  const ARROWS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  const helpId = $props.id();
  let svg: SVGSVGElement;
  let dragged: PointId | undefined;
  let lastFocused: PointId | undefined;

  const pixelsOf = ({ set, index }: PointId): [number, number] => [
    view.left(sets[set].x[index]),
    view.top(sets[set].y[index]),
  ];

  function inPlot([clientX, clientY]: [number, number]): [number, number] {
    const { left, top } = svg.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function pointNear([left, top]: [number, number], reach: number): PointId | undefined {
    const distance = (point: PointId): number =>
      Math.hypot(pixelsOf(point)[0] - left, pixelsOf(point)[1] - top);
    // Training points are drawn on top, so they win a tie.
    const nearest = least(
      shown.toReversed().flatMap((set) => sets[set].x.map((_, index) => ({ set, index }))),
      distance,
    );
    return nearest && distance(nearest) <= reach * appearance.rem ? nearest : undefined;
  }

  function focus({ set, index }: PointId): void {
    flushSync();
    (svg.querySelector(`g.${set}`)?.children[index] as SVGElement | undefined)?.focus({
      preventScroll: true,
    });
  }

  export function add(set: SetName, at: Point): PointId | undefined {
    if (isFull(sets, set)) return undefined;
    const point = { set, index: sets[set].x.length };
    onchange(addPoint(sets, set, { ...at, label: classes?.adding }));
    focus(point);
    return point;
  }

  export function remove(point: PointId): void {
    if (!addsTo) return;
    dragged = selected = undefined;
    onchange(deletePoint(sets, point));
    focusInPlaceOf(point);
  }

  /** Gives the point the next class. */
  export function relabel(point: PointId): void {
    const { label }: EditableSets[SetName] = sets[point.set];
    if (addsTo && classes && label)
      onchange(changePoint(sets, point, { label: (label[point.index] + 1) % classes.names.length }));
  }

  function focusInPlaceOf(gone: PointId): void {
    flushSync();
    const left = sets[gone.set].x.length;
    if (left > 0) focus((selected = { ...gone, index: Math.min(gone.index, left - 1) }));
    else onemptied();
  }

  // Undo or a new sample can take away the point that has the focus.
  $effect.pre(() => {
    const [now, point] = [sets, lastFocused];
    if (point && !hasPoint(now, point) && svg.contains(document.activeElement))
      void tick().then(() => document.activeElement === document.body && focusInPlaceOf(point));
  });

  const pointTo = (at: [number, number]): void => onpoint(view.pointAt(...inPlot(at)));

  const drag = draggable({
    grab({ at, isTouch, isSpent, isMoving }) {
      const [left, top] = inPlot(at);
      dragged = pointNear([left, top], REACH[isTouch ? 'touch' : 'mouse']);
      if (isTouch && !(dragged && canMove) && (isMoving || !addsTo)) {
        pointTo(at);
        return pointTo;
      }
      if (!dragged && addsTo && !isSpent) dragged = add(addsTo, view.pointAt(left, top));
      if (!dragged) return undefined;
      focus(dragged);
      // The plot holds still in a drag, so it is measured once.
      const [startLeft, startTop] = pixelsOf(dragged);
      return (to) => {
        if (!canMove || !dragged || !hasPoint(sets, dragged)) return;
        onchange(
          changePoint(sets, dragged, view.pointAt(startLeft + to[0] - at[0], startTop + to[1] - at[1])),
        );
      };
    },
  });

  function onmousedown(event: MouseEvent): void {
    // The focus goes to the nearest point, not to whatever is under the pointer.
    event.preventDefault();
    // The second half of a double click would take a neighbour too.
    if (event.button !== 2 || event.detail > 1) return;
    const point = pointNear(inPlot([event.clientX, event.clientY]), REACH.mouse);
    if (point) remove(point);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!selected || !hasPoint(sets, selected)) return;
    const { key, shiftKey } = event;
    const { x, y } = sets[selected.set];
    const { index } = selected;
    if (key in ARROWS && canMove) {
      const [across, down] = ARROWS[key].map((direction) => direction * (shiftKey ? 0.05 : 0.01));
      const [left, top] = pixelsOf(selected);
      const to = view.pointAt(left + across * view.width, top + down * view.height);
      onchange(changePoint(sets, selected, { x: across ? to.x : x[index], y: down ? to.y : y[index] }));
    } else if (key === 'Delete' || key === 'Backspace') {
      remove(selected);
    } else if (classes && (key === 'Enter' || key === ' ') && !event.ctrlKey && !event.metaKey) {
      relabel(selected);
    } else if (key === 'PageUp' || key === 'PageDown') {
      focus({ ...selected, index: (index + (key === 'PageUp' ? x.length - 1 : 1)) % x.length });
    } else {
      return;
    }
    event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (it handles the events of the points inside it) -->
<svg
  bind:this={svg}
  width={view.width}
  height={view.height}
  role="group"
  aria-label={t('points.group')}
  aria-describedby={helpId}
  class={{ adds: addsTo }}
  {onmousedown}
  {onkeydown}
  onpointermove={({ buttons, clientX, clientY }) => buttons === 0 && pointTo([clientX, clientY])}
  onpointerleave={({ pointerType }) => pointerType !== 'touch' && onpoint(undefined)}
  oncontextmenu={(event) => event.preventDefault()}
  {@attach gesture}
  {@attach drag}
>
  {#each shown as set (set)}
    <PointMarks
      {set}
      points={sets[set]}
      {view}
      {radius}
      {canMove}
      selectedIndex={selected?.set === set ? selected.index : undefined}
      classId="{helpId}-"
      onfocus={(index) => (selected = lastFocused = { set, index })}
    />
  {/each}
</svg>
<p id={helpId} hidden>
  {t('points.help.next')}
  {#if canMove}{t('points.help.move')}{/if}
  {#if addsTo}{t('points.help.delete')}{/if}
  {#if addsTo && classes}{t('points.help.relabel')}{/if}
</p>
{#each classes?.names ?? [] as name, label (label)}
  <p id="{helpId}-{label}" hidden>{t('points.class', { name })}</p>
{/each}

<style>
  svg {
    touch-action: none;
    /* A layer of its own, so that a moving curve does not repaint a thousand points. */
    will-change: transform;
  }

  .adds {
    cursor: crosshair;
  }
</style>

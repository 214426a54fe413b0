<!-- @component The training and validation points, to be dragged, added and deleted by mouse, finger or key. -->
<script lang="ts">
  import { least } from 'd3-array';
  import { flushSync } from 'svelte';
  import type { Pile, Piles } from '#contract/curve.ts';
  import { appearance } from '#renderer/state/appearance.svelte.ts';
  import { gesture } from '#renderer/state/gesture.ts';
  import { keepUnchanged } from '#renderer/state/keep-unchanged.ts';
  import { markPath } from '../marks.ts';
  import {
    addPoint,
    deletePoint,
    hasPoint,
    isFull,
    movePoint,
    PILE_NAMES,
    PILE_SHAPES,
    PILES,
    type PointId,
  } from './edit-piles.ts';
  import type { Viewport } from './frame.ts';

  interface Props {
    piles: Piles;
    view: Viewport;
    radius: number;
    /** The pile that a click on empty space adds to. Without one, points can be moved but not added or deleted. */
    addsTo: Pile | undefined;
    canMove: boolean;
    selected: PointId | undefined;
    onchange: (piles: Piles) => void;
    /** The last point of a pile has gone, and the focus needs somewhere else to be. */
    onemptied: () => void;
  }

  /** All that a point's element shows, so that a drag leaves the other points' elements alone. */
  interface Mark {
    left: number;
    top: number;
    radius: number;
    canMove: boolean;
    isSelected: boolean;
    isTabStop: boolean;
  }

  let { piles, view, radius, addsTo, canMove, selected = $bindable(), onchange, onemptied }: Props = $props();

  /** How near a press must be to take hold of a point, in rem. */
  const REACH = { mouse: 0.95, touch: 1.7 };
  /** A larger pile is one tab stop, and Page Up and Page Down go through it. */
  const MOST_TAB_STOPS = 30;
  const ARROWS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  const helpId = $props.id();
  const keepers = { training: keepUnchanged<Mark>(), validation: keepUnchanged<Mark>() };
  let svg: SVGSVGElement;
  /** `offset` leads from the pointer's place in the window to the point's in the plot, which holds still in a drag. */
  let drag: { point: PointId; pointerId: number; offset: [number, number] } | undefined;

  const pixelsOf = ({ pile, index }: PointId): [number, number] => [
    view.left(piles[pile].x[index]),
    view.top(piles[pile].y[index]),
  ];

  function marksOf(pile: Pile): Mark[] {
    const { x, y } = piles[pile];
    const current = selected?.pile === pile ? selected.index : -1;
    // Each read of a prop goes through Svelte's tracking, so they are read once, not for each of a thousand points.
    const [viewport, shared] = [view, { radius, canMove }];
    return x.map((along, index) => ({
      left: viewport.left(along),
      top: viewport.top(y[index]),
      radius: shared.radius,
      canMove: shared.canMove,
      isSelected: index === current,
      isTabStop: (shared.canMove && x.length <= MOST_TAB_STOPS) || index === Math.max(0, current),
    }));
  }

  function pointerAt({ clientX, clientY }: MouseEvent): [number, number] {
    const { left, top } = svg.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function pointNear(event: PointerEvent): PointId | undefined {
    const [left, top] = pointerAt(event);
    const distance = (point: PointId): number =>
      Math.hypot(pixelsOf(point)[0] - left, pixelsOf(point)[1] - top);
    // Training points are drawn on top, so they win a tie.
    const nearest = least(
      PILES.toReversed().flatMap((pile) => piles[pile].x.map((_, index) => ({ pile, index }))),
      distance,
    );
    const reach = REACH[event.pointerType === 'touch' ? 'touch' : 'mouse'] * appearance.rem;
    return nearest && distance(nearest) <= reach ? nearest : undefined;
  }

  function focus({ pile, index }: PointId): void {
    flushSync();
    (svg.querySelector(`g.${pile}`)?.children[index] as SVGElement | undefined)?.focus({
      preventScroll: true,
    });
  }

  export function add(pile: Pile, at: { x: number; y: number }): PointId | undefined {
    if (isFull(piles, pile)) return undefined;
    const point = { pile, index: piles[pile].x.length };
    onchange(addPoint(piles, pile, at));
    focus(point);
    return point;
  }

  export function remove(point: PointId): void {
    if (!addsTo) return;
    drag = selected = undefined;
    onchange(deletePoint(piles, point));
    flushSync();
    const left = piles[point.pile].x.length;
    if (left > 0) focus((selected = { ...point, index: Math.min(point.index, left - 1) }));
    else onemptied();
  }

  function onpointerdown(event: PointerEvent): void {
    if (event.button === 2) {
      const point = pointNear(event);
      if (point) remove(point);
    }
    if (event.button !== 0 || !event.isPrimary) return;
    const [left, top] = pointerAt(event);
    const point = pointNear(event) ?? (addsTo && add(addsTo, view.pointAt(left, top)));
    if (!point) return;
    focus(point);
    if (!canMove) return;
    svg.setPointerCapture(event.pointerId);
    drag = {
      point,
      pointerId: event.pointerId,
      offset: [pixelsOf(point)[0] - event.clientX, pixelsOf(point)[1] - event.clientY],
    };
  }

  function onpointermove(event: PointerEvent): void {
    if (drag?.pointerId !== event.pointerId || !hasPoint(piles, drag.point)) return;
    const to = view.pointAt(event.clientX + drag.offset[0], event.clientY + drag.offset[1]);
    onchange(movePoint(piles, drag.point, to));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!selected || !hasPoint(piles, selected)) return;
    const { key, shiftKey } = event;
    const { x, y } = piles[selected.pile];
    const { index } = selected;
    if (key in ARROWS && canMove) {
      const [across, down] = ARROWS[key].map((direction) => direction * (shiftKey ? 0.05 : 0.01));
      const [left, top] = pixelsOf(selected);
      const to = view.pointAt(left + across * view.width, top + down * view.height);
      onchange(movePoint(piles, selected, { x: across ? to.x : x[index], y: down ? to.y : y[index] }));
    } else if (key === 'Delete' || key === 'Backspace') {
      remove(selected);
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
  aria-label="Points"
  aria-describedby={helpId}
  class={{ adds: addsTo, moves: canMove }}
  {onpointerdown}
  {onpointermove}
  {onkeydown}
  onlostpointercapture={() => (drag = undefined)}
  onmousedown={(event) => event.preventDefault()}
  oncontextmenu={(event) => event.preventDefault()}
  {@attach gesture}
>
  {#each PILES as pile (pile)}
    <g class={pile} stroke-width={0.3 * radius}>
      {#each keepers[pile](marksOf(pile)) as mark, index (index)}
        <path
          d={markPath(PILE_SHAPES[pile], mark.radius, mark.left, mark.top)}
          role="button"
          aria-roledescription={mark.canMove ? 'movable point' : 'point'}
          aria-label="{PILE_NAMES[pile]} point {index + 1}"
          tabindex={mark.isTabStop ? 0 : -1}
          class={{ selected: mark.isSelected }}
          onfocus={() => (selected = { pile, index })}
        />
      {/each}
    </g>
  {/each}
</svg>
<p id={helpId} hidden>
  Page Down goes to the next point.
  {#if canMove}Arrow keys move it.{/if}
  {#if addsTo}Delete removes it.{/if}
</p>

<style>
  svg {
    touch-action: none;
    /* A layer of its own, so that a moving curve does not repaint a thousand points. */
    will-change: transform;
  }

  .adds {
    cursor: crosshair;
  }

  .moves path {
    cursor: grab;
  }

  path:focus:not(:focus-visible) {
    outline: none;
  }

  .training {
    fill: var(--training);
    stroke: var(--surface);
  }

  .validation {
    fill: var(--surface);
    stroke: var(--validation);
  }

  path:hover,
  .selected {
    stroke: var(--accent);
    stroke-width: calc(0.25 * var(--stroke));
  }
</style>

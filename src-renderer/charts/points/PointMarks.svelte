<!-- @component The points of one set, each a mark that can take the focus. -->
<script lang="ts">
  import type { SetName } from '#contract/curve.ts';
  import { t } from '#contract/text.ts';
  import { keepUnchanged } from '#renderer/state/keep-unchanged.ts';
  import { classMarkPath, markPath } from '../marks.ts';
  import { pointName, SET_SHAPES, type EditableSets } from './edit-sets.ts';
  import type { Viewport } from './frame.ts';

  interface Props {
    set: SetName;
    points: EditableSets[SetName];
    view: Pick<Viewport, 'left' | 'top'>;
    radius: number;
    canMove: boolean;
    selectedIndex: number | undefined;
    /** With a class's number after it, the id of the element that names that class. */
    classId: string;
    onfocus: (index: number) => void;
  }

  /** All that a point's element shows, so that a drag leaves the other points' elements alone. */
  interface Mark {
    left: number;
    top: number;
    label: number | undefined;
    radius: number;
    canMove: boolean;
    isSelected: boolean;
    isTabStop: boolean;
  }

  const { set, points, view, radius, canMove, selectedIndex, classId, onfocus }: Props = $props();

  /** A larger set is one tab stop, and Page Up and Page Down go through it. */
  const MOST_TAB_STOPS = 30;
  /** A labelled validation point is hollow, and smaller by this factor. */
  const HOLLOW = 0.68;

  const keep = keepUnchanged<Mark>();
  const marks = $derived.by(() => {
    // Each read of a prop goes through Svelte's tracking, so they are read once, not for each of a thousand points.
    const [{ x, y, label }, viewport, selected, isMovable] = [points, view, selectedIndex, canMove];
    const size = label && set === 'validation' ? HOLLOW * radius : radius;
    return keep(
      x.map((along, index) => ({
        left: viewport.left(along),
        top: viewport.top(y[index]),
        label: label?.[index],
        radius: size,
        canMove: isMovable,
        isSelected: index === selected,
        isTabStop: (isMovable && x.length <= MOST_TAB_STOPS) || index === (selected ?? 0),
      })),
    );
  });
</script>

<g class={[set, { moves: canMove, labelled: points.label }]} stroke-width={0.3 * radius}>
  {#each marks as mark, index (index)}
    <path
      d={mark.label === undefined
        ? markPath(SET_SHAPES[set], mark.radius, mark.left, mark.top)
        : classMarkPath(mark.label, mark.radius, mark.left, mark.top)}
      style:--class={mark.label === undefined ? undefined : `var(--class-${mark.label})`}
      aria-describedby={mark.label === undefined ? undefined : `${classId}${mark.label}`}
      role="button"
      aria-roledescription={t(mark.canMove ? 'points.role.movable' : 'points.role.fixed')}
      aria-label={pointName({ set, index })}
      tabindex={mark.isTabStop ? 0 : -1}
      class={{ selected: mark.isSelected }}
      onfocus={() => onfocus(index)}
    />
  {/each}
</g>

<style>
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

  .labelled path {
    stroke-linejoin: round;
  }

  .labelled.training path {
    fill: var(--class);
  }

  .labelled.validation path {
    stroke: var(--class);
  }

  g[class] path:is(:hover, .selected) {
    stroke: var(--accent);
    stroke-width: calc(0.25 * var(--stroke));
  }
</style>

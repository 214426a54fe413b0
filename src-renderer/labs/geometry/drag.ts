import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Pair } from '#contract/geometry.ts';

export interface Drag {
  /** Called at a press, with its place in the window. Returns what to do with each later place. */
  grab(from: Pair): (to: Pair) => void;
  /** An arrow key, as steps right and up. Shift makes it five steps. */
  nudge?(steps: Pair): void;
}

const ARROWS: Record<string, Pair> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Lets a mouse, a finger or the arrow keys move something. */
export function draggable({ grab, nudge }: Drag): Attachment<HTMLElement | SVGElement> {
  return (target) => {
    const element = target as HTMLElement;
    let move: ((to: Pair) => void) | undefined;
    const removers = [
      on(element, 'pointerdown', ({ button, isPrimary, pointerId, clientX, clientY }) => {
        if (button !== 0 || !isPrimary) return;
        element.setPointerCapture(pointerId);
        move = grab([clientX, clientY]);
      }),
      on(element, 'pointermove', ({ pointerId, clientX, clientY }) => {
        if (element.hasPointerCapture(pointerId)) move?.([clientX, clientY]);
      }),
      on(element, 'keydown', (event) => {
        if (!(event.key in ARROWS)) return;
        event.preventDefault();
        nudge?.(ARROWS[event.key].map((steps) => steps * (event.shiftKey ? 5 : 1)) as Pair);
      }),
    ];
    return () => removers.forEach((remove) => remove());
  };
}

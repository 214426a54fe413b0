import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { isRestOfDoublePress } from './double-press.ts';
import { leaveField } from './focus.ts';

type Pair = [number, number];

export interface Press {
  /** In the window. */
  at: Pair;
  isTouch: boolean;
  /** It has already become a drag, which tells a sliding finger from a tap. */
  isMoving?: boolean;
  /** It has closed a menu or left a field, or it ends a double click on something else. It may only drag. */
  isSpent: boolean;
}

export interface Drag {
  /** Called once a press is known to be meant. Returns what to do with each later place, if anything. */
  grab(press: Press): ((to: Pair) => void) | undefined;
  /** An arrow key, as steps right and up. Shift makes it five steps. */
  nudge?(steps: Pair): void;
}

/** In pixels. A press that has moved no further is still a click or a tap. */
const CLICK_SLOP = 6;
const ARROWS: Record<string, Pair> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/**
 * Lets a mouse, a finger or the arrow keys work a plot. A spent press does nothing unless it becomes a drag. A touch
 * does nothing until it moves or lifts, because a second finger calls it off.
 */
export function draggable({ grab, nudge }: Drag): Attachment<HTMLElement | SVGElement> {
  return (target) => {
    const element = target as HTMLElement;
    let waiting: Press | undefined;
    let move: ((to: Pair) => void) | undefined;
    /** A mouse can report many times a frame, and only its last place would be seen. */
    let pending: Pair | undefined;

    function catchUp(): void {
      if (pending) move?.(pending);
      pending = undefined;
    }

    function begin(press: Press): void {
      waiting = undefined;
      move = grab(press);
    }

    function end(): void {
      catchUp();
      waiting = move = undefined;
    }

    function onPointerDown({
      button,
      isPrimary,
      pointerId,
      pointerType,
      clientX,
      clientY,
    }: PointerEvent): void {
      if (button !== 0 || !isPrimary) return;
      const isSpent = [isRestOfDoublePress(), leaveField(), closeMenu()].includes(true);
      waiting = { at: [clientX, clientY], isTouch: pointerType === 'touch', isSpent };
      element.setPointerCapture(pointerId);
      if (!waiting.isTouch && !isSpent) begin(waiting);
    }

    function onPointerMove({ pointerId, clientX, clientY }: PointerEvent): void {
      if (!element.hasPointerCapture(pointerId)) return;
      if (waiting && Math.hypot(clientX - waiting.at[0], clientY - waiting.at[1]) > CLICK_SLOP)
        begin({ ...waiting, isMoving: true });
      if (!pending) requestAnimationFrame(catchUp);
      pending = [clientX, clientY];
    }

    function onPointerUp(): void {
      if (waiting && !waiting.isSpent) begin(waiting);
      end();
    }

    function onKeyDown(event: KeyboardEvent): void {
      if (!nudge || !(event.key in ARROWS)) return;
      event.preventDefault();
      nudge(ARROWS[event.key].map((steps) => steps * (event.shiftKey ? 5 : 1)) as Pair);
    }

    const removers = [
      // Capturing, so as to see a field's focus before `gesture` takes it away.
      on(element, 'pointerdown', onPointerDown, { capture: true }),
      on(element, 'pointermove', onPointerMove),
      on(element, 'pointerup', onPointerUp),
      on(element, 'pointercancel', end),
      on(window, 'pointerdown', ({ isPrimary }) => isPrimary || end()),
      on(element, 'keydown', onKeyDown),
    ];
    return () => {
      move = undefined;
      removers.forEach((remove) => remove());
    };
  };
}

/** Returns whether one was open. */
function closeMenu(): boolean {
  const menu = document.querySelector<HTMLElement>('[popover="auto"]:popover-open');
  menu?.hidePopover();
  return menu !== null;
}

const FIRST_STEPS_PER_SECOND = 100;
const MOST_STEPS_PER_SECOND = 350;
/** After a stall, training goes on from where it was instead of leaping ahead. */
const LONGEST_FRAME_MS = 100;

/** Slow at first, when the curve changes most. */
export function stepsPerSecond(step: number): number {
  return Math.min(MOST_STEPS_PER_SECOND, FIRST_STEPS_PER_SECOND + step);
}

/** Calls `advance` in each frame with the whole steps that are due. Returns the function that stops it. */
export function playSteps(currentStep: () => number, advance: (steps: number) => void): () => void {
  let previous: number | undefined;
  let due = 0;
  let frame = requestAnimationFrame(function tick(time) {
    frame = requestAnimationFrame(tick);
    due += (stepsPerSecond(currentStep()) * Math.min(LONGEST_FRAME_MS, time - (previous ?? time))) / 1000;
    previous = time;
    if (due >= 1) advance(Math.floor(due));
    due %= 1;
  });
  return () => cancelAnimationFrame(frame);
}

const STEADY_MS = 10_000;
const DELAYS_MS = [0, 100, 500, 2000, 5000];

/**
 * Returns a function to call at each failure, which gives the wait in ms before starting again. A rare failure is
 * mended at once; something that keeps dying is not allowed to hog the machine.
 */
export function createBackoff(): () => number {
  let failures = 0;
  let failedAt = -Infinity;
  return () => {
    const now = performance.now();
    failures = now - failedAt > STEADY_MS ? 0 : failures + 1;
    failedAt = now;
    return DELAYS_MS[Math.min(failures, DELAYS_MS.length - 1)];
  };
}

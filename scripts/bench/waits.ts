import type { Page } from 'playwright';

export interface Wait {
  ms: number;
  longestFrameMs: number;
}

export const described = ({ ms, longestFrameMs }: Wait): string =>
  `${Math.round(ms)} ms (longest frame ${Math.round(longestFrameMs)} ms)`;

/** From the last click in `act` until an element that matches `selector` holds `text`. */
export async function timeUntil(
  page: Page,
  selector: string,
  text: string,
  act: () => Promise<unknown>,
): Promise<Wait> {
  const watch = await page.evaluateHandle(
    ({ selector, text }) => ({
      wait: (async () => {
        let frames = [performance.now()];
        addEventListener('click', () => (frames = [performance.now()]), true);
        while (
          ![...document.querySelectorAll(selector)].some(({ textContent }) => textContent.includes(text))
        ) {
          await new Promise(requestAnimationFrame);
          frames.push(performance.now());
        }
        const gaps = frames.slice(1).map((time, i) => time - frames[i]);
        return { ms: performance.now() - frames[0], longestFrameMs: Math.max(...gaps) };
      })(),
    }),
    { selector, text },
  );
  await act();
  return watch.evaluate(({ wait }) => wait);
}

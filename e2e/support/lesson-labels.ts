// A lesson names the screen's labels in bold, and others reword the screen.
import type { Page } from 'playwright';
import type { Step } from '#contract/lessons/lesson.ts';
import { localStep } from './language.ts';

/** Bold words that start with a capital and are no sum. The others are numbers, formulas and the names of features. */
const labelsIn = (step: Step): string[] =>
  [...JSON.stringify(step).matchAll(/\*\*([^*]+)\*\*/g)]
    .map(([, bold]) => bold)
    .filter((bold) => /^\p{Lu}[^+]*$/u.test(bold));

/** Notes every text outside the lesson's own passages, from now on. Runs in the page. */
function watchTexts(): { texts: Set<string>; observer: MutationObserver } {
  const texts = new Set<string>();
  function note(node: Node): void {
    if (node.parentElement?.closest('aside p')) return;
    const text = node instanceof Element ? node.ariaLabel : node.textContent;
    if (text) texts.add(text.trim());
    node.childNodes.forEach(note);
  }
  const observer = new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      (type === 'childList' ? [...addedNodes] : [target]).forEach(note);
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  note(document.body);
  return { texts, observer };
}

/** The labels that the step names, and that were never on screen while `play` ran. */
export async function labelsNotSeen(page: Page, step: Step, play: () => Promise<void>): Promise<string[]> {
  const watch = await page.evaluateHandle(watchTexts);
  await play();
  const seen = await watch.evaluate(({ texts, observer }) => (observer.disconnect(), [...texts]));
  return [...new Set(labelsIn(localStep(step)))].filter((label) => !seen.includes(label));
}

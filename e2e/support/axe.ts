import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright';

/** One line for each element that breaks an accessibility rule. */
export async function axeViolations(page: Page): Promise<string[]> {
  // The usual mode opens a second page, which Electron does not allow.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

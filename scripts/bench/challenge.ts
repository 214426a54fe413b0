import type { LevelId } from '#contract/challenge/levels.ts';
import { commit, openRound } from '../../e2e/support/challenge.ts';
import { DIAL } from './curve.ts';
import type { Scenario } from './scenario.ts';

/** After the commit, when the truth is drawn too. */
const revealed = (name: string, level: LevelId, result: Scenario['result']): Scenario => ({
  name: `Challenge: ${name}, revealed: dial`,
  drag: DIAL,
  async prepare(page) {
    await openRound(page, { level, seed: 1 });
    await commit(page);
  },
  result,
});

export const CHALLENGE_SCENARIOS: Scenario[] = [
  {
    name: 'Challenge: a weight by hand',
    drag: { handle: (page) => page.getByRole('slider', { name: 'Weight of x²' }), path: 'along' },
    prepare: (page) => openRound(page, { level: 'by-hand', seed: 1 }),
    result: (page) => page.getByTestId('curve'),
  },
  revealed('curve', 'degree', (page) => page.getByTestId('curve')),
  revealed('boundary', 'boundary', (page) => page.getByTestId('boundary')),
  revealed('table', 'useless', (page) => page.locator('[data-region="hero"]')),
];

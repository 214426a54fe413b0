// Lint, types and the tests that are not tagged @long; or, with --long, those that are.
import { Advice, runOrAdvise } from './launcher/advice.ts';
import { runSideBySide } from './side-by-side.ts';

const QUICK = [
  ['lint', 'typecheck', 'test:unit --project shared --project isolated'],
  ['test:e2e --grep-invert @long'],
];
const LONG = [['test:unit --project long', 'test:e2e --grep @long']];

await runOrAdvise(async () => {
  const args = process.argv.slice(2);
  if (args.some((arg) => arg !== '--long'))
    throw new Advice(
      'this runs a whole suite. To pick tests, use "npm run test:unit" or "npm run test:e2e".',
    );
  for (const stage of args.includes('--long') ? LONG : QUICK) {
    const failures = await runSideBySide(stage);
    if (failures > 0) return failures;
  }
  return 0;
});

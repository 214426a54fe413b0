// Every check but the end-to-end tests tagged @long, which `npm run test:long` runs.
import { runOrAdvise } from './launcher/advice.ts';
import { runScript, runSideBySide } from './side-by-side.ts';

await runOrAdvise(
  async () =>
    (await runSideBySide(['lint', 'typecheck', 'test:unit'])) ||
    runScript('test:e2e', '--grep-invert', '@long'),
);

// Run once, when a format is released. The tests then hold every later version to opening that file.
import { writeFileSync } from 'node:fs';
import { frozenSample, sampleWork } from '#contract/saved/fixtures/sample.ts';
import { FORMAT, writeSavedFile } from '#contract/saved/format.ts';

writeFileSync(frozenSample(FORMAT), await writeSavedFile(await sampleWork()).bytes(), { flag: 'wx' });

import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MASTER_TEXTS } from '../../src-main/contract/lessons/fixtures/ready-made.ts';
import { readLesson } from '../../src-main/contract/lessons/read.ts';
import { LANGUAGES } from '../languages/sources.ts';
import { writeAssignments } from './assignments.ts';

test('each language gets each master and its learner’s copy, on the same data', () => {
  const folder = mkdtempSync(join(tmpdir(), 'shrinkbox-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeAssignments(folder);
  expect(readdirSync(folder).toSorted()).toEqual(['en', ...LANGUAGES].toSorted());

  const dataOf = ({ id, steps }) => [id, steps.map((step) => [step.id, step.start])];
  for (const language of readdirSync(folder))
    for (const english of Object.values(MASTER_TEXTS).map(readLesson)) {
      const read = (path) => readLesson(readFileSync(join(folder, language, path), 'utf8'));
      const [master, copy] = [`masters/${english.id}.master.yaml`, `learners/${english.id}.yaml`].map(read);
      expect([master.assignment, copy.assignment]).toEqual(['master', 'copy']);
      expect([dataOf(master), dataOf(copy)]).toEqual([dataOf(english), dataOf(english)]);
    }
});

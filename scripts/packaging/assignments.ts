// The ready-made assignments ship as files beside the app. Inside it, any learner could read their answers.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { learnersCopy } from '../../src-main/contract/lessons/copy.ts';
import { masterIn } from '../languages/assignments.ts';
import { asset, LANGUAGES, lessonsIn } from '../languages/sources.ts';

/** Writes LANGUAGE/masters/NAME.master.yaml and LANGUAGE/learners/NAME.yaml, in place of whatever `folder` held. */
export function writeAssignments(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  for (const language of ['en', ...LANGUAGES]) {
    const [masters, learners] = ['masters', 'learners'].map((kind) => join(folder, language, kind));
    for (const made of [masters, learners]) mkdirSync(made, { recursive: true });
    for (const { id, file } of lessonsIn('assignments')) {
      const english = readFileSync(asset(`assignments/${file}`), 'utf8');
      const master = language === 'en' ? english : masterIn(language, id, english);
      writeFileSync(join(masters, `${id}.master.yaml`), master);
      writeFileSync(join(learners, `${id}.yaml`), learnersCopy(master));
    }
  }
}

import { readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { Refusal } from '../engine/refusal.ts';
import type { Task } from '../engine/task.ts';
import type { Dataset } from '../tables/dataset.ts';
import { checkBytes } from '../tables/limits.ts';
import { readNewFile } from '../tables/new-file/read.ts';
import type { Preview } from '../tables/preview.ts';
import type { Problem } from '../tables/problem.ts';
import type { ImportSettings } from '../tables/settings.ts';
import { openTableFile } from '../tables/table-file.ts';
import { explainProblem } from './usage.ts';

const MOST_PROBLEMS_SHOWN = 5;

export function* load(path: string, settings: ImportSettings): Task<{ dataset: Dataset; preview: Preview }> {
  const file = yield* openTableFile(readBytes(path));
  let { dataset, preview } = yield* readNewFile(file, settings);
  const [first] = preview.problems;
  if (first?.kind === 'question' && first.setting === 'headerLine') {
    // A target that is named in the doubtful line, and is not a column's number, shows that the line is a header.
    const isUnknown = ({ kind }: Problem): boolean => kind === 'choice';
    const headed = yield* readNewFile(file, { ...settings, headerLine: Number(first.answers[0].value) });
    if (!preview.problems.some(isUnknown) || headed.preview.problems.some(isUnknown))
      throw new Refusal(explainProblem(first));
    ({ dataset, preview } = headed);
  }
  if (dataset) return { dataset, preview };
  const choices = preview.problems.filter(({ kind }) => kind === 'choice');
  const problems = choices.length > 0 ? choices.slice(0, 1) : preview.problems.slice(0, MOST_PROBLEMS_SHOWN);
  throw new Refusal(problems.map(explainProblem).join('\n'));
}

function readBytes(path: string): Uint8Array {
  try {
    checkBytes(statSync(path).size);
    return readFileSync(path);
  } catch (error) {
    const { errno = 0, code } = error as NodeJS.ErrnoException;
    const reason = code === 'EISDIR' ? 'it is a folder' : getSystemErrorMap().get(errno)?.[1];
    throw reason ? new Refusal(`Cannot read ${path}: ${reason}.`) : error;
  }
}

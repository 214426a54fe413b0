import { basisOf, learnersCopy } from '#contract/lessons/copy.ts';
import type { Lesson } from '#contract/lessons/lesson.ts';
import { forLearner } from '#contract/lessons/personal.ts';
import { readLesson } from '#contract/lessons/read.ts';
import { answerTo, type Sitting } from '#contract/lessons/sitting.ts';
import { message, t } from '#contract/text.ts';
import type { LeftOut } from '../../teacher/folder.ts';
import { collect, type HandIn } from './collect.ts';
import { signsOfCopying } from './copying.ts';
import { verdictOn, type Ask, type Verdict } from './verdict.ts';

export interface MarkedHandIn extends HandIn {
  /** One for each of the master's steps. */
  verdicts: Verdict[];
}

export interface MarkedClass extends LeftOut {
  master: Lesson;
  handIns: MarkedHandIn[];
}

export interface Job {
  ask: Ask;
  signal?: AbortSignal;
  onProgress?(stage: 'reading' | 'marking' | 'trying', done: number, count: number): void;
}

/** In order, so that the worker's caches serve each step from the one before. */
export async function verdictsOn(
  master: Lesson,
  name: string,
  sitting: Sitting,
  ask: Ask,
): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const step of forLearner(master, name).steps)
    verdicts.push(await verdictOn(step, answerTo(step.id, sitting), ask));
  return verdicts;
}

export async function markClass(masterText: string, folder: readonly File[], job: Job): Promise<MarkedClass> {
  const master = readLesson(masterText);
  let filesRead = 0;
  const onFile = (): void => job.onProgress?.('reading', filesRead++, folder.length);
  const { handIns: collected, ...leftOut } = await collect(folder, master, onFile);
  const differingSteps = comparedWith(learnersCopy(masterText));

  const handIns: MarkedHandIn[] = [];
  for (const handIn of collected) {
    job.signal?.throwIfAborted();
    job.onProgress?.('marking', handIns.length, collected.length);
    const verdicts = await verdictsOn(master, handIn.dataName, handIn.sitting, job.ask);
    const differing = differingSteps(handIn.source);
    // They may have answered another question, or never have seen this one.
    for (const index of differing.filter((index) => verdicts[index].status !== 'right'))
      verdicts[index] = {
        ...verdicts[index],
        status: 'open',
        doubt: t('marking.doubt.edition'),
        feedback: undefined,
      };
    const numbers = differing.map((index) => index + 1);
    if (numbers.length > 0)
      handIn.notes.push(message('marking.note.edition', { numbers, count: numbers.length }));
    handIns.push({ ...handIn, verdicts });
  }
  signsOfCopying(handIns).forEach((flags, index) => handIns[index].flags.push(...flags));
  return { master, handIns, ...leftOut };
}

/** Gives the places of the steps that another copy lacks or sets differently. A class has few copies between them. */
function comparedWith(copy: string): (source: string) => number[] {
  const wanted = basesIn(copy);
  const known = new Map<string, string[]>();
  return (source) => {
    const bases = known.get(source) ?? basesIn(source);
    known.set(source, bases);
    return [...wanted.keys()].filter((index) => !bases.includes(wanted[index]));
  };
}

function basesIn(source: string): string[] {
  try {
    return readLesson(source).steps.map(basisOf);
  } catch {
    return [];
  }
}

// Works a master through for many names, to find what a teacher should know before handing it out.
import { groups, mean, range } from 'd3-array';
import type { WorkedStep } from '#contract/calls/lessons.ts';
import type { Experiment } from '#contract/experiment.ts';
import { changesBetween, withChanges } from '#contract/lessons/changes.ts';
import { amountOf, kindOf, mentionsIn, type Lesson, type Step } from '#contract/lessons/lesson.ts';
import { mark, rightOption } from '#contract/lessons/marking.ts';
import { nameKey } from '#contract/lessons/names.ts';
import { forLearner } from '#contract/lessons/personal.ts';
import { withinReach } from '#contract/lessons/reach.ts';
import { message, t, type Message } from '#contract/text.ts';
import type { Job } from './marking/mark-class.ts';
import type { Ask } from './marking/verdict.ts';

export const SAMPLE_NAMES = range(30).map((number) => `#${number + 1}`);
/** A step is worth a warning if copying works more often than this. */
const MOST_COPYABLE = 0.5;

export interface StepReport {
  step: Step;
  /** How often one learner's right answer is right for the next. Undefined for sentences, or with nobody to copy. */
  copyable: number | undefined;
  /** The names for whom it cannot be done. */
  failures: string[];
  warnings: Message[];
}

export interface Rehearsal {
  nameCount: number;
  /** The names that give the same data. */
  namesakes: string[][];
  steps: StepReport[];
}

interface Try {
  name: string;
  step: Step;
  worked?: WorkedStep;
  cause?: string;
  canCopy?: boolean;
}

/** `isEnough` may end it early, and is asked after each name. */
export async function rehearse(
  master: Lesson,
  names: readonly string[],
  { ask, signal, onProgress }: Job,
  isEnough: (count: number) => boolean = () => false,
): Promise<Rehearsal> {
  const people = groups(names, nameKey).map(([, same]) => same);
  const tries: Try[][] = [];
  for (const [name] of people) {
    signal?.throwIfAborted();
    onProgress?.('trying', tries.length, people.length);
    const own: Try[] = [];
    for (const step of forLearner(master, name).steps)
      own.push({ name, ...(await tryStep(step, tries.at(-1)?.[own.length], ask)) });
    tries.push(own);
    if (isEnough(tries.length)) break;
  }
  return {
    nameCount: tries.length,
    namesakes: people.filter((same) => same.length > 1),
    steps: master.steps.map((step, index) =>
      reportOn(
        step,
        tries.map((own) => own[index]),
      ),
    ),
  };
}

async function tryStep(step: Step, neighbour: Try | undefined, ask: Ask): Promise<Omit<Try, 'name'>> {
  try {
    const worked = await ask('workStep', step);
    if (!Number.isFinite(keyOf(step, worked))) return { step, cause: t('marking.doubt.noKey') };
    return { step, worked, canCopy: await canCopy(step, worked, neighbour, ask) };
  } catch (error) {
    return { step, cause: (error as Error).message };
  }
}

const keyOf = ({ question }: Step, { before }: WorkedStep): number =>
  question?.options ? rightOption(question.options, before) : amountOf(question?.answer ?? 0, before);

async function canCopy(
  step: Step,
  worked: WorkedStep,
  neighbour: Try | undefined,
  ask: Ask,
): Promise<boolean | undefined> {
  if (!neighbour?.worked || kindOf(step) === 'sentences') return undefined;
  if (step.question) return mark(step.question, keyOf(step, neighbour.worked), worked.before).isRight;
  // Settings can be copied. Moving a point, training or opening a test takes the work itself.
  const { movePoint, relabelPoint, train, openTest, compare } = step.task?.solution ?? {};
  if (movePoint ?? relabelPoint ?? train ?? openTest ?? compare) return undefined;
  const copied = withChanges(
    step.start,
    changesBetween(neighbour.step.start, neighbour.worked.solved),
  ) as Experiment;
  const { shortfall } = await ask('checkTask', { step, experiment: withinReach(step, copied) }).catch(() => ({
    shortfall: '',
  }));
  return shortfall === null;
}

function reportOn(step: Step, tries: Try[]): StepReport {
  const failed = tries.filter(({ worked }) => !worked);
  const copyable = mean(tries, ({ canCopy }) => (canCopy === undefined ? undefined : Number(canCopy)));
  const { say, question } = step;
  const quoted = mentionsIn([say, question?.ask, question?.hints]).some(
    ({ name }) => name === question?.answer,
  );
  const warnings = [
    failed.length > 0 &&
      message('desk.fails', { failed: failed.length, count: tries.length, cause: failed[0].cause ?? '' }),
    quoted && message('desk.quoted'),
    Number(copyable) > MOST_COPYABLE && message(copyable === 1 ? 'desk.sameForAll' : 'desk.sameForMost'),
  ];
  return {
    step,
    copyable,
    failures: failed.map(({ name }) => name),
    warnings: warnings.filter((warning) => warning !== false),
  };
}

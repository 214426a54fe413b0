// Marks one answer against the master, on the learner's own data. It takes nothing from the file but the answer.
import type { CallName, Reply, Request } from '#contract/calls.ts';
import type { Experiment } from '#contract/experiment.ts';
import { optionToken } from '#contract/lessons/copy.ts';
import { amountOf, kindOf, quantityOf, type Step, type Values } from '#contract/lessons/lesson.ts';
import { mark, rightOption, toleranceAt } from '#contract/lessons/marking.ts';
import { METRICS } from '#contract/lessons/metrics.ts';
import { withinReach } from '#contract/lessons/reach.ts';
import type { Question } from '#contract/lessons/schema.ts';
import type { Answer } from '#contract/lessons/sitting.ts';
import { t } from '#contract/text.ts';
import { shortFigure } from '#renderer/ui/format.ts';
import { plainText, withNumbers } from '../../wording.ts';

/** Puts a call to the worker. */
export type Ask = <Name extends CallName>(name: Name, request: Request<Name>) => Promise<Reply<Name>>;

/** Its texts are plain, with the learner's own numbers in them. */
export interface Verdict {
  /** The master's, on the learner's data. */
  step: Step;
  answer: Answer | undefined;
  /** An open one is for the teacher to mark. */
  status: 'right' | 'wrong' | 'blank' | 'open';
  asked: string;
  given?: string;
  expected?: string;
  feedback?: string;
  explanation?: string;
  /** Why the app has left it to the teacher. */
  doubt?: string;
  /** For a number: the right one, and the learner's in the same unit. */
  numbers?: { key: number; given: number | undefined };
}

type Findings = Partial<Verdict> & Pick<Verdict, 'status'>;

const worded = (text: string | undefined, step: Step, values: Values): string | undefined =>
  text ? plainText(withNumbers(text, step, values)) : undefined;

export async function verdictOn(step: Step, saved: Answer | undefined, ask: Ask): Promise<Verdict> {
  const answer = saved?.kind === kindOf(step) ? saved : undefined;
  const { question, task, explain, title } = step;
  const verdict = { step, answer, asked: title, given: rawTextOf(answer) };
  try {
    const values = await ask('stepNumbers', step);
    verdict.asked = worded(question?.ask ?? task?.do, step, values) ?? title;
    if (!question) return { ...verdict, ...(await onState(step, answer, ask)) };
    return {
      ...verdict,
      explanation: worded(explain, step, values),
      ...onQuestion(step, question, answer, values),
    };
  } catch (error) {
    return {
      ...verdict,
      status: 'open',
      doubt: t('marking.doubt.failed', { cause: (error as Error).message }),
    };
  }
}

function rawTextOf(answer: Answer | undefined): string | undefined {
  if (answer?.kind === 'number') return shortFigure(answer.value, 15);
  return answer?.kind === 'sentences' ? answer.text.trim() : undefined;
}

function onQuestion(step: Step, question: Question, answer: Answer | undefined, values: Values): Findings {
  const { options, sentences } = question;
  if (sentences) return { status: answer ? 'open' : 'blank' };
  function marked(given: number | undefined): Findings {
    if (given === undefined) return { status: 'blank' };
    const { isRight, feedback } = mark(question, given, values);
    return { status: isRight ? 'right' : 'wrong', feedback: worded(feedback, step, values) };
  }

  if (options) {
    const token = answer?.kind === 'choice' && answer.option;
    const index = options.findIndex(({ id }) => optionToken(step.id, id) === token);
    return {
      ...marked(index < 0 ? undefined : index),
      given: worded(options[index]?.text, step, values),
      expected: worded(options[rightOption(options, values)].text, step, values),
    };
  }
  const key = amountOf(question.answer ?? 0, values);
  if (!Number.isFinite(key)) return { status: 'open', doubt: t('marking.doubt.noKey') };
  const isShare =
    typeof question.answer === 'string' && METRICS[quantityOf(step, question.answer).measure] === 'share';
  const typed = answer?.kind === 'number' ? answer.value : undefined;
  // The screen shows a share as a percentage, so either is taken.
  const isPercentage = isShare && typed !== undefined && Math.abs(typed / 100 - key) < Math.abs(typed - key);
  const given = isPercentage ? Number((typed / 100).toPrecision(12)) : typed;
  const tolerance = toleranceAt(key, question);
  const expected = t(tolerance > 0 ? 'marking.within' : 'marking.exactly', {
    answer: shortFigure(key, tolerance > 0 ? 4 : 15),
    tolerance: shortFigure(tolerance, 2),
  });
  return { ...marked(given), expected, numbers: { key, given } };
}

/** A lab that was left alone is checked too: a learner's data may meet the goals from the start. */
async function onState(step: Step, answer: Answer | undefined, ask: Ask): Promise<Findings> {
  const experiment: Experiment = answer?.kind === 'state' ? withinReach(step, answer.experiment) : step.start;
  const { shortfall, values } = await ask('checkTask', { step, experiment });
  if (shortfall === null)
    return { status: 'right', given: t('marking.goalsMet'), explanation: worded(step.explain, step, values) };
  const missed = {
    given: answer && t('marking.goalsMissed'),
    feedback: answer && worded(shortfall, step, values),
  };
  return ask('workStep', step).then(
    (): Findings => ({ ...missed, status: answer ? 'wrong' : 'blank' }),
    ({ message: cause }: Error) => ({
      ...missed,
      status: 'open',
      doubt: t('marking.doubt.unreachable', { cause }),
    }),
  );
}

import { t } from '../text.ts';
import { amountOf, holds, type Values } from './lesson.ts';
import type { Option, Question } from './schema.ts';

/** Enough for working with figures that were rounded to three digits. */
const USUAL_TOLERANCE = 0.02;

export interface Mark {
  isRight: boolean;
  /** May hold placeholders. */
  feedback: string | undefined;
}

/** How far a typed number may be from `amount`, and still be taken for it. */
export const toleranceAt = (amount: number, { within }: Question): number =>
  within ?? USUAL_TOLERANCE * Math.abs(amount);

/** The index of the first option whose condition holds, or else of the one that is marked right. */
export function rightOption(options: readonly Option[], values: Values): number {
  const index = options.findIndex(({ rightWhen }) => rightWhen && holds(rightWhen, values));
  return index < 0 ? options.findIndex(({ right }) => right) : index;
}

/** `given` is the index of an option, or the number that was typed. */
export function mark(question: Question, given: number, values: Values): Mark {
  const { options, answer = 0, slips } = question;
  if (options) return { isRight: given === rightOption(options, values), feedback: options[given].feedback };

  const right = amountOf(answer, values);
  const isNear = (amount: number, typed = given): boolean =>
    Math.abs(typed - amount) <= toleranceAt(amount, question);
  const wrong = (feedback: string): Mark => ({ isRight: false, feedback });

  if (isNear(right)) return { isRight: true, feedback: undefined };
  // A slip can be far larger than the answer, and its rounding error with it.
  const slip = slips.find((known) => {
    const amount = amountOf(known.answer, values);
    return isNear(amount) || Math.abs(given - amount) <= USUAL_TOLERANCE * Math.abs(amount);
  });
  if (slip) return wrong(slip.feedback);
  if (isNear(right, -given)) return wrong(t('lessons.mark.sign'));
  if ([1e-3, 0.01, 0.1, 10, 100, 1e3].some((factor) => isNear(right, given * factor)))
    return wrong(t('lessons.mark.decimalPoint'));
  return wrong(t(given > right ? 'lessons.mark.high' : 'lessons.mark.low'));
}

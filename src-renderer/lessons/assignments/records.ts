// Keeps a learner's answers to an assignment in their work.
import { toHex } from '@exodus/bytes/hex.js';
import { basisOf } from '#contract/lessons/copy.ts';
import { kindOf } from '#contract/lessons/lesson.ts';
import { nameKey } from '#contract/lessons/names.ts';
import { tableOf } from '#contract/lessons/needs.ts';
import {
  answerTo,
  LATEST_TIME,
  type Answer,
  type AssignmentRecord,
  type Sitting,
} from '#contract/lessons/sitting.ts';
import { t } from '#contract/text.ts';
import { work } from '#renderer/files/work.svelte.ts';
import { messages } from '#renderer/state/messages.svelte.ts';
import { entriesOf, type Entry } from '../library.ts';
import { putRecord, recordOf } from '../progress.ts';
import { trialOf } from '../trial.svelte.ts';

export const sittingOf = (entry: Entry): Sitting | undefined => recordOf(entry)?.assignment?.sitting;

/** True until an assignment is begun, and while the File menu has another person's name. */
export function needsName(entry: Entry): boolean {
  if (!entry.lesson.assignment || trialOf(entry)) return false;
  const [begunAs, present] = [sittingOf(entry)?.learner, nameKey(work.parts.learner)];
  return begunAs === undefined || (present !== '' && present !== nameKey(begunAs));
}

function keep(entry: Entry, changes: AssignmentRecord): void {
  const { id, title, source, lesson } = entry;
  const assignment = { ...recordOf(entry)?.assignment, ...changes };
  const steps = lesson.steps.map((step) => ({
    id: step.id,
    title: step.title,
    first: null,
    isDone: answerTo(step.id, assignment.sitting) !== undefined,
  }));
  putRecord(entry, { id, title, source, steps, assignment });
}

export function amendSitting(entry: Entry, changes: Partial<Sitting>): void {
  const sitting = sittingOf(entry);
  if (!sitting) return;
  const changedAt = Math.min(Math.max(Date.now(), sitting.changedAt + 1), LATEST_TIME);
  keep(entry, { sitting: { ...sitting, ...changes, changedAt } });
}

/** Any answers that were given under another name go, as they belong to other data. */
export function begin(entry: Entry, learner: string): void {
  const id = toHex(crypto.getRandomValues(new Uint8Array(8)));
  keep(entry, { sitting: { id, learner, changedAt: Date.now(), isHandedIn: false, answers: [] } });
}

export function keepAnswer(entry: Entry, stepId: string, answer: Answer | undefined): void {
  const sitting = sittingOf(entry);
  if (!sitting || sitting.isHandedIn) return;
  if (JSON.stringify(answer) === JSON.stringify(answerTo(stepId, sitting))) return;
  const others = sitting.answers.filter(({ step }) => step !== stepId);
  amendSitting(entry, { answers: answer ? [...others, answer] : others });
}

/**
 * Takes in a learner's copy. A translation or a rewording keeps every answer. An edition that sets other questions can
 * be handed in again, and keeps the sentences and the answers to the rest.
 */
export function keepAssignment(entry: Entry): void {
  const { lesson } = entry;
  const before =
    entriesOf(work.parts.lessons)
      .find(({ id }) => id === entry.id)
      ?.lesson.steps.map(basisOf) ?? [];
  const source = lesson.steps.map(({ start }) => start.table.source).find((table) => table.kind === 'file');
  const hash = tableOf(lesson);
  keep(entry, { table: hash === undefined ? undefined : { hash, name: source?.name ?? lesson.title } });

  const sitting = sittingOf(entry);
  if (!sitting) return;
  const changed = lesson.steps.filter((step) => !before.includes(basisOf(step)));
  const answers = lesson.steps.flatMap((step) => {
    const answer = answerTo(step.id, sitting);
    const stands = answer?.kind === kindOf(step) && (answer.kind === 'sentences' || !changed.includes(step));
    return stands ? answer : [];
  });
  amendSitting(entry, { answers, isHandedIn: sitting.isHandedIn && changed.length === 0 });
  if (changed.length > 0)
    messages.warn(
      t('assignment.newEdition', { numbers: changed.map((step) => lesson.steps.indexOf(step) + 1) }),
    );
}

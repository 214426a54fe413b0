// From a folder of files to the learners who handed them in.
import { group } from 'd3-array';
import { playOf, type Play } from '#contract/challenge/plays.ts';
import { fingerprint } from '#contract/fingerprint.ts';
import type { LessonRecord, StepRecord } from '#contract/lessons/answers.ts';
import { readSavedFile, readWork } from '#contract/saved/format.ts';
import { alphabetical, t } from '#contract/text.ts';
import { pathOf, readFolder, type LeftOut } from './folder.ts';

export interface Learner {
  /** Empty if they gave none. */
  name: string;
  files: string[];
  lessons: LessonRecord[];
  plays: Play[];
  /** What the teacher should know of a file whose answers could be read. */
  problems: string[];
}

export interface HandIns extends LeftOut {
  learners: Learner[];
}

async function learnerIn(file: File): Promise<Learner> {
  const { learner, lessons, plays = [] } = await readWork(file);
  const problems = await readSavedFile(file).then(
    () => [],
    ({ message }: Error) => [t('class.willNotOpen', { file: pathOf(file), cause: message })],
  );
  return { name: learner.trim(), files: [pathOf(file)], lessons, plays, problems };
}

export async function readHandIns(folder: readonly File[]): Promise<HandIns> {
  const { read: learners, unread, others } = await readFolder(folder, learnerIn);
  const sameName = group(learners, (learner) => nameKey(learner.name) || learner);
  const label = ({ name, files }: Learner): string => name || files[0];
  return {
    learners: [...sameName.values()].flatMap(joinNamesakes).sort((a, b) => alphabetical(label(a), label(b))),
    unread,
    others,
  };
}

const nameKey = (name: string): string => name.normalize().toLowerCase().replace(/\s+/g, ' ');

/** A first answer never changes, nor does a commit. So files of one name are one learner's, unless those differ. */
function joinNamesakes(namesakes: Learner[]): Learner[] {
  const people: Learner[] = [];
  for (const next of namesakes) {
    const place = people.findIndex((person) => agree(person, next) && commitAlike(person, next));
    if (place < 0) people.push(next);
    else people[place] = joined(people[place], next);
  }
  if (people.length === 1) return people;
  const doubt = t('class.namesake');
  return people.map((person) => ({ ...person, problems: [...person.problems, doubt] }));
}

function agree(a: Learner, b: Learner): boolean {
  return a.lessons.every((lesson) =>
    lesson.steps.every(({ id, first }) => {
      const other = withId(id, withId(lesson.id, b.lessons)?.steps)?.first;
      return !first || !other || (first.option ?? first.answer) === (other.option ?? other.answer);
    }),
  );
}

const commitAlike = (a: Learner, b: Learner): boolean =>
  a.plays.every((play) => fingerprint((playOf(b.plays, play) ?? play).setting) === fingerprint(play.setting));

function joined(a: Learner, b: Learner): Learner {
  const joinSteps = (one: StepRecord, other: StepRecord): StepRecord => ({
    ...one,
    first: one.first ?? other.first,
    isDone: one.isDone || other.isDone,
  });
  return {
    name: a.name,
    files: [...a.files, ...b.files],
    lessons: union(a.lessons, b.lessons, (one, other) => ({
      ...one,
      steps: union(one.steps, other.steps, joinSteps),
    })),
    plays: [...a.plays, ...b.plays.filter((play) => !playOf(a.plays, play))],
    problems: [...a.problems, ...b.problems],
  };
}

const withId = <Item extends { id: string }>(id: string, items: Item[] = []): Item | undefined =>
  items.find((item) => item.id === id);

const union = <Item extends { id: string }>(a: Item[], b: Item[], join: (a: Item, b: Item) => Item): Item[] =>
  [...group([...a, ...b], ({ id }) => id).values()].map((same) =>
    same.reduce((all, next) => join(all, next)),
  );

// From a folder to one hand-in for each learner, with what the files themselves show of copying.
import { greatest, group, groups } from 'd3-array';
import { fingerprint } from '#contract/fingerprint.ts';
import type { Lesson } from '#contract/lessons/lesson.ts';
import { nameKey } from '#contract/lessons/names.ts';
import type { Sitting } from '#contract/lessons/sitting.ts';
import { readWork } from '#contract/saved/format.ts';
import { alphabetical, message, t, type Message } from '#contract/text.ts';
import { pathOf, readFolder, type LeftOut } from '../../teacher/folder.ts';

interface Save {
  file: string;
  /** As in the File menu. */
  name: string;
  sitting: Sitting;
  /** The learner's copy that they answered. */
  source: string;
}

export interface HandIn extends Save {
  /** The name whose data it is marked on. */
  dataName: string;
  /** Earlier saves of the same work. */
  olderFiles: string[];
  /** Signs of copying. */
  flags: Message[];
  /** Anything else that the teacher should know. */
  notes: Message[];
}

/** An error's message says why the file is no hand-in for this assignment. */
async function saveIn(file: File, master: Lesson): Promise<Save> {
  const { learner, lessons } = await readWork(file);
  const begun = lessons.filter(({ assignment }) => assignment?.sitting);
  const { source, assignment } = begun.find(({ id }) => id === `own-${master.id}`) ?? {};
  if (!assignment?.sitting) {
    const titles = begun.map(({ title }) => title);
    throw new Error(titles.length > 0 ? t('marking.otherAssignment', { titles }) : t('marking.notBegun'));
  }
  const { sitting } = assignment;
  const name = (nameKey(learner) ? learner : sitting.learner).trim();
  return { file: pathOf(file), name, sitting, source: source ?? '' };
}

export async function collect(
  folder: readonly File[],
  master: Lesson,
  onFile: () => void,
): Promise<LeftOut & { handIns: HandIn[] }> {
  const { read, ...leftOut } = await readFolder(folder, (file) => saveIn(file, master).finally(onFile));
  const handIns = groups(read, ({ name, sitting }) => `${nameKey(name)} ${sitting.id}`)
    .map(([, saves]) => newestOf(saves))
    .sort((a, b) => alphabetical(a.name, b.name) || b.sitting.changedAt - a.sitting.changedAt);
  const byName = group(handIns, ({ name }) => nameKey(name));
  const bySitting = group(handIns, ({ sitting }) => sitting.id);

  for (const handIn of handIns) {
    const { name, sitting, flags, notes } = handIn;
    const sharers = bySitting.get(sitting.id)?.filter((other) => other !== handIn) ?? [];
    if (nameKey(sitting.learner) !== nameKey(name)) {
      // With nobody else of that name, it is most likely the same person, who has since corrected their name.
      const isTaken = byName.has(nameKey(sitting.learner));
      if (isTaken) handIn.dataName = name;
      flags.push(
        message(isTaken ? 'marking.flag.takenOver' : 'marking.flag.renamed', { name: sitting.learner }),
      );
    } else if (sharers.length > 0) {
      flags.push(message('marking.flag.sameStart', { names: sharers.map((other) => other.name) }));
    }
    if (Number(byName.get(nameKey(name))?.length) > 1) notes.push(message('marking.note.namesake'));
    if (!sitting.isHandedIn) notes.push(message('marking.note.notHandedIn'));
  }
  return { handIns, ...leftOut };
}

/** By the time in the work itself, since a course site or a USB stick changes that of a file. */
function newestOf(saves: Save[]): HandIn {
  const isOwnFile = ({ file, name }: Save): boolean => nameKey(file).includes(nameKey(name));
  const newest = greatest(saves, (save) => save.sitting.changedAt + Number(isOwnFile(save)) / 2) ?? saves[0];
  // A second download, such as "Ada (1)", is no sign of anything. The same work as "Ben" is.
  const flags = groups(saves, ({ sitting }) => fingerprint(sitting))
    .filter(([, same]) => same.length > 1 && !same.every(isOwnFile))
    .map(([, same]) => message('marking.flag.identical', { files: same.map(({ file }) => file) }));
  const olderFiles = saves.filter((save) => save !== newest).map(({ file }) => file);
  return { ...newest, dataName: newest.sitting.learner, olderFiles, flags, notes: [] };
}

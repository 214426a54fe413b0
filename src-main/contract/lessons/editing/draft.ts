// A lesson or a master while it is being edited. Edits are made to the file's YAML document, so whatever they do not
// touch stays as it was written, comments included.
import * as v from 'valibot';
import { Document, isCollection, type YAMLSeq } from 'yaml';
import { ExperimentSchema, OPENING_EXPERIMENT, type Experiment } from '../../experiment.ts';
import { attachmentsOf } from '../../saved/work.ts';
import { withoutTable, withTableOf } from '../carried-table.ts';
import { changesBetween, isSame, withChanges, type Changes } from '../changes.ts';
import { mentionsIn, type Path } from '../lesson.ts';
import { readLesson } from '../read.ts';
import { LessonFileSchema, type LessonFile, type WrittenStep } from '../schema.ts';
import { parseYaml } from '../yaml.ts';
import { labOf } from './from-lab.ts';

/** `base` with changes, which may have been written by hand. Undefined if that is no experiment. */
export function experimentOf(base: Experiment, changes: Changes = {}): Experiment | undefined {
  const { success, output } = v.safeParse(ExperimentSchema, withChanges(base, changes));
  return success ? output : undefined;
}

/** These are short, and read best on one line. */
const ON_ONE_LINE: unknown[] = ['setup', 'controls', 'at', 'set', 'has', 'of', 'rightWhen', 'solution'];

/** An edit gives a new draft. Its words may be unfinished, but its shape is always that of the schema. */
export class Draft {
  /** With the schema's defaults, and its words as they were typed. */
  readonly file: LessonFile;
  /** Each step's whole set-up. */
  readonly starts: Experiment[] = [];
  readonly #yaml: Document;
  /** A text that has the table's line, if there is one. */
  readonly table: string;
  #text: string | undefined;

  private constructor(yaml: Document, table: string, starts?: Experiment[]) {
    [this.#yaml, this.table] = [yaml, table];
    const { typed, output } = v.safeParse(LessonFileSchema, yaml.toJS());
    if (!typed) throw new Error('A draft must keep the shape of a lesson file.');
    this.file = output;
    if (starts) this.starts = starts;
    else
      for (const { setup } of output.steps)
        this.starts.push(
          v.parse(ExperimentSchema, withChanges(this.starts.at(-1) ?? OPENING_EXPERIMENT, setup ?? {})),
        );
  }

  static of(file: object): Draft {
    return new Draft(new Document(file), '');
  }

  /** Takes an unfinished file too. One that the fields could not show is refused as `readLesson` refuses it. */
  static read(text: string): Draft {
    try {
      const yaml = parseYaml(withoutTable(text));
      if (yaml.errors.length > 0) readLesson(text);
      const draft = new Draft(yaml, withTableOf(text, ''));
      draft.#text = text;
      return draft;
    } catch (error) {
      readLesson(text);
      throw error;
    }
  }

  get isAssignment(): boolean {
    return this.file.assignment !== undefined;
  }

  /** Of the tables that its steps use. A file can carry one. */
  get tableHashes(): string[] {
    return [...new Set(this.starts.flatMap(attachmentsOf))];
  }

  /** The whole file. */
  get text(): string {
    return (this.#text ??= withTableOf(
      this.tableHashes.length > 0 ? this.table : '',
      this.#yaml.toString({ lineWidth: 0 }),
    ));
  }

  /** The text at `path`, with any spaces at its ends. */
  wordsAt(path: Path): string {
    return String(this.#yaml.getIn(path) ?? '');
  }

  /** Undefined takes the words away. A number that they no longer quote stays, as its name may be half typed. */
  withWords(path: Path, words: string | undefined): Draft {
    return new Draft(this.#edited([[path, words]]), this.table, this.starts);
  }

  /** Undefined takes a value away. So goes each named number that nothing mentions any longer. */
  with(...edits: Edit[]): Draft {
    const draft = new Draft(this.#edited(edits), this.table, this.starts);
    const orphans = draft.file.steps.flatMap((step, index): Edit[] => {
      const [was, now] = [this.file.steps[index], step].map(namesMentioned);
      const names = Object.keys(step.numbers);
      const unused = names.filter((name) => was.includes(name) && !now.includes(name));
      if (unused.length > 0 && unused.length === names.length)
        return [[['steps', index, 'numbers'], undefined]];
      return unused.map((name) => [['steps', index, 'numbers', name], undefined]);
    });
    return orphans.length > 0 ? draft.with(...orphans) : draft;
  }

  withTable(table: string): Draft {
    return new Draft(this.#yaml, table, this.starts);
  }

  withStep(index: number, step: object, lab: Experiment): Draft {
    return this.#rearranged((steps, yaml) =>
      steps.splice(index, 0, { node: nodeOf(yaml, step), start: lab }),
    );
  }

  withoutStep(index: number): Draft {
    return this.#rearranged((steps) => steps.splice(index, 1));
  }

  withStepMoved(from: number, to: number): Draft {
    return this.#rearranged((steps) => steps.splice(to, 0, ...steps.splice(from, 1)));
  }

  withStart(index: number, lab: Experiment): Draft {
    return this.#rearranged((steps) => (steps[index].start = lab));
  }

  #edited(edits: Edit[]): Document {
    const yaml = this.#yaml.clone();
    for (const [path, value] of edits) put(yaml, path, value);
    return yaml;
  }

  /** A set-up is written as changes to the one before, so those that would now give another lab are written again. */
  #rearranged(rearrange: (steps: Placed[], yaml: Document) => unknown): Draft {
    const yaml = this.#yaml.clone();
    const list = yaml.get('steps') as YAMLSeq;
    const steps: Placed[] = list.items.map((node, index) => ({
      node,
      start: this.starts[index],
      was: this.file.steps[index],
    }));
    rearrange(steps, yaml);
    list.items = steps.map(({ node }) => node);
    list.flow = false;

    let before = OPENING_EXPERIMENT;
    for (const [index, { start, was }] of steps.entries()) {
      const isUnchanged = this.starts.includes(start);
      const partOf = was && isUnchanged && leavesLab(was) ? (whole: Experiment) => whole : labOf;
      const asWritten = experimentOf(before, was?.setup);
      if (was && asWritten && isSame(partOf(asWritten), partOf(start))) {
        before = asWritten;
      } else {
        const wanted = { ...before, ...partOf(start) };
        const changes = changesBetween(before, wanted);
        put(yaml, ['steps', index, 'setup'], Object.keys(changes).length > 0 ? changes : undefined);
        before = wanted;
      }
    }
    return new Draft(yaml, this.table);
  }
}

/** A step's place in the document, the lab that it should start from, and how it was written, unless it is new. */
interface Placed {
  node: unknown;
  start: Experiment;
  was?: WrittenStep;
}

export type Edit = [path: Path, value: unknown];

const namesMentioned = ({ say, question, task, explain }: WrittenStep): string[] =>
  mentionsIn({ say, question, task, explain }).map(({ name }) => name);

/** Only such a step depends on how the other labs are set. */
const leavesLab = ({ controls, numbers }: WrittenStep): boolean =>
  controls.includes('labs') || Object.values(numbers).some(({ at }) => typeof at === 'object' && 'lab' in at);

const nodeOf = (yaml: Document, value: unknown, flow = false): unknown =>
  yaml.createNode(value, { aliasDuplicateObjects: false, flow });

function put(yaml: Document, path: Path, value: unknown): void {
  if (value === undefined) return void (yaml.hasIn(path) && yaml.deleteIn(path));
  const isFlow = ON_ONE_LINE.includes(path.at(-1)) || path.at(-2) === 'numbers';
  yaml.setIn(path, typeof value === 'object' ? nodeOf(yaml, value, isFlow) : value);
  // An empty list is written [], and would keep that style as it grew.
  const holder = yaml.getIn(path.slice(0, -1));
  if (typeof path.at(-1) === 'number' && isCollection(holder) && holder.items.length === 1)
    holder.flow = false;
}

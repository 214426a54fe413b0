import { isMap, isNode, isScalar, LineCounter, visit, type Document, type YAMLError } from 'yaml';
import { checkSize, Refusal } from '../files.ts';
import { message, type Message, type MessageId } from '../text.ts';
import { LESSON_FILE } from './answers.ts';
import { withoutTable } from './carried-table.ts';
import { isGroup } from './changes.ts';
import { clipped } from '../clipped.ts';
import { checked, Fault } from './fault.ts';
import type { Lesson, Path } from './lesson.ts';
import { resolveLesson } from './resolve.ts';
import { LessonFileSchema } from './schema.ts';
import { parseYaml } from './yaml.ts';

const SYNTAX_CAUSES: Partial<Record<YAMLError['code'], MessageId>> = {
  BAD_DQ_ESCAPE: 'lessonFile.yaml.backslash',
  BAD_INDENT: 'lessonFile.yaml.indent',
  BLOCK_AS_IMPLICIT_KEY: 'lessonFile.yaml.secondColon',
  DUPLICATE_KEY: 'lessonFile.yaml.twice',
  MISSING_CHAR: 'lessonFile.yaml.missingSign',
  MULTIPLE_DOCS: 'lessonFile.yaml.twoLessons',
  RESOURCE_EXHAUSTION: 'lessonFile.yaml.tooDeep',
  TAB_AS_INDENT: 'lessonFile.yaml.tab',
  UNEXPECTED_TOKEN: 'lessonFile.yaml.sign',
};

/** The lesson in a file's text, or a refusal that names the place and the cause. Its `cause` is any `Fault`. */
export function readLesson(text: string): Lesson {
  const source = withoutTable(text);
  checkSize(source.length, LESSON_FILE);
  if (source.startsWith('{\\rtf')) throw new Refusal(message('lessonFile.richText'));
  const lineCounter = new LineCounter();
  function refusal(offset: number, cause: Message | string, place = ''): Refusal {
    const { line } = lineCounter.linePos(offset);
    return new Refusal(message(place ? 'lessonFile.atPlace' : 'lessonFile.atLine', { line, place, cause }));
  }

  const yaml = parseYaml(source, lineCounter);
  const [error] = [...yaml.errors, ...yaml.warnings];
  if (error) {
    const id = SYNTAX_CAUSES[error.code] ?? 'lessonFile.yaml.other';
    throw refusal(error.pos[0], { id, values: { cause: error.message } });
  }
  visit(yaml, {
    // An alias can repeat a part without end, and a line that starts with **bold** looks like one.
    Alias(_, { range }) {
      throw refusal(range?.[0] ?? 0, message('lessonFile.yaml.star'));
    },
    // YAML would silently cut "Move point #3" short.
    Scalar(_, { type, value, range }) {
      const end = range?.[1] ?? 0;
      if (type === 'PLAIN' && typeof value === 'string' && /^ #\S/.test(source.slice(end, end + 3)))
        throw refusal(end, message('lessonFile.yaml.hash'));
    },
  });

  const written: unknown = yaml.toJS();
  if (!isGroup(written) || !('steps' in written)) throw new Refusal(message('lessonFile.notALesson'));
  try {
    return resolveLesson(checked(LessonFileSchema, written, []));
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    throw Object.assign(refusal(offsetOf(yaml, fault.path), fault.message, placeName(fault.path)), {
      cause: fault,
    });
  }
}

/** Where the path's last key is written, or else the nearest thing that holds it. */
function offsetOf(yaml: Document, path: Path): number {
  if (path.length === 0) return 0;
  const holder = yaml.getIn(path.slice(0, -1), true);
  const node = isMap(holder)
    ? holder.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
    : yaml.getIn(path, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(yaml, path.slice(0, -1));
}

/** Such as "step 2, question, option 3". */
function placeName(path: Path): string {
  return path
    .map((key) => (typeof key === 'number' ? `#${key + 1}` : clipped(key)))
    .join(', ')
    .replace(/s?, #/g, ' ');
}

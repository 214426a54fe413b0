import { ensureString } from 'ensure-string';
import { checkSize, MEGABYTE, Refusal } from '#contract/files.ts';
import { DRAFT_KEY } from '#contract/host.ts';
import { withoutTable } from '#contract/lessons/carried-table.ts';
import { Draft, type Edit } from '#contract/lessons/editing/draft.ts';
import { newId } from '#contract/lessons/editing/parts.ts';
import type { Path } from '#contract/lessons/lesson.ts';
import { message, t } from '#contract/text.ts';
import { work } from '#renderer/files/work.svelte.ts';
import { dock } from '../dock.svelte.ts';
import { shelf } from './shelf.svelte.ts';

const MOST_UNDO_STEPS = 100;
/** Checks wait for a pause in typing. */
const PAUSE_MS = 300;
/** A draft may outgrow a lesson file, and must still open so that it can be cut down. */
const DRAFT_FILE = { extensions: [], mostBytes: MEGABYTE / 2 };

/** One draft, open in the editor. */
export class Editing {
  draft: Draft;
  /** The draft as of the last pause in typing. */
  settled: Draft;
  /** The step whose fields are shown. */
  selected = $state<number>();
  /** Once the teacher has tried to use the draft, a blank field is marked as a fault. */
  isStrict = $state(false);
  /** Whom an assignment is tried as. */
  learner = $state(t('editor.try.example'));
  past = $state.raw<{ draft: Draft; selected: number | undefined }[]>([]);

  readonly #key: string;
  /** Typing in one field is one undo step. */
  #typingAt: string | undefined;
  #timer: number | undefined;

  constructor(draft: Draft, key = newId(DRAFT_KEY.slice(0, -1))) {
    this.draft = $state.raw(draft);
    this.settled = $state.raw(draft);
    this.#key = key;
  }

  change(draft: Draft): void {
    this.#remember();
    this.#typingAt = undefined;
    this.#take(draft);
    this.settle();
  }

  set(...edits: Edit[]): void {
    this.change(this.draft.with(...edits));
  }

  type(path: Path, words: string | undefined): void {
    if (this.#typingAt !== path.join()) this.#remember();
    this.#typingAt = path.join();
    this.#take(this.draft.withWords(path, words));
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.settle(), PAUSE_MS);
  }

  settle(): void {
    this.settled = this.draft;
  }

  undo(): void {
    const last = this.past.at(-1);
    if (!last) return;
    this.past = this.past.slice(0, -1);
    this.#typingAt = undefined;
    this.selected = last.selected;
    this.#take(last.draft);
    this.settle();
  }

  #remember(): void {
    this.past = [...this.past, { draft: this.draft, selected: this.selected }].slice(-MOST_UNDO_STEPS);
  }

  #take(draft: Draft): void {
    this.draft = draft;
    shelf.keep(this.#key, draft);
  }
}

/** Without a draft, the editor lists them. */
class Editor {
  editing = $state.raw<Editing>();

  /** It joins the drafts at its first edit. Any other draft stays among them. */
  begin(draft: Draft, key?: string): void {
    work.returnToFreePlay();
    this.editing = new Editing(draft, key);
    dock.isOpen = dock.isEditing = true;
  }

  open(text: string): void {
    checkSize(withoutTable(text).length, DRAFT_FILE);
    const draft = Draft.read(text);
    if (draft.file.assignment === 'copy') throw new Refusal(message('editor.isCopy'));
    this.begin(draft);
  }

  async openFile(file: File, signal: AbortSignal): Promise<void> {
    const text = ensureString(await file.arrayBuffer());
    signal.throwIfAborted();
    this.open(text);
  }

  async resume(key: string): Promise<void> {
    this.begin(Draft.read(await shelf.textOf(key)), key);
  }
}

export const editor = new Editor();

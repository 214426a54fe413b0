import type { Experiment } from '#contract/experiment.ts';
import { LONGEST_WORDING, type StepRecord } from '#contract/lessons/answers.ts';
import type { Step } from '#contract/lessons/lesson.ts';
import { mark, type Mark } from '#contract/lessons/marking.ts';
import type { Question } from '#contract/lessons/schema.ts';
import { controls } from '#renderer/state/controls.svelte.ts';
import { session } from '#renderer/state/session.svelte.ts';
import { worker } from '#renderer/state/worker.ts';
import { shortFigure } from '#renderer/ui/format.ts';
import { lookUp } from './glossary/look-up.svelte.ts';
import type { Entry } from './library.ts';
import { keepRecord, stepRecordOf } from './progress.ts';
import { refusedEntry } from './refused-entry.ts';
import { DISPLAYS, Visit } from './visit.svelte.ts';
import { plainText, withNumbers } from './wording.ts';

export interface Given {
  /** An option's index, or a typed number. */
  value: number;
  text: string;
  isRight: boolean;
  feedback: string | undefined;
}

interface Remark {
  text: string;
  of: Experiment;
}

/** Worded as it is shown, since the language may change. */
const remarkOn = (of: Experiment, words: () => string): Remark => ({
  of,
  get text() {
    return words();
  },
});

/** One go at a step: predict, try it, put a wrong prediction right, and read why. */
export class Attempt extends Visit {
  phase = $state<'predict' | 'try' | 'answer' | 'done'>('answer');
  answers = $state.raw<Given[]>([]);
  /** Why the task did not pass, and the experiment of which that was true. */
  shortfall = $state.raw<Remark>();
  isChecking = $state(false);
  /** With the experiment that its numbers come from. */
  explanation = $state.raw<Remark>();

  constructor(entry: Entry, step: Step) {
    super(entry, step);
    if (step.task) this.phase = step.question ? 'predict' : 'try';
    this.restart();
  }

  answer(question: Question, value: number): void {
    const marked = (): Mark => mark(question, value, this.values ?? {});
    const worded = (text: string): string => this.worded(text);
    const { isRight } = marked();
    const option = question.options?.[value];
    const given: Given = {
      value,
      isRight,
      get text() {
        return plainText(worded(option?.text ?? shortFigure(value, 15)));
      },
      get feedback() {
        const { feedback } = marked();
        return feedback && worded(feedback);
      },
    };
    this.answers = [...this.answers, given];
    const asked = plainText(this.worded(question.ask)).slice(0, LONGEST_WORDING);
    const first = {
      question: asked,
      // A number is saved with a point, so that a class's answers can be compared whatever their languages.
      answer: option ? given.text.slice(0, LONGEST_WORDING) : given.text.replace(',', '.'),
      isRight,
      option: option?.id ?? null,
    };
    this.#record((record) => ({ ...record, first: record.first ?? first }));

    if (this.phase === 'predict') {
      this.phase = 'try';
    } else if (isRight) {
      this.explanation ??= remarkOn(this.step.start, () => this.worded(this.step.explain));
      this.#finish();
    }
    this.#showControls();
  }

  async check(): Promise<void> {
    if (this.phase !== 'try' || this.isChecking) return;
    const { step } = this;
    const { experiment } = session;
    this.isChecking = true;
    this.shortfall = undefined;
    try {
      const { shortfall, values } = await worker.ask('checkTask', { step, experiment });
      if (shortfall !== null) {
        const goal = step.task?.goals.find(({ otherwise }) => otherwise === shortfall);
        const refused = refusedEntry();
        this.shortfall = remarkOn(
          experiment,
          () => refused ?? withNumbers(goal?.otherwise ?? shortfall, step, values),
        );
      } else {
        this.explanation = remarkOn(experiment, () => withNumbers(step.explain, step, values));
        if (this.answers.at(0)?.isRight === false) this.phase = 'answer';
        else this.#finish();
      }
    } catch (refusal) {
      this.shortfall = { text: (refusal as Error).message, of: experiment };
    }
    this.isChecking = false;
  }

  /** Puts the lab back as the step began. A prediction stands. */
  restart(): void {
    this.shortfall = undefined;
    this.show(this.step.start);
    this.#showControls();
  }

  #showControls(): void {
    controls.only = this.step.controls.filter((name) => this.phase !== 'predict' || DISPLAYS.includes(name));
    const unanswered = this.answers.length === 0 ? this.step.question : undefined;
    controls.isPanelHidden = unanswered?.hidePanel ?? false;
    lookUp.areNotesHidden = unanswered !== undefined;
  }

  #finish(): void {
    this.phase = 'done';
    this.#record((record) => ({ ...record, isDone: true }));
  }

  #record(change: (record: StepRecord) => StepRecord): void {
    if (!this.isAbandoned) keepRecord(this.entry, change(stepRecordOf(this.entry, this.step)));
  }
}

import type { Experiment } from '#contract/experiment.ts';
import { LONGEST_WORDING, type StepRecord } from '#contract/lessons/answers.ts';
import type { Step } from '#contract/lessons/lesson.ts';
import { mark } from '#contract/lessons/marking.ts';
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

/** One go at a step: predict, try it, put a wrong prediction right, and read why. */
export class Attempt extends Visit {
  phase = $state<'predict' | 'try' | 'answer' | 'done'>('answer');
  answers = $state.raw<Given[]>([]);
  /** Why the task did not pass, and the experiment of which that was true. */
  shortfall = $state.raw<{ text: string; of: Experiment }>();
  isChecking = $state(false);
  /** With the experiment that its numbers come from. */
  explanation = $state.raw<{ text: string; of: Experiment }>();

  constructor(entry: Entry, step: Step) {
    super(entry, step);
    if (step.task) this.phase = step.question ? 'predict' : 'try';
    this.restart();
  }

  answer(question: Question, value: number): void {
    const { isRight, feedback } = mark(question, value, this.values ?? {});
    const option = question.options?.[value];
    const text = plainText(this.worded(option?.text ?? shortFigure(value, 15)));
    this.answers = [...this.answers, { value, text, isRight, feedback: feedback && this.worded(feedback) }];
    const asked = plainText(this.worded(question.ask)).slice(0, LONGEST_WORDING);
    const first = {
      question: asked,
      answer: text.slice(0, LONGEST_WORDING),
      isRight,
      option: option?.id ?? null,
    };
    this.#record((record) => ({ ...record, first: record.first ?? first }));

    if (this.phase === 'predict') {
      this.phase = 'try';
    } else if (isRight) {
      this.explanation ??= { text: this.worded(this.step.explain), of: this.step.start };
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
        this.shortfall = { text: refusedEntry() ?? withNumbers(shortfall, step, values), of: experiment };
      } else {
        this.explanation = { text: withNumbers(step.explain, step, values), of: experiment };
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

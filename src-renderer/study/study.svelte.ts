import type { Loss, PathRequest, Subject } from '#contract/calls/study.ts';
import type { Choice } from '#contract/choice.ts';
import { penaltyOf, type Dial } from '#contract/dial.ts';
import { LambdaScale } from '#renderer/dial/lambda-scale.ts';
import { controls } from '#renderer/state/controls.svelte.ts';
import { held } from '#renderer/state/held.svelte.ts';
import { Query } from '#renderer/state/query.svelte.ts';
import { ShownFold } from './shown-fold.svelte.ts';
import { TestLock, type Tuning } from './test-lock.svelte.ts';

/** For the dial while there is nothing to fit. */
const IDLE_RANGE = { lambdaMin: 1e-12, lambdaMax: 100 };

/** What a lab tells the tools that it shares with other labs. */
export interface StudySetting extends Pick<Tuning, 'comparison'> {
  subject: Subject;
  dial: Dial;
  choice: Choice;
  loss: Loss;
  /** Whatever decides which test rows there are, and nothing else. */
  testRows: unknown;
  /** There is no validation set, and cross-validation stands in for it. */
  isCrossValidated?: boolean;
}

type Change = (changes: { dial: Dial } | { choice: Choice }) => void;

/** The dial's range, the diagnosis and the locked test of a lab that fits rows. */
export class Study {
  readonly #settingOf: () => StudySetting;
  readonly change: Change;
  readonly test: TestLock;

  readonly setting = $derived.by(() => this.#settingOf());
  readonly penalty = $derived(penaltyOf(this.setting.dial));
  readonly #shape = $derived({ subject: this.setting.subject, l1Ratio: this.penalty.l1Ratio });
  /** The subject at the dial's penalty, as most calls take it. */
  readonly current = $derived({ subject: this.setting.subject, penalty: this.penalty });

  readonly #heldShape = held(() => this.#shape);
  readonly #extent = new Query('extent', () => this.#heldShape.current);
  readonly extent = $derived(this.#extent.reply);
  readonly scale = $derived(new LambdaScale(this.extent?.range ?? IDLE_RANGE));
  readonly path: PathRequest | undefined = $derived(
    this.extent || this.#extent.problem ? { ...this.#shape, range: this.scale.range } : undefined,
  );

  /** Those of the cross-validation that stands in for a validation set, if one does. */
  readonly folds = $derived(this.setting.isCrossValidated ? this.setting.choice.folds : undefined);
  readonly crossValidated = new Query(
    'crossValidatedScores',
    () => (this.folds ? { ...this.current, folds: this.folds } : undefined),
    { isAside: true },
  );
  readonly diagnosis = new Query(
    'diagnosis',
    () => (controls.shows('diagnosis') ? { ...this.current, folds: this.folds } : undefined),
    { isAside: true },
  );
  readonly fold = new ShownFold(() => ({ ...this.current, choice: this.setting.choice }));

  constructor(settingOf: () => StudySetting, change: Change) {
    this.#settingOf = settingOf;
    this.change = change;
    this.test = new TestLock(() => ({
      ...this.current,
      testRows: this.setting.testRows,
      comparison: this.setting.comparison,
    }));
  }

  setLambda(lambda: number): void {
    if (controls.shows('lambda')) this.change({ dial: { ...this.setting.dial, lambda } });
  }

  setChoice(changes: Partial<Choice>): void {
    this.change({ choice: { ...this.setting.choice, ...changes } });
  }
}

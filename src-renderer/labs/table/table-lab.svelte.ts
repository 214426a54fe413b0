import type { TableFitRequest, TableSubject } from '#contract/calls/table.ts';
import { clipped } from '#contract/clipped.ts';
import { penaltyOf } from '#contract/dial.ts';
import { isClassifier } from '#contract/losses.ts';
import {
  isGenerated,
  openingScenario,
  testRowsOf,
  type Table,
  type TableData,
  type TableSource,
} from '#contract/table.ts';
import { t } from '#contract/text.ts';
import { Query } from '#renderer/state/query.svelte.ts';
import { session } from '#renderer/state/session.svelte.ts';
import { Study } from '#renderer/study/study.svelte.ts';

/** Past this many cells, scoring every row takes too long to do in each frame. */
const MANY_CELLS = 200_000;

/** The same for two sources whose answers can stand in for each other for a moment, as when a slider moves. */
function keyOf(source: TableSource): string {
  if (source.kind !== 'scenario' || !isGenerated(source))
    return JSON.stringify({ ...source, trainingSize: undefined });
  return JSON.stringify([source.settings.name, source.hasProducts]);
}

/** What the Table lab's views share. */
export class TableLab {
  readonly state = $derived(session.experiment.table);
  readonly source = $derived(this.state.source);
  readonly key = $derived(keyOf(this.source));
  readonly #seed = $derived(session.experiment.seed);
  readonly data: TableData = $derived({ seed: this.#seed, source: this.source });
  readonly #loss = $derived(this.state.loss);
  readonly isClassifier = $derived(isClassifier(this.#loss));
  readonly #standardise = $derived(this.state.standardise);
  readonly subject: TableSubject = $derived({
    lab: 'table',
    ...this.data,
    loss: this.#loss,
    standardise: this.#standardise,
  });
  readonly current: TableFitRequest = $derived({
    subject: this.subject,
    penalty: penaltyOf(this.state.dial),
  });
  readonly pinned: TableFitRequest | undefined = $derived.by(() => {
    if (!this.state.pinned) return undefined;
    const { dial, ...model } = this.state.pinned;
    return { subject: { ...this.subject, ...model }, penalty: penaltyOf(dial) };
  });

  readonly outlineQuery = new Query('tableOutline', () => this.data);
  readonly outline = $derived.by(() => {
    const { answer } = this.outlineQuery;
    return answer && keyOf(answer.request.source) === this.key ? answer.reply : undefined;
  });

  readonly fitQuery = new Query('tableFit', () => this.current);
  readonly fit = $derived(this.replyOf(this.fitQuery));

  readonly study = new Study(
    () => {
      const { dial, choice, loss, compare, panel } = this.state;
      const comparison = {
        settings: [choice, compare.rule, compare.size, dial.mix],
        isShown: panel === 'comparison' && compare.view === 'methods',
      };
      const isCrossValidated = this.outline?.sizes.validation === 0;
      const testRows = testRowsOf(this.data);
      return { subject: this.subject, dial, choice, loss, comparison, testRows, isCrossValidated };
    },
    (changes) => this.change(changes),
  );
  readonly isTestOpen = $derived(this.study.test.isOpen);

  readonly #isLarge = $derived(
    !this.outline || this.outline.sizes.training * this.outline.features.length > MANY_CELLS,
  );
  readonly scoresQuery = new Query('tableScores', () => ({ ...this.current, isTestOpen: this.isTestOpen }), {
    isAside: () => this.#isLarge,
  });
  readonly scores = $derived(this.replyOf(this.scoresQuery));
  /** Settings are never compared on the test set. */
  readonly pinnedScoresQuery = new Query(
    'tableScores',
    () => this.pinned && { ...this.pinned, isTestOpen: false },
  );
  readonly pinnedScores = $derived(this.replyOf(this.pinnedScoresQuery));
  readonly pinnedCrossValidated = new Query(
    'crossValidatedScores',
    () => (this.pinned && this.study.folds ? { ...this.pinned, folds: this.study.folds } : undefined),
    { isAside: true },
  );

  readonly stabilityQuery = new Query(
    'stability',
    () => (this.state.panel === 'survival' ? this.current : undefined),
    { isAside: true },
  );
  readonly stability = $derived(this.replyOf(this.stabilityQuery));

  /** The rows were made by one kind of model, and its weights say nothing of what another kind's should be. */
  readonly hasTruth = $derived(
    this.source.kind === 'scenario' &&
      this.outline?.trueWeights !== undefined &&
      this.#loss === openingScenario(this.source.settings).loss,
  );

  /** The classes, if each has its own weights. */
  readonly softmaxClasses = $derived(
    this.isClassifier && Number(this.outline?.classes?.length) > 2 ? this.outline?.classes : undefined,
  );
  /** One for each weight. */
  readonly names = $derived.by(() => {
    const features = this.outline?.features.map(({ name }) => name) ?? [];
    const ofClass = (name: string): string[] =>
      features.map((feature) => t('tableWeights.ofClass', { name: clipped(name, 12), feature }));
    return this.softmaxClasses?.flatMap(ofClass) ?? features;
  });
  /** The weight whose bar is hovered. */
  highlighted = $state<number>();
  /** The training rows, from 0, that the fold on show holds out. */
  readonly heldOut = $derived([...(this.study.fold.fit?.heldOut ?? [])]);

  /** An answer about the table before this one would be shown under this one's names. */
  replyOf<Reply>(query: {
    answer?: { request: { subject: TableSubject }; reply: Reply };
  }): Reply | undefined {
    const { answer } = query;
    const source = answer?.request.subject.source;
    return source && (source === this.source || keyOf(source) === this.key) ? answer.reply : undefined;
  }

  change(changes: Partial<Table>): void {
    session.changeLab('table', changes);
  }

  turnTo(view: Partial<Table>): void {
    session.turnTo('table', view);
  }

  pin(): void {
    const { loss, standardise, dial } = this.state;
    this.change({ pinned: { loss, standardise, dial } });
  }
}

import type { Subject } from '#contract/calls/study.ts';
import type { Measure, OpenedTest } from '#contract/choice.ts';
import type { Penalty } from '#contract/dial.ts';
import { fingerprint } from '#contract/fingerprint.ts';
import { session } from '#renderer/state/session.svelte.ts';
import { worker } from '#renderer/state/worker.ts';

interface Tuning {
  subject: Subject;
  penalty: Penalty;
  testRows: unknown;
}

const settingsOf = ({ subject, penalty }: Tuning): string => fingerprint({ subject, penalty });

/** Keeps the test rows unseen until the learner commits, and notices any tuning after that. */
export class TestLock {
  readonly #tuningOf: () => Tuning;
  readonly #rows = $derived.by(() => fingerprint(this.#tuningOf().testRows));
  readonly opened = $derived(session.experiment.openedTests.find(({ rows }) => rows === this.#rows));

  constructor(tuningOf: () => Tuning) {
    this.#tuningOf = tuningOf;
    $effect(() => {
      const { opened } = this;
      if (opened && !opened.isTunedSince && opened.settings !== settingsOf(tuningOf())) {
        record({ ...opened, isTunedSince: true });
      }
    });
  }

  /** Rejects with a sentence for the user. */
  async open(measure: Measure): Promise<void> {
    const tuning = this.#tuningOf();
    const { subject, penalty } = tuning;
    const rows = this.#rows;
    const error = await worker.ask('testError', { subject, penalty, measure });
    record({
      rows,
      settings: settingsOf(tuning),
      lambda: penalty.lambda,
      measure,
      error,
      isTunedSince: false,
    });
  }
}

function record(test: OpenedTest): void {
  session.amend({
    openedTests: [...session.experiment.openedTests.filter(({ rows }) => rows !== test.rows), test],
  });
}

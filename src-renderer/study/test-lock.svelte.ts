import type { Subject } from '#contract/calls/study.ts';
import type { Measure, OpenedTest } from '#contract/choice.ts';
import { testPointsOf } from '#contract/curve.ts';
import type { Penalty } from '#contract/dial.ts';
import { fingerprint } from '#contract/fingerprint.ts';
import { testRowsOf } from '#contract/table.ts';
import { session } from '#renderer/state/session.svelte.ts';
import { worker } from '#renderer/state/worker.ts';

interface Tuning {
  subject: Subject;
  penalty: Penalty;
  testRows: unknown;
}

/** Stands for the settings of a test whose rows had been seen before the commitment. */
export const SEEN_BEFORE = 'seen before';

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
    const wasSeen = await isOpenInOtherLab(subject.lab);
    record({
      rows,
      settings: wasSeen ? SEEN_BEFORE : settingsOf(tuning),
      lambda: penalty.lambda,
      measure,
      error,
      isTunedSince: wasSeen,
    });
  }
}

/** Columns sent from the Table lab to the Curve lab take their test rows with them. */
async function isOpenInOtherLab(lab: Subject['lab']): Promise<boolean> {
  const { seed, curve, table, openedTests } = session.experiment;
  const { source } = curve;
  const data = { seed, source: table.source };
  const other = fingerprint(lab === 'curve' ? testRowsOf(data) : testPointsOf({ seed, source }));
  if (source.kind !== 'imported' || !openedTests.some(({ rows }) => rows === other)) return false;
  // Columns that can no longer be sent are not the ones that were.
  return worker.ask('isCurveFromTable', { data, source }).catch(() => false);
}

function record(test: OpenedTest): void {
  session.amend({
    openedTests: [...session.experiment.openedTests.filter(({ rows }) => rows !== test.rows), test],
  });
}

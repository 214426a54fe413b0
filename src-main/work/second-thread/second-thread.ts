// A long cross-validation is worked from both ends: this thread starts at the first fold, and a second at the last.
// This thread never waits, and does any fold that has not come back, so a slow or dead second thread costs no answer.
import type { ToWorker } from '#contract/messages.ts';
import type { CrossValidation, CrossValidationPlan, Fitter, FoldErrors } from '../../engine/model.ts';
import type { Task } from '../../engine/task.ts';
import type { FoldReport, FoldsRequest } from './assistant.ts';

/** A thread that runs `assist`. */
export interface Thread {
  send(message: ToWorker): void;
  /** The next report that has come, if any. */
  receive(): FoldReport | undefined;
  stop(): void;
}

/** A new thread is slow until its code has been compiled, so one is started only for this much work in all. */
const WORTH_STARTING_MS = 1000;
/** The first steps are the slowest, and make the rest look longer than it is. */
const FIRST_STEPS_MS = 100;
/** Handing work over takes a moment, and the rows must be copied and made ready again. */
const HANDING_OVER_MS = 20;
const CELLS_READIED_PER_MS = 20_000;
/** The second thread holds about three copies of the rows. An old machine has no room for those of a larger table. */
const MOST_CELLS = 8e6;
/** An idle thread is stopped, to give its memory back. */
const IDLE_MS = 10_000;

export class SecondThread {
  private start: (() => Thread) | undefined;
  private thread: Thread | undefined;
  private idleCheck: ReturnType<typeof setInterval> | undefined;
  /** Time spent cross-validating since a thread was last stopped. */
  private spentMs = 0;
  private lastId = 0;
  private readonly shared = new Map<number, FoldErrors>();

  /** Without this, all the work stays on one thread. */
  allow(start: () => Thread, cores: number): void {
    if (cores > 1) this.start = start;
  }

  stop(): void {
    clearInterval(this.idleCheck);
    this.thread?.stop();
    this.thread = undefined;
    this.shared.clear();
    this.spentMs = 0;
  }

  *crossValidate(fitter: Fitter, plan: CrossValidationPlan): Task<CrossValidation> {
    const id = ++this.lastId;
    const done: FoldErrors = new Map();
    const task = fitter.crossValidate(plan, done);
    const [{ columns, target }] = fitter.source;
    let ownMs = 0;
    try {
      for (;;) {
        const before = performance.now();
        const step = task.next();
        if (step.done) return step.value;
        const stepMs = performance.now() - before;
        ownMs += stepMs;
        this.spentMs += stepMs;
        // Until it has got anywhere, guess that the work is half done.
        const remainingMs = step.value ? ownMs / step.value - ownMs : ownMs;
        if (!this.shared.has(id) && this.isWorthSharing(columns.length * target.length, remainingMs))
          this.share({ id, source: fitter.source, plan }, done);
        yield step.value;
        this.collect();
      }
    } finally {
      if (this.shared.delete(id)) this.thread?.send({ kind: 'cancel', id });
    }
  }

  private isWorthSharing(cells: number, remainingMs: number): boolean {
    return (
      cells <= MOST_CELLS &&
      remainingMs > HANDING_OVER_MS + cells / CELLS_READIED_PER_MS &&
      this.spentMs > FIRST_STEPS_MS &&
      remainingMs + this.spentMs > WORTH_STARTING_MS
    );
  }

  private share(request: FoldsRequest, done: FoldErrors): void {
    if (!this.start) return;
    if (!this.thread) {
      this.thread = this.start();
      this.stopWhenIdle();
    }
    this.thread.send({ kind: 'call', id: request.id, name: 'folds', request });
    this.shared.set(request.id, done);
  }

  /** Goes by the time spent, so that a task left half done cannot keep the thread alive. */
  private stopWhenIdle(): void {
    let spentBefore = 0;
    this.idleCheck = setInterval(() => {
      if (this.spentMs === spentBefore) this.stop();
      spentBefore = this.spentMs;
    }, IDLE_MS);
  }

  private collect(): void {
    for (let report; (report = this.thread?.receive());)
      this.shared.get(report.id)?.set(report.fold, report.errors);
  }
}

export const secondThread = new SecondThread();

export type Reason = 'open' | 'close' | 'new-learner';

/** The question that comes before work is thrown away. */
class Leaving {
  question = $state.raw<{ reason: Reason; resolve: (mayLeave: boolean) => void }>();

  confirm(reason: Reason): Promise<boolean> {
    this.answer(false);
    return new Promise((resolve) => (this.question = { reason, resolve }));
  }

  answer(mayLeave: boolean): void {
    this.question?.resolve(mayLeave);
    this.question = undefined;
  }
}

export const leaving = new Leaving();

import { range } from 'd3-array';
import type { CurveSubject, Resampling } from '#contract/calls/curve.ts';
import { testPointsOf, type Curve } from '#contract/curve.ts';
import { challenge } from '#renderer/state/challenge.svelte.ts';
import { SharedPoints } from '#renderer/state/points.svelte.ts';
import { Query } from '#renderer/state/query.svelte.ts';
import { session } from '#renderer/state/session.svelte.ts';
import { Study } from '#renderer/study/study.svelte.ts';
import { powerName } from './equation.ts';

/** What the Curve lab's views share. */
export class CurveLab {
  readonly state = $derived(session.experiment.curve);
  readonly points = new SharedPoints();
  readonly #degree = $derived(this.state.degree);
  readonly #standardise = $derived(this.state.standardise);
  readonly subject: CurveSubject = $derived({
    lab: 'curve',
    ...this.points.data,
    degree: this.#degree,
    standardise: this.#standardise,
  });

  /** Made first, so that the curve is always the first thing that the worker is asked for. */
  readonly fit: Query<'curveFit'> = new Query('curveFit', () => ({
    subject: this.subject,
    penalty: this.study.penalty,
    weights: challenge.weights,
  }));

  readonly study = new Study(
    () => {
      const { dial, choice } = this.state;
      const testRows = testPointsOf(this.points.data);
      return { subject: this.subject, dial, choice, loss: 'squared', testRows };
    },
    (changes) => this.change(changes),
  );

  readonly #isPenalised = $derived(this.state.dial.lambda > 0 && !challenge.weights);
  readonly unpenalised: Query<'curveFit'> = new Query(
    'curveFit',
    () => (this.#isPenalised ? { subject: this.subject, penalty: { lambda: 0, l1Ratio: 0 } } : undefined),
    { isAside: true },
  );

  /** The fit on screen follows a change of degree a moment later. */
  readonly #fittedDegree = $derived(this.fit.reply?.weights.length ?? this.#degree);
  readonly termNames = $derived(range(1, this.#fittedDegree + 1).map(powerName));

  /** How to draw fresh samples at the training points' x. Imported points have no truth to draw from. */
  readonly resampling: Resampling | undefined = $derived.by(() => {
    const { seed, source, degree, standardise } = this.subject;
    const x = this.points.sets?.training.x;
    if (source.kind !== 'sampled' || !x?.length) return undefined;
    return { x, truth: source.truth, noise: source.noise, seed, degree, standardise };
  });

  change(changes: Partial<Curve>): void {
    session.changeLab('curve', changes);
  }

  pin(): void {
    const { degree, standardise, dial } = this.state;
    const training = this.points.sets?.training;
    if (training) this.change({ comparison: 'pinned', pinned: { training, degree, standardise, dial } });
  }
}

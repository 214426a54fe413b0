// A quasi-Newton method, which makes nearly every fit of a classifier.
//
// Objective   mean loss(b + Z · w) + λ · (ρ · Σ|wⱼ| + (1 − ρ) · Σwⱼ²)
// Shapes      Z is n × p. With k weights that are not zero, a step costs 2nk multiplications, and a new Hessian nk² / 2.
// Method      Start where the last few answers point. Measure the gradient on the rows, step by an estimate of the
//             Hessian, and search along the line if the step was long. The estimate sets the pace, never the answer.
// Stops       when the KKT conditions hold, and the step times the estimate's error, which is what it leaves to go, is
//             under 1e-8 of the weights' size. If rounding is in the way it gives up, and newton.ts goes on in more digits.
import { REFINEMENT_LIMIT, ROUNDING } from '../least-squares/design.ts';
import type { Penalty } from '../model.ts';
import { isPauseDue, type Task } from '../task.ts';
import { type ActiveSetStep, activeSetStep } from './active-set-step.ts';
import { Extrapolation } from './extrapolation.ts';
import { Hessian } from './hessian.ts';
import { lineSearch } from './line-search.ts';
import type { Objective } from './objective.ts';
import { Optimality } from './optimality.ts';
import { type Point, pointAt, sixthDigitOf, sizeOf } from './point.ts';

/** Of the weights' size. It is a bound on the worst case: true errors are some tens of times smaller. */
const MOST_ERROR = 1e-8;
/** A fold gives only a mean over rows, in which errors cancel. So the more rows it has, the more error it may leave. */
const FOLD_ERROR = { perRow: 1e-10, most: 5e-7 };
/** A step that changes a curvature by more than this share may overshoot. */
const LONG = 0.5;

interface Attempt {
  weights: Float64Array;
  /** If they are the answer: the zero weights that are at their bounds. */
  ties?: number[];
}

export class QuasiNewton {
  private readonly classes: Objective;
  private readonly optimality: Optimality;
  private readonly hessian: Hessian;
  private readonly extrapolation: Extrapolation;
  private readonly isFold: boolean;
  private readonly mostError: number;
  /** Points whose memory can be used again. */
  private readonly spent: Point[] = [];

  constructor(classes: Objective) {
    this.classes = classes;
    this.optimality = new Optimality(classes);
    this.hessian = new Hessian(classes);
    this.extrapolation = new Extrapolation(classes.factors.length);
    const n = classes.kept.length;
    this.isFold = n < classes.rowCount;
    const inFold = this.isFold ? Math.min(n * FOLD_ERROR.perRow, FOLD_ERROR.most) : 0;
    this.mostError = Math.max(MOST_ERROR, inFold);
  }

  /** Starts from the `last` answer. It is spoilt if it gives up. */
  *minimise(penalty: Penalty, last: Float64Array): Task<Attempt> {
    const { classes, optimality, hessian, spent } = this;
    const { loss, sides } = classes;
    optimality.setPenalty(penalty);
    const predicted = yield* this.predict(penalty, last);
    let point = yield* pointAt(classes, predicted ?? last, spent.pop());
    let before: ActiveSetStep | undefined;
    let change = Infinity;
    let isBlocked = false;
    hessian.lbfgs.interrupt();

    for (let count = 0; count < 200 + 50 * hessian.columns.length && point.totalCurvature > 0; count++) {
      yield* optimality.measure(point);
      if (count === 0 && !predicted) optimality.chooseWorkingSet();
      // Newton's method would need two steps, and one more for each change in the support.
      if (count > 1 && (isBlocked || before?.keepsSupport) && hessian.mismatch > 0) hessian.extraSteps++;
      yield* hessian.keepUp(point, optimality, change);
      const step: ActiveSetStep = yield* activeSetStep(hessian, optimality, isBlocked);
      const ties = step.keepsSupport ? yield* this.tiesIfAnswer(point, step) : undefined;
      if (!ties && this.isStuck(step, before)) break;

      // The SVM's Hessian holds only if no row crosses the margin, which the scores after the step must show.
      let next = ties && loss.isStrictlyConvex ? point : yield* pointAt(classes, step.weights, spent.pop());
      change = next === point ? 0 : loss.curvatureChange(point.scores, next.scores, sides);
      if (ties && change === 0) {
        // Without an L1 penalty the correlations are not used, so the weights can be those after the step.
        if (optimality.threshold === 0) optimality.weights.set(step.weights);
        this.extrapolation.add(penalty, optimality.state.slice());
        spent.push(...new Set([point, next]));
        return { weights: step.weights, ties };
      }
      if (change > LONG) next = yield* lineSearch(classes, penalty, point, next);
      isBlocked = next.weights !== step.weights;
      if (isBlocked) hessian.lbfgs.forget();
      spent.push(point);
      point = next;
      before = step;
      if (isPauseDue(100 * sides.length + 5000)) yield;
    }
    return { weights: point.weights };
  }

  /** Extrapolates the correlations with the weights. A step from those finds the kinks, without a pass over the rows. */
  private *predict(penalty: Penalty, last: Float64Array): Task<Float64Array | undefined> {
    const { optimality, hessian } = this;
    const { weights, state } = optimality;
    const stride = this.extrapolation.guess(penalty, state);
    if (stride === 0) return undefined;
    if (optimality.threshold === 0) return weights.slice();
    // A weight stops at zero.
    const { factors } = this.classes;
    for (let j = 0; j < weights.length; j++)
      if (factors[j] > 0 && !(weights[j] * last[j] > 0)) weights[j] = 0;
    optimality.chooseWorkingSet();
    hessian.lbfgs.interrupt();
    const step = yield* activeSetStep(hessian, optimality);
    // With no gradient to check it, a step that is out of scale with the path is not taken.
    return step.length < 3 * stride ? step.weights : weights.slice();
  }

  /** Gives nothing unless the step ends at the answer, with every sign and zero beyond doubt. */
  private *tiesIfAnswer(point: Point, step: ActiveSetStep): Task<number[] | undefined> {
    const { optimality, hessian } = this;
    // Each step corrects the rounding in the last, so the Hessian needs only a few good digits.
    if (!(step.error < this.allowedAt(step.weights) && hessian.condition() < REFINEMENT_LIMIT))
      return undefined;
    if (optimality.threshold === 0) return [];

    yield* optimality.measure(point, optimality.outsiders());
    const isSolved = step.imbalance < optimality.noise;
    const doubt = optimality.noise + (isSolved ? 0 : 2 * step.reach);
    const ties = optimality.violators(this.classes.design.all, -doubt);
    if (ties.length > 0) optimality.chooseWorkingSet(doubt);
    const areSignsSure = hessian.columns.every(
      (j) => optimality.boundOf(j) === 0 || Math.abs(step.weights[j]) > 10 * step.error + 1e-11,
    );
    return areSignsSure && ties.every((j) => optimality.isTied(j, isSolved)) ? ties : undefined;
  }

  private allowedAt(weights: Float64Array): number {
    const allowed = this.mostError * sizeOf(weights);
    return this.isFold ? allowed : Math.min(allowed, sixthDigitOf(weights, this.classes.factors));
  }

  /** Whether the Hessian is singular at the answer, or rounding hides the gradient or the weights. */
  private isStuck(step: ActiveSetStep, before?: ActiveSetStep): boolean {
    if (!(step.length < Infinity) || this.allowedAt(step.weights) < ROUNDING) return true;
    if (!step.keepsSupport || !before?.keepsSupport) return false;
    const isSingular =
      !(this.hessian.condition() < REFINEMENT_LIMIT) && step.length < 1e-3 * sizeOf(step.weights);
    return isSingular || Math.max(step.imbalance, before.imbalance) < this.optimality.noise;
  }
}

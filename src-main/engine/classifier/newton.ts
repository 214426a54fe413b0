// Newton's method for a classifier.
//
// Objective   mean loss(b + Z · w) + λ · (ρ · Σ|wⱼ| + (1 − ρ) · Σwⱼ²)
// Shapes      Z is n × p. With k weights that are not zero, the Hessian that matters is k × k.
// Method      Replace the loss by its quadratic model, find the best weights for that with the penalty (newton-step.ts),
//             and search along the line to them. Each step needs a new Hessian, so quasi-newton.ts is tried first, and
//             these steps finish what it cannot: very weak penalties, near copies and ties.
// Stops       when the step, times the change in curvature along it, is within the tolerance: that is what it leaves.
import { message } from '../../messages/message.ts';
import { WarmStart } from '../least-squares/lasso-and-elastic-net.ts';
import type { Fit, Penalty } from '../model.ts';
import { Refusal } from '../refusal.ts';
import { type FittedLine, scaledWeightsOf } from '../table/prediction.ts';
import { isPauseDue, type Task } from '../task.ts';
import { hasConverged, isLostInRounding, strideOf } from './convergence.ts';
import { lineSearch } from './line-search.ts';
import { NewtonStep, type Step } from './newton-step.ts';
import {
  type Classes,
  nullWeights,
  penaltyOn,
  type Point,
  pointAt,
  pointWith,
  supportOf,
  TOLERANCE,
} from './point.ts';
import { QuasiNewton } from './quasi-newton.ts';

/** On separable classes each step gains a factor of e in λ, so this reaches the smallest float64. */
const MOST_STEPS = 2000;
/** After this many steps, none is taken in too few digits. */
const MOST_ESTIMATES = 100;
/** Under a weaker penalty the objective can be level to float64, and where the steps end depends on where they began. */
const TOO_WEAK = 1e-10;

/** Sees each step, and may throw. */
type Watcher = (from: Point, to: Point, sides: Float64Array, isLast: boolean) => void;

/** Each fit starts from the last. */
export class Newton {
  readonly classes: Classes;
  /** Of the last answer. */
  lambda: number;
  private weights: Float64Array;
  private readonly start = new WarmStart();
  private quasiNewton: QuasiNewton | undefined;

  constructor(classes: Classes, start?: Fit) {
    this.classes = classes;
    this.lambda = start?.penalty.lambda ?? Infinity;
    this.weights = start ? scaledWeightsOf(classes.scaling, start) : nullWeights(classes);
  }

  *minimise(penalty: Penalty, watch?: Watcher): Task<FittedLine> {
    const { classes } = this;
    // The large weights of a much weaker penalty are a worse start than none.
    if (penalty.lambda > 1e4 * this.lambda) this.weights = nullWeights(classes);
    if (penalty.lambda >= TOO_WEAK) {
      const { weights, ties } = yield* (this.quasiNewton ??= new QuasiNewton(classes)).minimise(
        penalty,
        this.weights,
      );
      if (ties) return this.finishAt(weights, { ties }, penalty);
      this.weights = weights;
    }
    this.quasiNewton = undefined;
    let from = yield* this.point();
    let lastMove = Infinity;
    for (let count = 0; count < MOST_STEPS; count++) {
      from = withCurvature(classes, from);
      const step: Step = yield* new NewtonStep(classes, from, penalty, this.start).take(
        !watch && count < MOST_ESTIMATES,
      );
      const stride = strideOf(classes, from, step.to);
      if (!step.isEstimate && hasConverged(stride)) return this.finishAt(step.to.weights, step, penalty);

      const { length, move, change } = stride;
      const isStalled =
        !step.isEstimate && move > lastMove / 2 && isLostInRounding(classes, penalty, from, step.to, count);
      watch?.(from, step.to, classes.sides, isStalled);
      if (isStalled) {
        // Between equally good answers, a step can carry rows into the SVM's margin for no gain.
        const to = change < Infinity || length < TOLERANCE ? step.to : from;
        return this.finishAt(to.weights, step, penalty, true);
      }

      const isSafe = change < 0.5 && !step.isEstimate;
      from = isSafe ? step.to : yield* lineSearch(classes, penalty, from, step.to);
      lastMove = move;
      if (isPauseDue(100 * classes.sides.length + 5000)) yield;
    }
    throw new Refusal(message('engine.notConverged'));
  }

  /** The last answer. */
  point(): Task<Point> {
    return pointAt(this.classes, this.weights);
  }

  /** One step from the last answer, which stays the last answer. */
  *exactStep(penalty: Penalty): Task<{ to: Point; line: FittedLine }> {
    const from = withCurvature(this.classes, yield* this.point());
    const step = yield* new NewtonStep(this.classes, from, penalty, this.start).take();
    return { to: step.to, line: lineOf(step.to.weights, step) };
  }

  /** On the last answer. */
  penaltyPaid(penalty: Penalty): number {
    return penaltyOn(this.classes, this.weights, penalty);
  }

  private finishAt(
    weights: Float64Array,
    step: Omit<Step, 'to'>,
    penalty: Penalty,
    isStalled = false,
  ): FittedLine {
    this.weights = weights;
    this.lambda = penalty.lambda;
    const line = lineOf(weights, step);
    line.isAmbiguous = isStalled || penalty.lambda < TOO_WEAK;
    if (this.quasiNewton && penalty.l1Ratio > 0) this.start.keep(penalty, line);
    return line;
  }
}

function lineOf(all: Float64Array, { ties, isLeastNorm }: Omit<Step, 'to'>): FittedLine {
  const { columns, weights } = supportOf(all, all.length - 1);
  return { columns, weights, offset: all[all.length - 1], ties, isLeastNorm, isAmbiguous: false };
}

/** With every row clear of the margin the loss has no shape to go by, so the line is shrunk until one touches it. */
function withCurvature(classes: Classes, point: Point): Point {
  if (point.totalCurvature > 0) return point;
  const { weights, scores } = point;
  const least = classes.kept.reduce((low, row) => Math.min(low, scores[row] * classes.sides[row]), Infinity);
  const shrink = (value: number): number => (value / least) * (1 - 1e-13);
  return pointWith(classes, weights.map(shrink), scores.map(shrink));
}

// Softmax regression, also called multinomial logistic regression, by Newton's method on an active set.
//
// Objective   mean −log p(own class) + λ · (ρ · Σ|w| + (1 − ρ) · Σw²),   where pₖ ∝ exp(bₖ + Z · wₖ)
// Shapes      Z is n × p, and each of K classes has p weights and an intercept. With m of those free, the Hessian is m × m.
// Method      While no weight changes sign the objective is smooth. So let in the zero weights that violate their KKT
//             conditions, take a Newton step (step.ts), and stop any weight that reaches zero. A Hessian costs m / 4
//             products with one, so an old one preconditions conjugate gradients until they have spent that much.
// Stops       when the KKT conditions hold: no zero weight is a violator, and the last step left under 1e-9 to go.
import { sizeOf } from '../classifier/point.ts';
import type { Penalty } from '../model.ts';
import type { Task } from '../task.ts';
import type { Design } from './design.ts';
import { type Gradient, type GradientFinder, gradientFinder } from './gradient.ts';
import { searchLine } from './line-search.ts';
import { type Point, type Prices, pricesOf } from './point.ts';
import { Diagonal, Hessian, MOST_FACTORED, type Preconditioner } from './preconditioner.ts';
import { Starts } from './starts.ts';
import { exactStep, inexactStep, type Step, TOLERANCE } from './step.ts';

/** On separable classes each step gains a factor of e in λ, so this reaches the smallest float64. */
const MOST_STEPS = 2000;
/** Under a weaker penalty some directions can be so flat that only a new Hessian shows how far they lead. */
const WEAK = 1e-7;
/** The factor between one λ and the next on the way to a far weaker one, and the steps taken at each. */
const [STRIDE, STEPS_ON_THE_WAY] = [3, 2];

export interface Outcome {
  point: Point;
  /** "rounding" is as near as float64 can get, and "unfinished" has run out of steps. */
  status: 'converged' | 'rounding' | 'unfinished';
  hasTies: boolean;
}

/** Each fit starts from those before it. */
export class Newton {
  private readonly design: Design;
  /** The least penalty factor, or 1. */
  private readonly leastFactor: number;
  readonly starts: Starts;
  private readonly gradientAt: GradientFinder;
  private preconditioner: Preconditioner;
  /** Products with the Hessian since the preconditioner was made. */
  private products = 0;

  constructor(design: Design) {
    this.design = design;
    this.leastFactor = design.scaling.penaltyFactors.reduce((a, b) => Math.min(a, b), 1);
    this.starts = new Starts(design);
    this.gradientAt = gradientFinder(design);
    this.preconditioner = new Diagonal(design);
  }

  isWeak({ lambda }: Penalty): boolean {
    return lambda * this.leastFactor ** 2 < WEAK;
  }

  /** From far off, each step would remake most of the support. Steps at stronger penalties keep the changes small. */
  *fit({ lambda, l1Ratio }: Penalty): Task<Outcome> {
    const first = Math.min(this.starts.prepareFor({ lambda, l1Ratio }), 1 / this.leastFactor);
    for (let stop = first / STRIDE; l1Ratio > 0 && stop > Math.max(2 * lambda, 1e-20 * first); stop /= STRIDE)
      yield* this.minimise({ lambda: stop, l1Ratio }, STEPS_ON_THE_WAY);
    return yield* this.minimise({ lambda, l1Ratio });
  }

  *minimise(penalty: Penalty, mostSteps = MOST_STEPS): Task<Outcome> {
    const prices = pricesOf(this.design, penalty);
    const isWeak = this.isWeak(penalty);
    let from = yield* this.starts.for(prices);
    let status: Outcome['status'] = 'unfinished';
    // How many steps in a row have ended at the best values of the free variables, and whether the last led uphill.
    let [arrivals, hasFailed] = [0, false];
    for (let count = 0; ; count++) {
      const gradient = yield* this.gradientAt(from, prices);
      // A tie can pass for a violator, until a second step has refused it.
      const isOptimal = arrivals > Number(gradient.violators.length > 0) && gradient.isBalanced;
      if (isOptimal || count === mostSteps) {
        this.starts.add(penalty, from.values, from);
        const hasTies = gradient.hasTies || this.preconditioner.hasCopies;
        return { point: from, status: isOptimal ? status : 'unfinished', hasTies };
      }

      const isExact = this.renewIfDue(from, prices, isWeak);
      const start = { from, gradient, prices, preconditioner: this.preconditioner };
      const step: Step = yield* isExact ? exactStep(start, this.gradientAt) : inexactStep(start, hasFailed);
      this.products += step.products;
      const { slope, keepsZeros } = describe(from, step, gradient);
      if (isExact && !Number.isFinite(slope)) return { point: from, status: 'unfinished', hasTies: false };
      const isRounding = gradient.isRounding && keepsZeros;
      hasFailed = !isExact && !isRounding && !(slope <= 0);
      if (hasFailed) {
        [this.products, arrivals] = [Infinity, 0];
        continue;
      }

      const { point, share, change } = yield* searchLine(from, step.values, prices, gradient.noise);
      // A Newton step leaves its length times the share by which the curvature changes along it.
      const allowed = TOLERANCE * sizeOf(from.values);
      const length = distance(from.values, point.values);
      const isClose = keepsZeros && share === 1 && length * (step.error + change) < allowed;
      const isSure = isExact || !isWeak || from.free.list.length > MOST_FACTORED;
      if (share < 0.3 || ((isClose || isRounding) && !isSure) || (arrivals > 0 && !gradient.isBalanced))
        this.products = Infinity;
      arrivals = isSure && (isClose || isRounding) ? arrivals + 1 : 0;
      [from, status] = [point, isClose ? 'converged' : 'rounding'];
    }
  }

  /** Says whether the preconditioner is now the Hessian at this point. */
  private renewIfDue(point: Point, prices: Prices, isWeak: boolean): boolean {
    const { design, preconditioner } = this;
    const m = point.free.list.length;
    if (m > MOST_FACTORED) {
      this.preconditioner = new Diagonal(design);
      return false;
    }
    const cost = design.classCount + m / 4 + m ** 2 / (12 * design.scaled.cost);
    // Without a strong ridge, the diagonal can neither tell copies apart nor vouch for a step.
    const serves =
      preconditioner instanceof Hessian ? preconditioner.serves(point, prices) : !isWeak && !prices.isSparse;
    if (serves && this.products <= cost) return false;
    [this.preconditioner, this.products] = [new Hessian(design, point, prices), 0];
    return true;
  }
}

function describe(
  from: Point,
  { values }: Step,
  { descent }: Gradient,
): { slope: number; keepsZeros: boolean } {
  let [slope, keepsZeros] = [0, true];
  for (let v = 0; v < values.length; v++) {
    const change = values[v] - from.values[v];
    if (change === 0) continue;
    slope -= descent[v] * change;
    if (from.values[v] === 0) keepsZeros = false;
  }
  return { slope, keepsZeros };
}

function distance(a: Float64Array, b: Float64Array): number {
  let largest = 0;
  for (let v = 0; v < a.length; v++) largest = Math.max(largest, Math.abs(a[v] - b[v]));
  return largest;
}

// The linear support vector machine, with the squared hinge loss.
//
// Objective   mean max(0, 1 − t · score)² + the penalty,   where score = b + Z · w and t = ±1 by class
// Shapes      Z is n × p. Only the support vectors, the rows inside the margin (t · score < 1), have any loss.
// Method      Newton's (classifier/newton.ts). While the same rows are inside the margin the loss is a quadratic:
//             least squares on those rows. Its factor follows them as they come and go (classifier/hessian.ts).
// Stops       when a step leaves the same rows inside, as it has then landed on the answer.
import type { Newton } from '../classifier/newton.ts';
import { isWide } from '../least-squares/design.ts';
import { largestIn, positivePart, sumOf } from '../linear/kernels.ts';
import type { Penalty } from '../model.ts';
import type { FittedLine } from '../table/prediction.ts';
import type { Task } from '../task.ts';
import type { LossDescription } from './description.ts';

/** A penalty that costs less than this no longer changes which rows are inside the margin. */
const NEGLIGIBLE = 1e-9;
/** The factor between one λ and the next, on the way to a far weaker one. */
const STRIDE = 3;

export const svm: LossDescription = {
  task: 'classification',
  mostClasses: 2,
  measures: ['loss', 'misclassified'],

  total(scores, target) {
    let sum = 0;
    for (let i = 0; i < target.length; i++) sum += positivePart(1 + (1 - 2 * target[i]) * scores[i]) ** 2;
    return sum;
  },

  classifier: {
    isStrictlyConvex: false,
    nullScore: (share) => 2 * share - 1,

    differentiate(scores, sides, residuals, curvatures) {
      for (let i = 0; i < sides.length; i++) {
        residuals[i] = sides[i] * positivePart(1 - sides[i] * scores[i]);
        curvatures[i] = Number(residuals[i] !== 0);
      }
      return sumOf(curvatures);
    },

    curvatureChange(from, to, sides) {
      for (let i = 0; i < sides.length; i++)
        if (Number(sides[i] * from[i] < 1) !== Number(sides[i] * to[i] < 1)) return Infinity;
      return 0;
    },

    *fit(newton, penalty) {
      yield* approach(newton, penalty);
      const isWeak = penalty.lambda * newton.classes.leastFactor ** 2 < NEGLIGIBLE;
      const line = yield* isWeak ? hardMargin(newton, penalty) : newton.minimise(penalty);
      if (penalty.l1Ratio < 1) return line;
      // A row right on the margin can leave it at no cost, which may open the way to other answers that are as good.
      line.isAmbiguous ||= isWeak || touchesMargin((yield* newton.point()).scores, newton.classes.sides);
      // Columns may be dependent on the support vectors alone, which only a Hessian of just those rows shows.
      line.findTies = function* () {
        return (yield* newton.exactStep(penalty)).line.ties ?? [];
      };
      return line;
    },
  },

  code: {
    name: 'squared hinge',
    python: {
      rowLoss: 'np.maximum(0, 1 - (2 * y - 1) * score) ** 2',
      estimator(penalty) {
        const patience = 'max_iter=10_000, random_state=0';
        if (penalty && penalty.rho > 0 && penalty.rho < 1) {
          const prices = `penalty="elasticnet", alpha=${penalty.sgdAlpha}, l1_ratio=${penalty.l1Ratio}`;
          return {
            module: 'linear_model',
            name: 'SGDClassifier',
            settings: `loss="squared_hinge", ${prices}, learning_rate="adaptive", eta0=0.001, tol=1e-8, ${patience}`,
            shortfall:
              // eslint-disable-next-line no-restricted-syntax -- A script is in English.
              'LinearSVC has no elastic net. Stochastic descent has, but only comes near the answer.',
          };
        }
        // It penalises the intercept too, which a large intercept_scaling makes slight.
        const prices = `C=${penalty?.c ?? '1e10'}, penalty="${penalty?.rho ? 'l1' : 'l2'}", intercept_scaling=1000`;
        return {
          module: 'svm',
          name: 'LinearSVC',
          settings: `${prices}, dual=False, tol=1e-10, ${patience}`,
          // eslint-disable-next-line no-restricted-syntax -- A script is in English.
          shortfall: penalty ? undefined : 'LinearSVC always penalises. A large C makes that slight.',
        };
      },
    },
  },
};

/** With many columns, rows block each step from far off, and the support is made over and over. Stops on the way avoid that. */
function* approach(newton: Newton, { lambda, l1Ratio }: Penalty): Task<void> {
  const { kept, factors, leastFactor } = newton.classes;
  if (l1Ratio === 0 || !isWide(kept.length, 2 * factors.length)) return;
  const first = Math.min(newton.lambda, 1 / leastFactor);
  const weakest = Math.max(2 * lambda, NEGLIGIBLE * first);
  for (let stop = first / STRIDE; stop > weakest; stop /= STRIDE)
    yield* newton.minimise({ lambda: stop, l1Ratio });
}

function touchesMargin(scores: Float64Array, sides: Float64Array): boolean {
  for (let i = 0; i < sides.length; i++) if (Math.abs(sides[i] * scores[i] - 1) < NEGLIGIBLE) return true;
  return false;
}

/**
 * On separable classes the rows inside the margin are inside it by about λ, which float64 soon cannot see, and at
 * λ = 0 any wide enough boundary is perfect. But those rows stop changing as λ falls. So find them at a stronger
 * penalty, and solve for them alone at the weak one. At λ = 0 that gives the answer of least norm: the hard margin.
 */
function* hardMargin(newton: Newton, penalty: Penalty): Task<FittedLine> {
  const { sides } = newton.classes;
  const l1Ratio = penalty.lambda && penalty.l1Ratio;
  for (let lambda = 1e-4 / newton.classes.leastFactor; lambda > penalty.lambda; lambda /= 100) {
    const stronger = yield* newton.minimise({ lambda, l1Ratio });
    const { scores } = yield* newton.point();
    if (newton.penaltyPaid({ lambda, l1Ratio }) > NEGLIGIBLE) continue;
    const step = yield* newton.exactStep(penalty);
    const slack = NEGLIGIBLE + 1e-13 * Math.max(1, largestIn(step.to.weights));
    // A row right on the margin is no part of the quadratic, so it counts as outside.
    const crosses = (side: number, row: number): boolean =>
      side !== 0 && (side * step.to.scores[row] - 1) * (side * scores[row] < 1 ? 1 : -1) > slack;
    if (!sides.some(crosses)) return step.line;
    if (sides.every((side, row) => side === 0 || side * scores[row] > 1 - 1e-11)) return stronger;
  }
  return yield* newton.minimise(penalty);
}

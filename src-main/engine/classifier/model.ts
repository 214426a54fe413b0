import { WarmStart } from '../active-set.ts';
import { isWide } from '../least-squares/wide.ts';
import type { Rows } from '../model.ts';
import type { Solver } from '../problem.ts';
import { Refusal } from '../refusal.ts';
import { pick, summarise } from '../rows.ts';
import type { FittedLine } from '../table/prediction.ts';
import type { LineModel } from '../table/problem.ts';
import { regression } from '../table/regression.ts';
import { scaleColumns } from '../table/scaling.ts';
import { once, type Task } from '../task.ts';
import { conjugateRidge } from './conjugate.ts';
import { type Classes, curvatureAt } from './curvature.ts';
import { hinge, logistic } from './losses.ts';
import { fitNearCopies } from './near-copies.ts';
import { type Guess, slopeAt } from './position.ts';
import { canTurn, rowSpanOf } from './row-span.ts';
import { shortlistSolver } from './shortlist.ts';

/** With `kept`, on those rows alone. */
export function* classifier(
  all: Rows,
  name: 'logistic' | 'hinge',
  standardise: boolean,
  kept?: Int32Array,
): Task<LineModel> {
  const target = kept ? pick(all.target, kept) : all.target;
  const { mean: share, range } = summarise(target);
  if (range === 0) {
    throw new Refusal(
      kept
        ? 'One fold holds every row of a class, which leaves only one class to fit. Use more rows of that class.'
        : 'All the rows are in one class, and a classifier needs rows of both.',
    );
  }
  const loss = { logistic, hinge }[name];
  const { scaling, columns } = yield* scaleColumns(all.columns, standardise, kept);
  const classes = { loss, columns, sides: target.map((value) => 2 * value - 1), scaling, table: all, kept };
  const offset = loss.flatScore(share);
  const flatFor = (given: Classes): Guess => ({ weights: new Float64Array(given.columns.length), offset });
  const solverFor = (given: Classes): Solver<FittedLine> => shortlistSolver(given, flatFor(given));
  const rowSpan = once(() => rowSpanOf(classes));

  /** The first Newton step from the flat fit is a regression, and shows the span over which λ matters. */
  const firstStep = once(function* () {
    const scores = new Float64Array(target.length).fill(offset);
    const { residuals, pulls, spread } = yield* slopeAt(classes, scores);
    const { design, mean } = yield* curvatureAt(classes, scores, residuals, new WarmStart());
    const cross = pulls.map((pull) => pull / mean);
    const goal = {
      cross,
      spread: spread / mean,
      origin: { weights: new Float64Array(columns.length), residuals, scale: 1 / mean },
    };
    return { mean, model: regression(design, goal, offset) };
  });

  const mayHaveNearCopies = once(function* () {
    const line = yield* (yield* firstStep()).model.createSolver()({ lambda: 0, l1Ratio: 0 });
    return line.isDelicate || line.isLeastNorm;
  });
  const isWideTable = isWide(target.length, columns.length);
  const isTurnable = isWideTable && canTurn(classes);

  return {
    scaling,
    createSolver() {
      const solve = solverFor(classes);
      const solveLarge = conjugateRidge(classes, flatFor(classes));
      let solveTurned: Solver<FittedLine> | undefined;
      return function* (penalty) {
        if (penalty.lambda === 0 && loss === logistic && !isWideTable && (yield* mayHaveNearCopies()))
          return yield* fitNearCopies(classes, solverFor);
        const line = penalty.l1Ratio === 0 ? yield* solveLarge(penalty.lambda) : undefined;
        if (line) return line;
        if (penalty.lambda * penalty.l1Ratio > 0 || !isTurnable) return yield* solve(penalty);
        const span = yield* rowSpan();
        solveTurned ??= span.turnBack(solverFor(span.classes));
        return yield* solveTurned(penalty);
      };
    },
    *lambdaRange(l1Ratio) {
      const { mean, model } = yield* firstStep();
      const { faint, flat } = yield* model.lambdaRange(l1Ratio);
      // Later steps make the weights larger and the loss flatter, so the penalty is felt for longer.
      return { faint: mean * Math.max(faint / 10, flat * 1e-24), flat: mean * flat };
    },
  };
}

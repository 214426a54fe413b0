import { message } from '../../messages/message.ts';
import { isWide } from '../least-squares/design.ts';
import { representable } from '../least-squares/solver.ts';
import type { ClassifierLoss } from '../losses/description.ts';
import type { Fit, Rows } from '../model.ts';
import type { Solver } from '../problem.ts';
import { Refusal } from '../refusal.ts';
import { pick, summarise } from '../rows.ts';
import type { FittedLine } from '../table/prediction.ts';
import type { LinearModel, TableModels } from '../table/problem.ts';
import { regression } from '../table/regression.ts';
import { type Scaled, ScaledTable } from '../table/scaling.ts';
import { once, type Task } from '../task.ts';
import { fitNearCopies, mayHaveNearCopies } from './near-copies.ts';
import { Newton } from './newton.ts';
import { classesOf, type Labelled } from './point.ts';
import { rowSpanOf, turningTest } from './row-span.ts';

export function* classifier(rows: Rows, loss: ClassifierLoss, standardise: boolean): Task<TableModels> {
  const { columns, target } = rows;
  const { mean: share, range } = summarise(target);
  if (range === 0) throw new Refusal(message('engine.oneClass'));
  const table = yield* ScaledTable.of(columns, standardise);

  function modelOn(scaled: Scaled): LinearModel {
    const sides = new Float64Array(target.length);
    for (const row of scaled.kept) sides[row] = 2 * target[row] - 1;
    return modelOf({ ...scaled, columns, loss, sides });
  }

  /** The first Newton step from the flat fit is a regression, and shows the span over which λ matters. */
  const firstStep = once(function* () {
    const [residuals, curvatures] = [new Float64Array(target.length), new Float64Array(target.length)];
    const scores = new Float64Array(target.length).fill(loss.nullScore(share));
    loss.differentiate(
      scores,
      target.map((value) => 2 * value - 1),
      residuals,
      curvatures,
    );
    const [curvature] = curvatures;
    const working = { columns, target: residuals.map((residual) => residual / curvature) };
    return { curvature, lambdaRange: (yield* regression(working, standardise)).lambdaRange };
  });

  const [n, p] = [target.length, columns.length];
  return {
    whole: modelOn(table.whole),
    foldSize: n * (20 + table.columnsWithGaps) + 3 * p * Math.min(n, p),

    *without(heldOut) {
      const scaled = yield* table.without(heldOut);
      if (summarise(pick(target, scaled.kept)).range > 0) return modelOn(scaled);
      throw new Refusal(message('engine.foldHoldsClass'));
    },

    *lambdaRange(l1Ratio) {
      const { curvature, lambdaRange } = yield* firstStep();
      const { lambdaMin, lambdaMax } = yield* lambdaRange(l1Ratio);
      // Later steps make the weights larger and the loss flatter, so the penalty is felt for longer.
      return {
        lambdaMin: curvature * Math.max(lambdaMin / 10, lambdaMax * 1e-24),
        lambdaMax: curvature * lambdaMax,
      };
    },
  };
}

function solverFor(labelled: Labelled, start?: Fit): Solver<FittedLine> {
  const classes = classesOf(labelled);
  let [newton, lastRatio] = [new Newton(classes, start), start?.penalty.l1Ratio ?? 1];
  return (penalty) => {
    // Ridge uses every column, and the elastic net every copy. A sparser penalty is quicker from no start than from those.
    const { l1Ratio } = penalty;
    if (l1Ratio > lastRatio && (lastRatio === 0 || l1Ratio === 1)) newton = new Newton(classes);
    lastRatio = l1Ratio;
    return labelled.loss.fit(newton, penalty);
  };
}

function modelOf(labelled: Labelled): LinearModel {
  const isWideTable = isWide(labelled.kept.length, labelled.scaled.all.length);
  const { scaled, scaling, loss, sides, kept } = labelled;
  const isWorthTurning = turningTest(labelled);
  const rowSpan = once(() => rowSpanOf(labelled));

  function createSolver(start?: Fit): Solver<FittedLine> {
    const solve = solverFor(labelled, start);
    let solveTurned: Solver<FittedLine> | undefined;
    return function* (given) {
      const penalty = representable(given);
      if (isWorthTurning(penalty)) {
        const { columns, turned, turnBack } = yield* rowSpan();
        solveTurned ??= solverFor({ ...turned, columns, loss, sides: pick(sides, kept) });
        return { ...(yield* turnBack(yield* solveTurned(penalty))), isLeastNorm: penalty.lambda === 0 };
      }
      const isFree = penalty.lambda === 0 && loss.isStrictlyConvex && !isWideTable;
      if (isFree && (yield* mayHaveNearCopies(labelled))) return yield* fitNearCopies(labelled, solverFor);
      return yield* solve(penalty);
    };
  }
  return { scaling, scaled, createSolver };
}

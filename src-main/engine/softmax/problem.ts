// A table with three or more classes, made ready for softmax regression (newton.ts).
import { message } from '../../messages/message.ts';
import { classifier } from '../classifier/model.ts';
import { rowSpanOf, turningTest } from '../classifier/row-span.ts';
import { representable } from '../least-squares/solver.ts';
import { Columns } from '../linear/columns.ts';
import { dot, largestIn } from '../linear/kernels.ts';
import type { ClassifierLoss } from '../losses/description.ts';
import type { Fit, Penalty, Rows } from '../model.ts';
import type { Problem, TieSolver } from '../problem.ts';
import { Refusal } from '../refusal.ts';
import { pick, pickRows } from '../rows.ts';
import { score } from '../scoring.ts';
import type { Line } from '../table/prediction.ts';
import { scaledRows, ScaledTable } from '../table/scaling.ts';
import { once, type Task } from '../task.ts';
import type { Design } from './design.ts';
import { errorOf, fitOf } from './fit.ts';
import { SoftmaxSolver } from './solver.ts';
import { classCounts } from './starts.ts';
import { fitUnpenalised } from './unpenalised.ts';

export function* softmaxProblem(
  rows: Rows,
  loss: ClassifierLoss,
  classCount: number,
  standardise: boolean,
): Task<Problem> {
  const { columns, target } = rows;
  const table = yield* ScaledTable.of(columns, standardise);
  const whole: Design = { ...table.whole, target, classCount };
  if (classCounts(whole).includes(0)) throw new Refusal(message('engine.emptyClass'));

  /** `ofLines` makes the result of a penalised fit, and `ofFit` that of λ = 0. */
  function solversFor<Result>(
    design: Design,
    ofLines: (lines: Line[], penalty: Penalty) => Task<Result>,
    ofFit: (fit: Fit) => Result,
  ): (start?: Fit) => TieSolver<Result> {
    const unpenalised = once(function* () {
      return yield* fitUnpenalised(yield* pickRows(rows, design.kept), classCount, standardise);
    });
    const [isWorthTurning, rowSpan] = [turningTest(design), once(() => rowSpanOf(design))];
    return (start) => {
      const solver = new SoftmaxSolver(design, start);
      let turnedSolver: SoftmaxSolver | undefined;
      return function* (penalty, checksTies) {
        if (penalty.lambda === 0)
          return { result: ofFit({ ...(yield* unpenalised()), penalty }), isTied: false };
        const span = isWorthTurning(penalty) ? yield* rowSpan() : undefined;
        const chosen = span
          ? (turnedSolver ??= new SoftmaxSolver({
              ...span.turned,
              target: pick(target, design.kept),
              classCount,
            }))
          : solver;
        const { lines, hasTies } = yield* chosen.fit(representable(penalty));
        if (span) for (const [k, line] of lines.entries()) lines[k] = yield* span.turnBack(line);
        return {
          result: yield* ofLines(lines, penalty),
          isTied: checksTies && hasTies && penalty.l1Ratio === 1,
        };
      };
    };
  }

  function* wholeFit(lines: Line[], penalty: Penalty): Task<Fit> {
    return fitOf(whole, columns.length, penalty, lines, yield* errorOf(lines, whole.scaled, target, 'loss'));
  }

  const firstStep = once(function* () {
    const scales = yield* scalesOf(whole);
    const oneAgainstRest = { columns, target: target.map((value) => Number(value === scales.clearest)) };
    return { ...scales, rangeOfClearest: (yield* classifier(oneAgainstRest, loss, standardise)).lambdaRange };
  });

  const variables = Math.min(classCount * columns.length, 3000);
  return {
    createSolver: solversFor(whole, wholeFit, (fit) => fit),
    foldSize:
      target.length * (10 * classCount + table.columnsWithGaps) +
      12 * classCount * columns.length +
      variables ** 2 / 2,

    *without(heldOut, measure) {
      const design = { ...(yield* table.without(heldOut)), target, classCount };
      if (classCounts(design).includes(0)) throw new Refusal(message('engine.foldHoldsClass'));
      const [own, scaled] = [
        yield* pickRows(rows, heldOut),
        yield* scaledRows(rows, heldOut, design.scaling),
      ];
      const scaledColumns = new Columns(scaled.columns);
      return solversFor(
        design,
        (lines) => errorOf(lines, scaledColumns, own.target, measure),
        (fit) => score(fit, own, 'logistic', measure),
      );
    },

    // The weak end is where the clearest class, fitted against the rest, no longer feels the penalty.
    *lambdaRange(l1Ratio) {
      const { largestCorrelation, ridgeReach, rangeOfClearest } = yield* firstStep();
      const { lambdaMin, lambdaMax } = yield* rangeOfClearest(l1Ratio);
      const flat = Math.min((largestCorrelation * (1 + 1e-9)) / l1Ratio, (100 * ridgeReach) / (1 - l1Ratio));
      return flat > 1e-280 && flat < 1e280
        ? { lambdaMin: Math.min(lambdaMin, flat / 100), lambdaMax: flat }
        : { lambdaMin, lambdaMax };
    },
  };
}

/**
 * At the flat fit: the largest correlation in the penalty's units, the class that has it, and the standard deviation
 * of any class's scores under a strong ridge, times λ.
 */
function* scalesOf(
  design: Design,
): Task<{ largestCorrelation: number; clearest: number; ridgeReach: number }> {
  const { scaled, target } = design;
  const { penaltyFactors } = design.scaling;
  const scales = { largestCorrelation: 0, clearest: 0, ridgeReach: 0 };
  const n = target.length;
  for (const [k, count] of classCounts(design).entries()) {
    const residuals = target.map((value) => (Number(value === k) - count / n) / n);
    const correlations = (yield* scaled.dot(scaled.all, residuals)).map(
      (value, j) => value / penaltyFactors[j],
    );
    if (largestIn(correlations) > scales.largestCorrelation)
      [scales.largestCorrelation, scales.clearest] = [largestIn(correlations), k];
    const scores = new Float64Array(n);
    yield* scaled.addTo(
      scores,
      scaled.all,
      correlations.map((value, j) => value / (2 * penaltyFactors[j])),
    );
    scales.ridgeReach = Math.max(scales.ridgeReach, Math.sqrt(dot(scores, scores) / n));
  }
  return scales;
}

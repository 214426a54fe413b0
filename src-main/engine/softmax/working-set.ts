// On a wide table, nearly all the lasso's weights stay far from coming in. So the quasi-Newton method sees only a working
// set of variables, and a safe screen (least-squares/screening.ts) checks the KKT conditions of the rest afterwards.
import { byOutput } from '../classes.ts';
import { isWide } from '../least-squares/design.ts';
import { Screen } from '../least-squares/screening.ts';
import { indicesBelow, zeroVectors } from '../linear/kernels.ts';
import type { Penalty } from '../model.ts';
import type { Task } from '../task.ts';
import { type Design, Variables, widthOf } from './design.ts';
import { differentiate } from './loss.ts';
import { picked } from './point.ts';

/** A zero weight is listed at this share of its bound, and the list is out of date if another reaches that one. */
const [LISTED_FROM, NEEDED_FROM] = [0.7, 0.99];

export class WorkingSet {
  /** The last class's intercept is never listed. It stays 0, as only the differences of intercepts matter. */
  readonly variables: Variables;
  private readonly design: Design;
  /** One for each class, unless every weight is listed. */
  private readonly screens: Screen[] = [];

  /** For fits that start from these values. */
  static *near(design: Design, values: Float64Array, { lambda, l1Ratio }: Penalty): Task<WorkingSet> {
    const { scaled, scaling, kept, target } = design;
    const all = new Variables(design, indicesBelow(values.length - 1));
    if (l1Ratio === 0 || !isWide(kept.length, scaled.all.length)) return new WorkingSet(design, all);
    const correlations = yield* all.products(yield* residualsAt(design, all, values));
    const least = LISTED_FROM * kept.length * lambda * l1Ratio;
    const listed = all.list.filter(
      (v) =>
        values[v] !== 0 ||
        Math.abs(correlations[v]) >= least * (scaling.penaltyFactors[v % widthOf(design)] ?? 0),
    );
    const workingSet = new WorkingSet(design, new Variables(design, listed));
    for (let k = 0; k < design.classCount; k++)
      workingSet.screens.push(new Screen(scaled, scaling.penaltyFactors, target.length));
    return workingSet;
  }

  private constructor(design: Design, variables: Variables) {
    this.design = design;
    this.variables = variables;
  }

  /** Whether every weight that is left out is well within its bound. */
  *serves(values: Float64Array, { lambda, l1Ratio }: Penalty): Task<boolean> {
    const { design, variables, screens } = this;
    if (screens.length === 0) return true;
    const residuals = byOutput(yield* residualsAt(design, variables, values), design.classCount);
    const bounds = { threshold: NEEDED_FROM * design.kept.length * lambda * l1Ratio, noise: 0 };
    for (const [k, screen] of screens.entries())
      if ((yield* screen.atBounds(residuals[k], variables.groups[k].columns, bounds)).length > 0)
        return false;
    return true;
  }
}

function* residualsAt(design: Design, variables: Variables, values: Float64Array): Task<Float64Array> {
  const [scores, chances, residuals] = zeroVectors(3, design.classCount * design.target.length);
  yield* variables.scores(picked(values, variables.list), scores);
  differentiate(design, scores, chances, residuals);
  return residuals;
}

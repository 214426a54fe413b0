// A sparse classifier uses few of its columns, so Newton's method runs on a shortlist of them. The others are then
// checked, once: any that is pulled as hard as it is held joins the list, and the fit is done again.
import { dotEach, indicesBelow, zeros } from '../linear/kernels.ts';
import type { Penalty } from '../model.ts';
import type { Solver } from '../problem.ts';
import type { FittedLine } from '../table/prediction.ts';
import type { Task } from '../task.ts';
import type { Classes } from './curvature.ts';
import type { Sighting } from './forecast.ts';
import { fitMargin, hasRowOnMargin, isFaintMargin } from './margin.ts';
import { newtonSolver } from './newton.ts';
import { type Guess, positionOf, residualsAt } from './position.ts';
import type { Settled } from './step.ts';

/** Columns pulled with this share of their limit join too, so that the list seldom changes. */
const LIKELY = 0.7;
/** Under a weaker penalty the objective can be level to float64, and where the steps end depends on where they began. */
const TOO_FAINT = 1e-10;

interface Shortlist {
  chosen: number[];
  others: number[];
  classes: Classes;
  solve: Solver<Settled>;
  sightings: Sighting[];
}

/** Where many answers are optimal, the one given does not depend on the fits before: they differ on other rows. */
export function shortlistSolver(all: Classes, flat: Guess): Solver<FittedLine> {
  const everyColumn = indicesBelow(all.columns.length);
  let list: Shortlist | undefined;
  let last = { lambda: Infinity, guess: flat };

  function spreadOut(listed: Float64Array, chosen: number[]): Float64Array {
    const weights = zeros(everyColumn.length);
    chosen.forEach((j, i) => (weights[j] = listed[i]));
    return weights;
  }

  function* listOf(wanted: Set<number>): Task<Shortlist> {
    const isChosen = (j: number): boolean => wanted.has(j) || 2 * wanted.size > everyColumn.length;
    const keep = <Item>(items: ArrayLike<Item>): Item[] => chosen.map((j) => items[j]);
    const chosen = everyColumn.filter(isChosen);
    const { sources, means, spreads, costs } = all.scaling;
    const scaling = {
      ...all.scaling,
      sources: keep(sources),
      means: keep(means),
      spreads: keep(spreads),
      costs: new Float64Array(keep(costs)),
    };
    const classes = { ...all, columns: keep(all.columns), scaling };
    const guess = { weights: new Float64Array(keep(last.guess.weights)), offset: last.guess.offset };
    const others = everyColumn.filter((j) => !isChosen(j));
    const sightings: Sighting[] = [];
    for (const { lambda, at, slope } of list?.sightings ?? []) {
      const weights = new Float64Array(keep(spreadOut(at.weights, list?.chosen ?? [])));
      const pulls = yield* dotEach(classes.columns, slope.residuals, 1 / all.sides.length);
      sightings.push({ lambda, at: { weights, offset: at.offset }, slope: { ...slope, pulls } });
    }
    return { chosen, others, classes, sightings, solve: newtonSolver(classes, guess, sightings) };
  }

  /** Gives nothing if every column off the list is rightly zero. */
  function* newcomers(
    { others, classes }: Shortlist,
    { bowl, step }: Settled,
    threshold: number,
  ): Task<number[]> {
    if (others.length === 0) return [];
    // The last step, after the residuals were measured, can have changed no pull by more than this.
    let doubt = step.move * step.size * (classes.columns.length + 1);
    let { residuals } = bowl.slope;
    if (doubt > threshold / 10) {
      residuals = yield* residualsAt(classes, (yield* positionOf(classes, step)).scores);
      doubt = 0;
    }
    const pulls = yield* dotEach(
      others.map((j) => all.columns[j]),
      residuals,
      1 / residuals.length,
    );
    const strains = pulls.map(
      (pull, i) => (Math.abs(pull) + doubt) / (threshold * all.scaling.costs[others[i]]),
    );
    if (strains.every((strain) => strain < 1 - 1e-6)) return [];
    const likely = indicesBelow(others.length).filter((i) => !(strains[i] < LIKELY));
    return likely
      .sort((a, b) => strains[b] - strains[a])
      .slice(0, 10 + classes.columns.length)
      .map((i) => others[i]);
  }

  function* settle(penalty: Penalty): Task<FittedLine> {
    const { lambda, l1Ratio } = penalty;
    const isFaint = isFaintMargin(all, penalty);
    const isDense = isFaint || lambda * l1Ratio === 0;
    if (!list || (isDense && list.others.length > 0))
      list = yield* listOf(new Set(isDense ? everyColumn : []));
    for (;;) {
      const { chosen, classes, solve }: Shortlist = list;
      const found = yield* isFaint ? fitMargin(classes, penalty, solve) : solve(penalty);
      last = { lambda, guess: { weights: spreadOut(found.step.weights, chosen), offset: found.step.offset } };
      const joining: number[] = yield* newcomers(list, found, (lambda * l1Ratio) / 2);
      if (joining.length === 0) {
        const { solution, offset } = found.step;
        const isDelicate = solution.isDelicate || (yield* hasRowOnMargin(classes, found.step));
        return { ...solution, columns: solution.columns.map((i) => chosen[i]), offset, isDelicate };
      }
      list = yield* listOf(new Set([...chosen, ...joining]));
    }
  }

  return function* (penalty) {
    // The large weights of a much weaker penalty are a worse start than none.
    if (list && penalty.lambda <= 1e4 * last.lambda && penalty.lambda >= TOO_FAINT) {
      const line = yield* settle(penalty);
      // Between copies the search always chooses alike. Other ties fall to whichever answer is reached first.
      if (!(line.isDelicate && penalty.l1Ratio === 1)) return line;
    }
    [list, last] = [undefined, { lambda: penalty.lambda, guess: flat }];
    return yield* settle(penalty);
  };
}

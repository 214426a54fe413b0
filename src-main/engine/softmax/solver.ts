// Which method makes a softmax fit. Along a path it is the quasi-Newton method that two classes use. Newton's method
// (newton.ts) makes the first fit, jumps, very weak penalties, ties, and whatever else the other gives up on.
import { message } from '../../messages/message.ts';
import { isNear } from '../classifier/extrapolation.ts';
import { QuasiNewton } from '../classifier/quasi-newton.ts';
import { scatter } from '../linear/kernels.ts';
import type { Fit, Penalty } from '../model.ts';
import { Refusal } from '../refusal.ts';
import { type Line, scaledWeightsOf } from '../table/prediction.ts';
import type { Task } from '../task.ts';
import { type Design, widthOf } from './design.ts';
import { linesOf } from './fit.ts';
import { Newton } from './newton.ts';
import { objectiveOf } from './objective.ts';
import { picked, pricesOf } from './point.ts';
import { MOST_FACTORED } from './preconditioner.ts';
import { shiftColumns } from './shift.ts';
import { WorkingSet } from './working-set.ts';

interface Answer {
  values: Float64Array;
  hasTies: boolean;
}

interface Follower {
  workingSet: WorkingSet;
  quasiNewton: QuasiNewton;
}

/** Each fit starts from the last. */
export class SoftmaxSolver {
  private readonly design: Design;
  private readonly newton: Newton;
  private follower: Follower | undefined;
  private last: (Answer & { penalty: Penalty }) | undefined;

  constructor(design: Design, start?: Fit) {
    this.design = design;
    this.newton = new Newton(design);
    if (start)
      this.newton.starts.add(start.penalty, this.withoutIntercept(scaledWeightsOf(design.scaling, start), 0));
  }

  *fit(penalty: Penalty): Task<{ lines: Line[]; hasTies: boolean }> {
    const { values, hasTies } = (yield* this.follow(penalty)) ?? (yield* this.byNewton(penalty));
    this.last = { values, hasTies, penalty };
    const shifted = values.slice();
    shiftColumns(shifted, pricesOf(this.design, penalty), true);
    return { lines: linesOf(this.design, shifted), hasTies };
  }

  private *follow(penalty: Penalty): Task<Answer | undefined> {
    const { design, last } = this;
    if (!last || last.hasTies || !isNear(penalty, last.penalty) || this.newton.isWeak(penalty))
      return undefined;
    if (countOf(last.values) > MOST_FACTORED) return undefined;
    for (let { values } = last; ; this.follower = undefined) {
      const { workingSet, quasiNewton } = (this.follower ??= yield* followerFrom(design, values, penalty));
      const { list } = workingSet.variables;
      const { weights, ties } = yield* quasiNewton.minimise(penalty, picked(values, list));
      if (ties?.length !== 0) return undefined;
      scatter((values = new Float64Array(values.length)), list, weights);
      if (yield* workingSet.serves(values, penalty)) return { values, hasTies: false };
    }
  }

  private *byNewton(penalty: Penalty): Task<Answer> {
    const { last, newton } = this;
    if (last && this.follower) newton.starts.add(last.penalty, this.withoutIntercept(last.values, 0));
    this.follower = undefined;
    const { point, status, hasTies } = yield* newton.fit(penalty);
    if (status === 'unfinished') throw new Refusal(message('engine.notConverged'));
    return { values: this.withoutIntercept(point.values, this.design.classCount - 1), hasTies };
  }

  /** The same fit, with class k's intercept at 0. Each method holds one still. */
  private withoutIntercept(values: Float64Array, k: number): Float64Array {
    const [width, shifted] = [widthOf(this.design), values.slice()];
    for (let v = width - 1; v < values.length; v += width) shifted[v] -= values[(k + 1) * width - 1];
    return shifted;
  }
}

function* followerFrom(design: Design, values: Float64Array, penalty: Penalty): Task<Follower> {
  const workingSet = yield* WorkingSet.near(design, values, penalty);
  return { workingSet, quasiNewton: new QuasiNewton(objectiveOf(design, workingSet.variables.list)) };
}

function countOf(values: Float64Array): number {
  let count = 0;
  for (let v = 0; v < values.length; v++) if (values[v] !== 0) count++;
  return count;
}

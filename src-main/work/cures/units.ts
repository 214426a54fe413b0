import type { Curve, Points } from '#contract/curve.ts';
import type { Rows } from '../../engine/model.ts';
import { INPUT_REACH } from '../../engine/network/network.ts';

/** The height of the plot that generated points are drawn in. */
const USUAL_HEIGHT = 5;

/** A network learns well only from numbers near 1, so it sees imported y as if it filled the usual plot. */
export class Units {
  readonly #middle: number = 0;
  readonly #unit: number = 1;

  constructor(source: Curve['source']) {
    if (source.kind === 'sampled') return;
    const [low, high] = source.ySpan;
    this.#middle = (low + high) / 2;
    this.#unit = (high - low) / USUAL_HEIGHT;
  }

  inputs(x: ArrayLike<number>): Float64Array[] {
    return [Float64Array.from(x).map((share) => INPUT_REACH * (2 * share - 1))];
  }

  rows({ x, y }: Points): Rows {
    const target = Float64Array.from(y).map((height) => (height - this.#middle) / this.#unit);
    return { columns: this.inputs(x), target };
  }

  heights(outputs: Float64Array): Float64Array {
    return outputs.map((output) => this.#middle + output * this.#unit);
  }

  points({ columns, target }: Rows): Points {
    return {
      x: Array.from(columns[0], (input) => (input / INPUT_REACH + 1) / 2),
      y: [...this.heights(target)],
    };
  }

  squaredError(ofNetwork: number): number {
    return ofNetwork * this.#unit * this.#unit;
  }
}

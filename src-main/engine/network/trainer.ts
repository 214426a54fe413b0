// Minimises   mean squared error + λ · (ρ · Σ|w| + (1 − ρ) · Σw²),   with the biases free.
// Each step is Adam's on the error, then the penalty's exact (proximal) step at the same rate. So the weights
// rest only where the objective is level, whatever rate Adam has given each one, and L1 reaches exact zeros.
import type { Penalty } from '../model.ts';
import { drawStep, type Diet } from './draw-step.ts';
import type { Network } from './network.ts';

const MOMENTUM = 0.95;
const MEMORY = 0.99;
/** Far above Adam's usual ε. It caps the rate as the slopes vanish, so that training settles instead of rattling. */
const LEAST_SLOPE = 0.005;
/** Decay leaves smaller weights alone. They would underflow to a zero that L2 never reaches, and could not regrow. */
const LEAST_DECAYED = 1e-9;

export interface Regime extends Diet {
  penalty: Penalty;
  learningRate: number;
}

/** All that training carries from one step to the next. */
export interface Progress {
  step: number;
  parameters: Float64Array;
  /** Running means of each parameter's slope, and of its square. */
  slopes: Float64Array;
  squares: Float64Array;
  /** The running mean of 1, which makes up for those means starting at 0. */
  warmth: number;
}

export class Trainer {
  readonly network: Network;
  readonly #seed: number;
  readonly #gradient: Float64Array;
  #progress: Progress;

  constructor(network: Network, seed: number) {
    const { parameters } = network;
    const zeros = (): Float64Array => new Float64Array(parameters.length);
    this.network = network;
    this.#seed = seed;
    this.#gradient = zeros();
    this.#progress = { step: 0, parameters, slopes: zeros(), squares: zeros(), warmth: 0 };
  }

  get step(): number {
    return this.#progress.step;
  }

  save(): Progress {
    return copyOf(this.#progress);
  }

  restore(saved: Progress): void {
    this.network.parameters.set(saved.parameters);
    this.#progress = { ...copyOf(saved), parameters: this.network.parameters };
  }

  /** What the next step will train on. */
  draw(diet: Diet): ReturnType<typeof drawStep> {
    return drawStep(diet, this.network.hiddenCount, this.#seed, this.step);
  }

  train(regime: Regime): void {
    const { batch, gains } = this.draw(regime);
    const gradient = this.#gradient;
    this.network.backpropagate(batch, gradient, gains);

    const { parameters, slopes, squares } = this.#progress;
    const warmth = (this.#progress.warmth += (1 - MEMORY) * (1 - this.#progress.warmth));
    const { lambda, l1Ratio } = regime.penalty;
    for (let i = 0; i < parameters.length; i++) {
      slopes[i] += (1 - MOMENTUM) * (gradient[i] - slopes[i]);
      squares[i] += (1 - MEMORY) * (gradient[i] * gradient[i] - squares[i]);
      const rate = regime.learningRate / (Math.sqrt(squares[i] / warmth) + LEAST_SLOPE);
      const moved = parameters[i] - rate * slopes[i];
      const isWeight = i < this.network.weightCount;
      parameters[i] = isWeight
        ? shrink(moved, lambda * l1Ratio * rate, lambda * (1 - l1Ratio) * rate)
        : moved;
    }
    this.#progress.step++;
  }
}

/** The w that minimises ½(w − weight)² + l1 · |w| + l2 · w². */
function shrink(weight: number, l1: number, l2: number): number {
  const size = Math.abs(weight) - l1;
  if (size <= 0) return 0;
  return Math.sign(weight) * Math.max(size / (1 + 2 * l2), Math.min(size, LEAST_DECAYED));
}

function copyOf({ parameters, slopes, squares, ...rest }: Progress): Progress {
  return { ...rest, parameters: parameters.slice(), slopes: slopes.slice(), squares: squares.slice() };
}

import type { Curvature } from './curvature.ts';
import type { Guess } from './position.ts';

interface Miss extends Guess {
  lambda: number;
  curvature: Curvature;
}

/**
 * Along an even path of λs, the first Newton step misses each answer by much the same as it missed the last ones.
 * Adding that miss beforehand saves later steps. It only picks where to look next, so it risks no error.
 */
export class Forecast {
  /** The latest first. */
  private misses: Miss[] = [];

  record(lambda: number, curvature: Curvature, first: Guess, answer: Guess): void {
    const weights = answer.weights.map((weight, j) => weight - first.weights[j]);
    this.misses = [
      { lambda, curvature, weights, offset: answer.offset - first.offset },
      ...this.misses.slice(0, 1),
    ];
  }

  improve(lambda: number, curvature: Curvature, first: Guess): Guess {
    const [latest, earlier = latest] = this.misses.filter((miss) => miss.curvature === curvature);
    const [previous, beforeThat] = this.misses;
    const isEven = beforeThat && Math.abs((lambda * beforeThat.lambda) / previous.lambda ** 2 - 1) < 0.01;
    if (!latest || !isEven) return first;
    return {
      weights: first.weights.map(
        (weight, j) => weight && weight + 2 * latest.weights[j] - earlier.weights[j],
      ),
      offset: first.offset + 2 * latest.offset - earlier.offset,
    };
  }
}

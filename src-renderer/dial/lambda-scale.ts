import { ticks } from 'd3-array';
import { roundLambda, type LambdaRange } from '#contract/dial.ts';
import type { Axis, Tick } from '#renderer/charts/axis.ts';
import { shortFigure } from '#renderer/ui/format.ts';

/** A log scale has no place for 0, so the first part of the track is a stop of its own. */
export const ZERO_GAP = 0.05;

/** Lays λ along a track from 0 to 1. The dial and every chart against λ share it. */
export class LambdaScale {
  readonly range: LambdaRange;
  readonly #low: number;
  readonly #decades: number;

  constructor(range: LambdaRange) {
    this.range = range;
    this.#low = Math.log10(range.faint);
    this.#decades = Math.log10(range.flat) - this.#low;
  }

  /** A λ beyond the range sits at its nearer end. */
  positionOf(lambda: number): number {
    if (lambda === 0) return 0;
    const share = (Math.log10(lambda) - this.#low) / this.#decades;
    return ZERO_GAP + (1 - ZERO_GAP) * Math.min(1, Math.max(0, share));
  }

  lambdaAt(position: number): number {
    if (position < ZERO_GAP / 2) return 0;
    const share = Math.min(1, Math.max(0, (position - ZERO_GAP) / (1 - ZERO_GAP)));
    return roundLambda(10 ** (this.#low + share * this.#decades));
  }

  /** One key press is a fifth of a power of ten, or less where the range is short. */
  step(lambda: number, steps: number): number {
    const perDecade = this.#decades > 8 ? 5 : 10;
    const { faint, flat } = this.range;
    if (steps > 0 && lambda < faint) return faint;
    if (steps < 0 && lambda <= faint) return 0;
    if (steps > 0 && lambda >= flat) return lambda;
    const next = 10 ** ((Math.round(Math.log10(lambda) * perDecade) + steps) / perDecade);
    return roundLambda(Math.min(flat, Math.max(faint, next)));
  }

  /** 0, then about `count` powers of ten, none so close to 0 that their labels would touch. */
  ticks(count: number): Tick[] {
    const powers = ticks(this.#low, this.#low + this.#decades, count)
      .filter(Number.isInteger)
      .map((exponent) => ({ value: this.positionOf(10 ** exponent), label: shortFigure(10 ** exponent) }))
      .filter(({ value }) => value > 0.5 / count);
    return [{ value: 0, label: '0' }, ...powers];
  }

  axis(): Axis {
    const place = (lambda: number): number => this.positionOf(lambda);
    return { title: 'λ (stronger to the right)', min: 0, max: 1, ticks: this.ticks(5), place };
  }

  /** Where a key on a λ slider leads, if anywhere. */
  afterKey(lambda: number, key: string): number | undefined {
    if (key === 'Home') return 0;
    if (key === 'End') return this.range.flat;
    const steps = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, PageUp: 5, PageDown: -5 }[key];
    return steps === undefined ? undefined : this.step(lambda, steps);
  }
}

import type { CurveSubject } from '#contract/calls/curve.ts';
import { Refusal } from '../../engine/refusal.ts';
import { rowsOf } from '../../engine/samples/points.ts';
import type { Material } from '../study/study.ts';
import { pilesOf, testPoints } from './piles.ts';

/** Enough to follow any of the true functions. */
const FLEXIBLE_DEGREE = 9;

export function curveMaterial(subject: CurveSubject): Material {
  const { training, validation } = pilesOf(subject);
  if (training.x.length === 0)
    throw new Refusal('There are no training points to fit. Click the plot to add one.');
  const { degree, standardise } = subject;
  return {
    model: { loss: 'squared', degree, standardise },
    flexibleModel:
      degree < FLEXIBLE_DEGREE ? { loss: 'squared', degree: FLEXIBLE_DEGREE, standardise } : undefined,
    training: rowsOf(training),
    validation: rowsOf(validation),
    test: rowsOf(testPoints(subject)),
  };
}

import { classNamesOf } from '#contract/boundary.ts';
import type { BoundarySubject } from '#contract/calls/boundary.ts';
import { Refusal } from '../../engine/refusal.ts';
import { createRandom } from '../../engine/samples/random.ts';
import { stratifiedOrder } from '../../engine/samples/stratify.ts';
import { termNames } from '../../engine/terms.ts';
import { dataWord } from '../../messages/data.ts';
import { message } from '../../messages/message.ts';
import { tidy } from '../curve/material.ts';
import type { Material } from '../study/study.ts';
import { populationOf, rivalsOf } from './judging.ts';
import { rowsOf, setsOf, testPoints } from './sets.ts';

/** By here the weights are in the thousands, and the boundary is as wild as it gets. Weaker fits can be very slow. */
const LEAST_LAMBDA = { ridge: 1e-11, withL1: 1e-8 };

/** The feature on [−1, 1], as a formula in the column's own values. */
const mappedName = (name: string, [low, high]: [number, number]): string =>
  `((${name} - ${tidy((low + high) / 2)}) / ${tidy((high - low) / 2)})`;

export function boundaryMaterial(subject: BoundarySubject): Material {
  const { degree, loss, standardise, source, seed } = subject;
  const sets = { ...setsOf(subject), test: testPoints(subject) };
  const classes = classNamesOf(source);
  const missing = classes.find((_, label) => !sets.training.label.includes(label));
  if (missing !== undefined) throw new Refusal(message('boundary.missingClass', { name: missing }));

  const training = rowsOf(sets.training);
  const isImported = source.kind === 'imported';
  const features = isImported
    ? [mappedName(source.xName, source.xSpan), mappedName(source.yName, source.ySpan)]
    : ['a', 'b'];
  return {
    model: { loss, degree, standardise, classCount: classes.length },
    training,
    validation: rowsOf(sets.validation),
    test: rowsOf(sets.test),
    foldOrder: () => stratifiedOrder(training.target, true, createRandom(seed, 'folds')),
    pictureOf: ({ intercepts, weights }) => ({ surface: { degree, intercepts, weights } }),
    population: populationOf(subject),
    rivals: rivalsOf(subject),
    leastLambda: (l1Ratio) => (l1Ratio > 0 ? LEAST_LAMBDA.withL1 : LEAST_LAMBDA.ridge),
    naming: {
      featureNames: termNames(features, degree),
      targetName: isImported ? source.targetName : 'class',
      classes,
      labelsOf: (set) => sets[set].label.map((_, point) => point + 1),
      labelName: dataWord('csv.point'),
    },
  };
}

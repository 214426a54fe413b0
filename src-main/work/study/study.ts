import type { FitPicture, FitSummary, Subject } from '#contract/calls/study.ts';
import { createFitter } from '../../engine/fitter.ts';
import type { Fit, Fitter, Model, Rows } from '../../engine/model.ts';
import { score } from '../../engine/scoring.ts';
import { objectiveOf } from '../../engine/study/objective.ts';
import { ready, type Task } from '../../engine/task.ts';
import { boundaryMaterial } from '../boundary/material.ts';
import { curveMaterial } from '../curve/material.ts';
import { remember } from '../../engine/remember.ts';
import { tableMaterial } from '../table/material.ts';

/** What an export calls things. */
interface Naming {
  featureNames: string[];
  targetName: string;
  classes?: readonly string[];
  /** What tells a set's rows apart, such as their lines in a file, and its heading. */
  labelsOf(set: 'training' | 'validation' | 'test'): ArrayLike<number>;
  labelName: string;
  /** A built-in table's names in English, so that a script is the same in every language. */
  inScripts?: Pick<Naming, 'featureNames' | 'classes'>;
}

/** New data, for the true error: the mean error on these rows plus `noiseVariance`. */
export interface Population {
  rows: Rows;
  noiseVariance: number;
}

/** Another model of the same rows, which the diagnosis tries down to a λ of `weakest` times the one that flattens it. */
export interface Rival {
  subject: Subject;
  l1Ratio: number;
  weakest: number;
}

/** What a lab supplies, for the tools that every lab shares. */
export interface Material {
  model: Model;
  training: Rows;
  validation: Rows;
  test: Rows;
  /** The order in which the folds of a cross-validation take the training rows. */
  foldOrder(): number[];
  pictureOf(fit: Fit): FitPicture;
  /** Only for generated data. */
  population?(): Task<Population>;
  rivals: Rival[];
  /** Where the λ slider ends, if the fit goes on changing below that. */
  leastLambda?(l1Ratio: number): number;
  wildHeightOf?(fit: Fit): number | undefined;
  naming: Naming;
}

export interface Study extends Material {
  fitter: Fitter;
}

export function materialOf(subject: Subject): Task<Material> {
  if (subject.lab === 'table') return tableMaterial(subject);
  return ready(subject.lab === 'curve' ? curveMaterial(subject) : boundaryMaterial(subject));
}

export function* freshStudy(subject: Subject): Task<Study> {
  const material = yield* materialOf(subject);
  return { ...material, fitter: yield* createFitter(material.training, material.model) };
}

/** Room for the subject on screen, a pinned one, and one that slower panels are still working on. */
export const studyOf = remember(3, freshStudy);

export function summarise({ validation, model }: Study, fit: Fit): FitSummary {
  return {
    intercepts: fit.intercepts,
    weights: fit.weights,
    penalisedWeights: fit.penalisedWeights,
    zeros: fit.weights.filter((weight) => weight === 0).length,
    isLeastNorm: fit.isLeastNorm,
    trainingError: fit.trainingLoss,
    validationError: validation.target.length > 0 ? score(fit, validation, model.loss, 'loss') : null,
    objective: objectiveOf(fit.trainingLoss, fit.penalisedWeights, fit.penalty),
  };
}

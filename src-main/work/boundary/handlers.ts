import { range } from 'd3-array';
import type { BoundaryCalls, BoundaryFit } from '#contract/calls/boundary.ts';
import type { Scores } from '#contract/calls/table.ts';
import { predictedClasses } from '../../engine/classes.ts';
import type { Fit, Rows } from '../../engine/model.ts';
import { remember } from '../../engine/remember.ts';
import { scoresOf } from '../../engine/study/scores.ts';
import { atOnce, type HandlersOf } from '../handlers.ts';
import { fitOrLimit, isLimit } from '../study/limit.ts';
import { studyOf, summarise, type Study } from '../study/study.ts';
import { planeFromTable } from '../table/to-boundary.ts';
import { sourceSets, testPoints } from './sets.ts';

function misclassifiedIn({ columns, target }: Rows, { predict }: Pick<Fit, 'predict'>): number[] {
  const classes = predictedClasses(predict(columns), target.length);
  return range(target.length).filter((row) => classes[row] !== target[row]);
}

function pictureOf(
  { training, validation }: Study,
  degree: number,
  fit: Pick<Fit, 'intercepts' | 'weights' | 'predict'>,
): Pick<BoundaryFit, 'surface' | 'misclassified'> {
  return {
    surface: { degree, intercepts: fit.intercepts, weights: fit.weights },
    misclassified: { training: misclassifiedIn(training, fit), validation: misclassifiedIn(validation, fit) },
  };
}

/** By all that stays the same while a point is dragged. There is room for the fit on screen and a pinned one. */
const dragOf = remember(
  2,
  atOnce<object, { lastFit?: Fit }>(() => ({})),
);

export const boundaryHandlers: HandlersOf<keyof BoundaryCalls> = {
  boundaryPoints: atOnce(sourceSets),
  boundaryTestPoints: atOnce(testPoints),

  *boundaryFit({ subject, penalty, isTestOpen }) {
    const study = yield* studyOf(subject);
    const drag = yield* dragOf({ ...subject, edited: subject.edited?.training.label, penalty });
    const fit = yield* fitOrLimit(subject, study.fitter.fit(penalty, drag.lastFit));
    if (isLimit(fit))
      return { kind: 'limit', isComplete: fit.isComplete, ...pictureOf(study, subject.degree, fit) };
    drag.lastFit = fit;
    const scoresOn = ({ columns, target }: Rows): Scores =>
      scoresOf(fit.predict(columns), target, study.model);
    return {
      kind: 'fit',
      ...summarise(study, fit),
      ...pictureOf(study, subject.degree, fit),
      scores: {
        training: scoresOn(study.training),
        validation: scoresOn(study.validation),
        test: isTestOpen ? scoresOn(study.test) : undefined,
      },
    };
  },

  planeFromTable,
};

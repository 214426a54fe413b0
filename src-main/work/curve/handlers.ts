import type { CurveCalls, Trace } from '#contract/calls/curve.ts';
import { handFit } from '../../engine/polynomial/by-hand.ts';
import { TRUTHS } from '../../engine/samples/truths.ts';
import { evenSteps, traceFit } from '../../engine/study/trace.ts';
import { atOnce, type HandlersOf } from '../handlers.ts';
import { studyOf, summarise } from '../study/study.ts';
import { moreData } from './more-data.ts';
import { curveDraws, priorShapes } from './prior.ts';
import { sourceSets, testPoints } from './sets.ts';
import { biasVariance, fan } from './resampling.ts';

export const curveHandlers: HandlersOf<keyof CurveCalls> = {
  curvePoints: atOnce(sourceSets),
  curveTestPoints: atOnce(testPoints),

  truthTrace: atOnce((truth) => {
    const x = evenSteps(400);
    return { x, y: x.map(TRUTHS[truth]) };
  }),

  *curveFit({ subject, penalty, weights }) {
    const study = yield* studyOf(subject);
    const fit = weights ? handFit(study.training, weights, penalty) : yield* study.fitter.fit(penalty);
    return { ...summarise(study, fit), curve: traceFit(fit, study.training.columns[0]) };
  },

  *curveTraces({ subject, penalties }) {
    const { fitter, training } = yield* studyOf(subject);
    const traces: Trace[] = [];
    for (const penalty of penalties) traces.push(traceFit(yield* fitter.fit(penalty), training.columns[0]));
    return traces;
  },

  fan,
  biasVariance,
  moreData,
  priorShapes,
  curveDraws,
};

import { range } from 'd3-array';
import type { GeometryCalls, GeometrySetting } from '#contract/calls/geometry.ts';
import { findAnswer } from '../../engine/geometry/answer.ts';
import {
  contourAt,
  countZeros,
  errorAt,
  fitterOf,
  LEAST_ERROR,
  priceOf,
} from '../../engine/geometry/bowl.ts';
import { descend } from '../../engine/geometry/descent.ts';
import { oneWeightOf } from '../../engine/geometry/one-weight.ts';
import { outlineOf, wedgesOf } from '../../engine/geometry/region.ts';
import { surfaceOf } from '../../engine/geometry/surface.ts';
import { trailOf } from '../../engine/geometry/trail.ts';
import { objectiveOf } from '../../engine/study/objective.ts';
import type { HandlersOf } from '../handlers.ts';
import { remember } from '../remember.ts';

/** These errors space the contours evenly on the screen. */
const CONTOUR_ERRORS = range(7, 0, -1).map((ring) => LEAST_ERROR + (0.45 * ring) ** 2);

const fitterFor = remember(2, fitterOf);

const answerTo = remember(4, function* ({ bowl, l1Ratio, strength }: GeometrySetting) {
  return yield* findAnswer(yield* fitterFor(bowl), bowl, l1Ratio, strength);
});

const trailFor = remember(2, function* ({ bowl, l1Ratio }: Omit<GeometrySetting, 'strength'>) {
  return yield* trailOf(yield* fitterFor(bowl), bowl, l1Ratio);
});

export const geometryHandlers: HandlersOf<keyof GeometryCalls> = {
  *geometryScene(setting) {
    const { bowl, l1Ratio } = setting;
    const answer = yield* answerTo(setting);
    const { weights, penalty, budget } = answer;
    const error = errorAt(bowl, weights);
    return {
      ...answer,
      bowl,
      objective: { ...objectiveOf(error, weights, penalty), total: error + priceOf(weights, penalty) },
      zeros: countZeros(weights),
      contours: CONTOUR_ERRORS.map((level) => contourAt(bowl, level)),
      touching: contourAt(bowl, error),
      outline: outlineOf(budget, l1Ratio),
      wedges: wedgesOf(budget, l1Ratio, bowl.correlation),
      trail: yield* trailFor({ bowl, l1Ratio }),
    };
  },

  *geometrySurface(setting) {
    return surfaceOf(setting.bowl, yield* answerTo(setting));
  },

  *geometryOneWeight({ setting, which }) {
    return yield* oneWeightOf(setting.bowl, yield* answerTo(setting), which);
  },

  *geometryDescent({ setting, plan }) {
    const answer = yield* answerTo(setting);
    return { ...descend(setting.bowl, answer.penalty, plan), answer };
  },
};

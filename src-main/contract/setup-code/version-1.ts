// Codes stay on worksheets for years, so nothing here may change. A new setting or option needs a new version.
import type { Layout } from './layout.ts';
import { flag, number, numberOr, numbers, oneOf, sending, whole, type Setting } from './settings.ts';

type Settings = Record<string, Setting>;

const SAMPLE: Settings = {
  'curve.source.count': number(12),
  'curve.source.noise': number(0.3),
  'curve.source.truth': oneOf('sine', 'cubic', 'step', 'runge', 'line'),
};

const dial = (path: string): Settings => ({
  [`${path}.kind`]: oneOf('l2', 'l1', 'elastic'),
  [`${path}.lambda`]: number(0),
  [`${path}.mix`]: number(0.5),
});

/** In each lab, the settings that are changed most come first. */
export const VERSION_1: Layout[] = [
  {
    lab: 'curve',
    replaces: ['curve'],
    settings: {
      seed: number(1),
      'curve.degree': whole(11, 15),
      ...dial('curve.dial'),
      ...SAMPLE,
      'curve.panel': oneOf(null, 'choose', 'paths', 'bias-variance'),
      'curve.showTruth': flag(false),
      'curve.showResiduals': flag(false),
      'curve.standardise': flag(false),
      'curve.comparison': sending('pinned', 'none', oneOf('none', 'unpenalised', 'penalties')),
      'curve.biasView': oneOf('lambda', 'more-data'),
      'curve.choice.method': oneOf('validation', 'cross-validation', 'contest'),
      'curve.choice.folds': numberOr('leave-one-out', 4),
      'curve.choice.measure': oneOf('loss', 'absolute', 'misclassified'),
      'curve.choice.contestants': numbers([0, 1e-8, 1e-5, 0.01, 1]),
    },
  },
  {
    lab: 'geometry',
    replaces: ['geometry'],
    settings: {
      seed: number(1),
      'geometry.dial.kind': oneOf('l1', 'l2', 'elastic'),
      'geometry.budget': numberOr(null, 1),
      'geometry.dial.lambda': number(1.86),
      'geometry.optimum.0': number(2.2),
      'geometry.optimum.1': number(0.9),
      'geometry.correlation': number(-0.3),
      'geometry.dial.mix': number(0.5),
      'geometry.view': oneOf('contours', 'surface'),
      'geometry.showZeroZones': flag(true),
      'geometry.showTrail': flag(true),
      'geometry.panel': oneOf('one-weight', 'descent', null),
      'geometry.oneWeight.which': oneOf('w2', 'w1'),
      'geometry.oneWeight.chart': oneOf('costs', 'shrinkage'),
      'geometry.descent.method': oneOf('plain', 'soft-threshold'),
      'geometry.descent.stepSize': number(0.1),
      'geometry.descent.start': numbers([-1.8, 1.5]),
    },
  },
  {
    lab: 'cures',
    replaces: ['cures', 'curve.source', 'curve.edited'],
    settings: {
      seed: number(1),
      ...dial('cures.settings.dial'),
      'cures.settings.dropout': number(0),
      'cures.settings.jitter': number(0),
      'cures.settings.extraPoints': number(0),
      'cures.settings.patience': number(0),
      'cures.settings.learningRate': number(0.02),
      'cures.layers': oneOf(2, 1),
      'cures.width': whole(10, 20),
      ...SAMPLE,
      'cures.panel': oneOf('errors', 'compare'),
    },
  },
];

// Between a round's setting and the lab that shows it.
import type { Subject } from '../calls/study.ts';
import type { Experiment } from '../experiment.ts';
import { LEVELS, type LevelId, type Setting } from './levels.ts';

/** What the lab is set to. */
export function settingOf({ lab, curve, boundary, table }: Experiment): Setting {
  const { degree, standardise, dial } =
    lab === 'table' ? { ...table, degree: 1 } : lab === 'boundary' ? boundary : curve;
  return { degree, standardise, dial };
}

export function withSetting(experiment: Experiment, { degree, standardise, dial }: Setting): Experiment {
  const { lab } = experiment;
  return {
    ...experiment,
    [lab]: { ...experiment[lab], ...(lab !== 'table' && { degree }), standardise, dial },
  };
}

export function subjectOf({ lab, seed, curve, boundary, table }: Experiment): Subject {
  if (lab === 'table')
    return { lab, seed, source: table.source, loss: table.loss, standardise: table.standardise };
  if (lab === 'boundary') {
    const { source, edited, degree, loss, standardise } = boundary;
    return { lab, seed, source, edited, degree, loss, standardise };
  }
  const { source, edited, degree, standardise } = curve;
  return { lab: 'curve', seed, source, edited, degree, standardise };
}

/** Whether it differs from the level's start only where the level leaves a choice. */
export function isAllowed(level: LevelId, { degree, standardise, dial, weights }: Setting): boolean {
  const { free, start } = LEVELS[level];
  return (
    weights?.length === start.weights?.length &&
    (free.includes('degree') || degree === start.degree) &&
    (free.includes('standardise') || standardise === start.standardise) &&
    (free.includes('penalty') || dial.kind === start.dial.kind) &&
    (free.includes('lambda') || dial.lambda === start.dial.lambda)
  );
}

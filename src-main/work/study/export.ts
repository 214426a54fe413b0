import type { ExportRequest, StudyCalls } from '#contract/calls/study.ts';
import type { Task } from '../../engine/task.ts';
import { predictionsCsv, weightsCsv } from '../../tables/export/csv.ts';
import { type Part, textOf } from '../../tables/export/parts.ts';
import { pythonScript } from '../../tables/export/python.ts';
import { rScript } from '../../tables/export/r.ts';
import type { LambdaChoice } from '../../tables/export/script.ts';
import { remember } from '../../engine/remember.ts';
import { dataWord } from '../../messages/data.ts';
import { foldsOf } from './folds.ts';
import { selection } from './selection.ts';
import { studyOf, type Study } from './study.ts';

type Call = StudyCalls['exportText'];

export function* exportText({ part, ...request }: Call['request']): Task<Call['reply']> {
  const parts = yield* partsOf(request);
  return { text: yield* textOf(parts[part]), partCount: parts.length };
}

const partsOf = remember(1, function* (request: ExportRequest): Task<Part[]> {
  const { kind, subject, penalty, isTestOpen } = request;
  const study = yield* studyOf(subject);
  const { model, training, naming } = study;
  const fit = yield* study.fitter.fit(penalty);
  if (kind === 'weights') return [weightsCsv(fit, naming.featureNames, naming.classes)];
  if (kind === 'predictions') {
    const names = ['training', 'validation', ...(isTestOpen ? (['test'] as const) : [])] as const;
    const sets = names.map((name) => ({
      name: dataWord(`csv.set.${name}`),
      rows: study[name],
      labels: naming.labelsOf(name),
    }));
    return [yield* predictionsCsv({ ...naming, fit, loss: model.loss, sets })];
  }
  const choice = yield* choiceOf(study, request);
  const write = kind === 'python' ? pythonScript : rScript;
  const { featureNames, classes } = naming.inScripts ?? naming;
  return write({
    rows: training,
    model,
    fit,
    featureNames,
    classes,
    choice,
  });
});

/** With no rows to validate on, there is no choice to repeat. */
function* choiceOf(
  study: Study,
  { subject, penalty, range, choice }: ExportRequest,
): Task<LambdaChoice | undefined> {
  const { validation } = study;
  const isByFolds = choice.method === 'cross-validation';
  if (!isByFolds && validation.target.length === 0) return undefined;
  const { lambdas, heldOutErrors } = yield* selection({ subject, l1Ratio: penalty.l1Ratio, range, choice });
  const heldOut = isByFolds ? { foldOfRow: foldsOf(study, choice.folds) } : { validation };
  return { lambdas, errors: heldOutErrors, measure: choice.measure, ...heldOut };
}

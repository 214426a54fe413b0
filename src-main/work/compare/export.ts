// The comparison as textbooks print it, with one column for each method.
import type { Request } from '#contract/calls.ts';
import type { Compared, ComparedFit } from '#contract/calls/compare.ts';
import { isClassifier } from '../../engine/losses/losses.ts';
import type { Task } from '../../engine/task.ts';
import { dataWord } from '../../messages/data.ts';
import { csvFile, csvLines } from '../../tables/export/csv.ts';
import { comparison } from './comparison.ts';

type Cell = string | number;

export function* comparisonText({ format, isHonest, ...request }: Request<'comparisonText'>): Task<string> {
  const { subject, choice, dial, rule, unit } = request;
  const { rows, terms, classes } = yield* comparison(request, Infinity);
  const line = (heading: string, cellOf: (row: Compared & ComparedFit) => Cell | undefined): Cell[] => [
    heading,
    ...rows.map((row) => ('problem' in row ? '' : (cellOf(row) ?? ''))),
  ];
  const named = (name: string, group?: string): string => (group === undefined ? name : `${name} (${group})`);
  const nameOf = ({ method }: Compared): string =>
    method === 'unpenalised' && isClassifier(subject.loss)
      ? dataWord('csv.noPenalty')
      : dataWord(`csv.method.${method}`);
  const measure = dataWord(`csv.measure.${choice.measure === 'loss' ? subject.loss : choice.measure}`);
  const spread = { measure: dataWord('csv.standardError') };
  const heldOut = choice.method === 'cross-validation' ? 'cross-validation' : 'validation';
  const tuning = dataWord(
    heldOut === 'cross-validation' && rule !== 'least' ? 'csv.rule.oneError' : 'csv.rule.least',
  );

  const lines = [
    [
      dataWord(`csv.weight.${unit}`),
      ...rows.map((row) => (row.isOwn ? dataWord('csv.yours', { method: nameOf(row) }) : nameOf(row))),
    ],
    ...(classes ?? [undefined]).map((group, k) =>
      line(named(dataWord('csv.intercept'), group), (row) => row.intercepts[k]),
    ),
    ...terms.map((term, j) => line(named(term.feature, term.class), (row) => row.weights[j])),
    ...[
      line(dataWord('csv.tunedBy'), ({ method, isOwn }) => (isOwn || method === 'unpenalised' ? '' : tuning)),
      line(dataWord('csv.lambda'), ({ lambda }) => lambda),
      line(dataWord('csv.mix'), ({ method }) => (method === 'elastic' ? dial.mix : '')),
      line(dataWord('csv.kept'), ({ kept }) => kept),
      line(dataWord(`csv.on.${heldOut}`, { measure }), (row) => row.heldOut.error),
      line(dataWord(`csv.on.${heldOut}`, spread), (row) => row.heldOut.standardError),
      line(dataWord('csv.on.test', { measure }), ({ test }) => test?.error),
      line(dataWord('csv.on.test', spread), ({ test }) => test?.standardError),
    ].filter((cells) => cells.slice(1).some((cell) => cell !== '')),
  ];
  if (request.isTestOpen && !isHonest)
    lines.push(line(dataWord('csv.tunedAfterTest'), () => dataWord('csv.yes')));
  return format === 'csv' ? csvFile(lines) : csvLines(lines, '\t');
}

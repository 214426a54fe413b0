import { nice } from 'd3-array';
import type { Request } from '#contract/calls.ts';
import type { SentColumns } from '#contract/calls/table.ts';
import type { Points } from '#contract/curve.ts';
import { fingerprint } from '#contract/fingerprint.ts';
import { testRowsOf } from '#contract/table.ts';
import type { Task } from '../../engine/task.ts';
import { sentRows, spanOf } from './sent-rows.ts';
import { splitTableOf } from './split-table.ts';

/** Room above and below the points, as a share of their range. */
const HEADROOM = 0.15;

export function* curveFromTable(request: Request<'curveFromTable'>): Task<SentColumns> {
  const { x, y, training, validation, test, about, leftOut } = yield* sentRows(request);
  const xSpan = spanOf(x, [...training, ...validation, ...test]);
  const [low, high] = spanOf(y, [...training, ...validation]);
  const room = HEADROOM * (high - low);
  const pointsOf = (rows: number[]): Points => ({
    x: rows.map((row) => (x.values[row] - xSpan[0]) / (xSpan[1] - xSpan[0])),
    y: rows.map((row) => y.values[row]),
  });
  return {
    source: {
      ...about,
      xSpan,
      ySpan: nice(low - room, high + room, 10),
      training: pointsOf(training),
      validation: pointsOf(validation),
      test: pointsOf(test),
    },
    ...leftOut,
  };
}

export function* isCurveFromTable({ data, source }: Request<'isCurveFromTable'>): Task<boolean> {
  const { dataset } = yield* splitTableOf(data);
  const names = [dataset.targetName, ...dataset.features.map(({ name }) => name)];
  // A built-in table's columns may have been sent in another language.
  if (!names.includes(source.xName) || !names.includes(source.yName))
    return data.source.kind === 'scenario' && source.origin === fingerprint(testRowsOf(data));
  const [x, y] = [source.xName, source.yName].map((name) => names.indexOf(name) - 1);
  const sent = yield* curveFromTable({ data, x, y });
  return fingerprint(sent.source.test) === fingerprint(source.test);
}

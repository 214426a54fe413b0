import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createFitter } from '../../engine/fitter.ts';
import { madeUpTable, rowsOf } from '../../engine/fixtures/made-up.ts';
import { finish } from '../../engine/task.ts';
import { assist } from './assistant.ts';
import { SecondThread } from './second-thread.ts';

/** How long each step of work seems to take. */
let stepMs;
beforeEach(() => {
  let now = 0;
  stepMs = 500;
  vi.useFakeTimers();
  vi.spyOn(performance, 'now').mockImplementation(() => (now += stepMs));
});
afterEach(() => vi.useRealTimers());

/** Its thread takes a turn whenever it is asked for a report. */
function setUp({ cores = 2, isAlive = true } = {}) {
  const [turns, waiting, seen] = [[], [], { started: 0, stopped: 0, folds: [] }];
  const deliver = assist(
    (report) => waiting.push(structuredClone(report)) && seen.folds.push(report.fold),
    (turn) => turns.push(turn),
  );
  const thread = {
    send: (message) => isAlive && deliver(structuredClone(message)),
    receive: () => (waiting.length > 0 ? waiting.shift() : void turns.shift()?.()),
    stop: () => seen.stopped++,
  };
  const second = new SecondThread();
  second.allow(() => (seen.started++, thread), cores);
  return { second, seen, turns };
}

function study(rows, model = { loss: 'squared' }, knowsFolds = false) {
  const foldOfRow = Int32Array.from(rows.target, (_, row) => row % 10);
  const fitter = finish(
    createFitter(rows, { standardise: true, ...model }, knowsFolds ? foldOfRow : undefined),
  );
  return [fitter, { foldOfRow, lambdas: [0.3, 0.1, 0.01], l1Ratio: 0.5, measure: 'loss' }];
}

const { columns, target } = madeUpTable(1, 40, 2);
test.each([
  ['a tall table', madeUpTable(1, 200, 8), { loss: 'squared' }, false],
  ['a tall table whose folds were known', madeUpTable(1, 200, 8), { loss: 'squared' }, true],
  ['a wide table', madeUpTable(1, 30, 90), { loss: 'squared' }, false],
  ['a logistic model', madeUpTable(1, 200, 8, 'logistic'), { loss: 'logistic' }, false],
  ['an SVM', madeUpTable(1, 200, 8, 'hinge'), { loss: 'hinge' }, false],
  ['a curve', { columns: [columns[0]], target }, { loss: 'squared', degree: 5 }, false],
])('two threads give the errors of one, to the last digit, for %s', (_, rows, model, knowsFolds) => {
  const { second, seen } = setUp();
  const [fitter, plan] = study(rows, model, knowsFolds);
  expect(finish(second.crossValidate(fitter, plan))).toEqual(finish(fitter.crossValidate(plan)));
  expect(seen.folds.slice(0, 2)).toEqual([9, 8]);
});

test('a fold that has come back is not fitted again', () => {
  const [fitter, plan] = study(madeUpTable(1, 200, 8));
  const done = new Map(Array.from({ length: 10 }, (_, fold) => [fold, Float64Array.of(1, 2, 3)]));
  expect([...finish(fitter.crossValidate(plan, done)).error]).toEqual([1, 2, 3]);
});

test('a thread that never answers costs no answer', () => {
  const { second, seen } = setUp({ isAlive: false });
  const [fitter, plan] = study(madeUpTable(1, 200, 8));
  expect(finish(second.crossValidate(fitter, plan))).toEqual(finish(fitter.crossValidate(plan)));
  expect(seen.started).toBe(1);
});

test('a refusal in the second thread’s fold reaches the caller', () => {
  const numbers = Array.from({ length: 20 }, (_, i) => i);
  const [fitter, plan] = study(
    rowsOf(
      [numbers],
      numbers.map((i) => Number(i % 10 === 9)),
    ),
    { loss: 'logistic' },
  );
  expect(() => finish(setUp().second.crossValidate(fitter, plan))).toThrow('One fold holds every row');
});

test('cancelling leaves the thread idle, and then it is stopped', () => {
  const { second, seen, turns } = setUp();
  const task = second.crossValidate(...study(madeUpTable(1, 200, 8)));
  while (seen.started === 0) task.next();
  task.return(undefined);
  turns.shift()();
  expect([turns, seen.folds, seen.stopped]).toEqual([[], [], 0]);
  vi.runAllTimers();
  expect(seen.stopped).toBe(1);
});

test('the thread is stopped if its task is left half done, and the task can still finish', () => {
  const { second, seen } = setUp();
  const [fitter, plan] = study(madeUpTable(1, 200, 8));
  const task = second.crossValidate(fitter, plan);
  while (seen.started === 0) task.next();
  vi.runAllTimers();
  expect(seen.stopped).toBe(1);
  expect(finish(task)).toEqual(finish(fitter.crossValidate(plan)));
});

test.each([
  ['for short work', 0.1, 2],
  ['on one core', 200, 1],
])('no thread is started %s', (_, ms, cores) => {
  stepMs = ms;
  const { second, seen } = setUp({ cores });
  finish(second.crossValidate(...study(madeUpTable(1, 200, 8))));
  expect(seen.started).toBe(0);
});

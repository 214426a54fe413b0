import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { supervise } from './supervisor.ts';

const CALL = { kind: 'call', id: 1, name: 'fit', request: null };
const REPLY = { kind: 'reply', id: 1, reply: 7 };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function setUp() {
  const workers = [];
  const delivered = [];
  const supervised = supervise(
    (send, die) => {
      // As with a worker thread, being terminated is reported as a death.
      const worker = { send, die, postMessage: vi.fn(), terminate: vi.fn(die) };
      workers.push(worker);
      return worker;
    },
    (message) => delivered.push(message),
  );
  return { workers, delivered, supervised };
}

test('a dead worker is replaced at once, and is not heard again', () => {
  const { workers, delivered, supervised } = setUp();
  workers[0].die();
  vi.advanceTimersByTime(0);
  workers[0].send({ ...REPLY, reply: 'stale' });
  supervised.send(CALL);
  workers[1].send(REPLY);
  expect(workers).toHaveLength(2);
  expect(workers[1].postMessage).toHaveBeenCalledWith(CALL, []);
  expect(delivered).toEqual([{ kind: 'restarted' }, REPLY]);
});

test('one that keeps dying is restarted ever more slowly, until it has been steady', () => {
  const { workers } = setUp();
  const timeToRestart = () => {
    const start = performance.now();
    workers.at(-1).die();
    vi.runAllTimers();
    return performance.now() - start;
  };
  expect(Array.from({ length: 6 }, timeToRestart)).toEqual([0, 100, 500, 2000, 5000, 5000]);
  vi.advanceTimersByTime(60_000);
  expect(timeToRestart()).toBe(0);
});

test.each([false, true])('terminating it is final (while a restart is due: %s)', (isRestartDue) => {
  const { workers, delivered, supervised } = setUp();
  if (isRestartDue) workers[0].die();
  supervised.terminate();
  vi.runAllTimers();
  expect(workers).toHaveLength(1);
  expect(workers[0].terminate).toHaveBeenCalledOnce();
  expect(delivered).toEqual([]);
});

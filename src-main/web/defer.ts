// A message to itself comes back as soon as waiting calls are in. A nested setTimeout would take 4 ms a turn.
const deferred: (() => void)[] = [];
const { port1: alarm, port2: clock } = new MessageChannel();
alarm.onmessage = () => deferred.shift()?.();

export function defer(next: () => void): void {
  deferred.push(next);
  clock.postMessage(null);
}

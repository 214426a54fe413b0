import { serve } from '../work/serve.ts';

// A message to itself comes back as soon as waiting calls are in. A nested setTimeout would take 4 ms a turn.
const deferred: (() => void)[] = [];
const { port1: alarm, port2: clock } = new MessageChannel();
alarm.onmessage = () => deferred.shift()?.();

const receive = serve({
  send: (message) => self.postMessage(message),
  defer(next) {
    deferred.push(next);
    clock.postMessage(null);
  },
});
self.onmessage = (event) => receive(event.data);

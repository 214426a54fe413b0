import type { FoldReport } from '../work/second-thread/assistant.ts';
import { secondThread, type Thread } from '../work/second-thread/second-thread.ts';
import { serve } from '../work/serve.ts';
import InlineAssistant from './assistant.ts?worker&inline';
import { defer } from './defer.ts';

function startAssistant(): Thread {
  const worker = new InlineAssistant();
  const reports: FoldReport[] = [];
  worker.onmessage = (event) => reports.push(event.data);
  // Left alone, its error would pass for the death of this worker.
  worker.onerror = (event) => {
    event.preventDefault();
    console.error(event.message);
  };
  return {
    send: (message) => worker.postMessage(message),
    receive: () => reports.shift(),
    stop: () => worker.terminate(),
  };
}

secondThread.allow(startAssistant, navigator.hardwareConcurrency);
const receive = serve({ send: (message) => self.postMessage(message), defer });
self.onmessage = (event) => receive(event.data);

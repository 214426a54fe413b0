import { assist } from '../work/second-thread/assistant.ts';
import { defer } from './defer.ts';

const receive = assist((report) => self.postMessage(report), defer);
self.onmessage = (event) => receive(event.data);

import { mount } from 'svelte';
import App from './App.svelte';
import { resumeWork } from './files/lifecycle.ts';
import { runCommand } from './state/commands.ts';
import { host } from './state/host.ts';
import './ui/base.css';

host.onCommand(runCommand);
// The first frame is the learner's own work, never the opening screen on its way out.
void resumeWork().then(() => mount(App, { target: document.body }));

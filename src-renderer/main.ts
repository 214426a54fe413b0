import { mount } from 'svelte';
import App from './App.svelte';
import { resumeWork } from './files/lifecycle.ts';
import { language } from './language/language.svelte.ts';
import { runCommand } from './state/commands.ts';
import { host } from './state/host.ts';
import './ui/base.css';
import { guardAgainstDoublePresses } from './ui/double-press.ts';
import { leaveKeysToInputMethods } from './ui/input-method.ts';

leaveKeysToInputMethods();
guardAgainstDoublePresses();
host.onCommand(runCommand);
// The first frame is the learner's own work, never the opening screen on its way out. The wait goes to loading the
// fonts, each of which would otherwise cost another layout.
void Promise.all([language.start().then(resumeWork), ...[...document.fonts].map((font) => font.load())]).then(
  () => mount(App, { target: document.body }),
);

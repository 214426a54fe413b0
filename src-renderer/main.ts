import { mount } from 'svelte';
import App from './App.svelte';
import { runCommand } from './state/commands.ts';
import { host } from './state/host.ts';
import './ui/base.css';

host.onCommand(runCommand);
mount(App, { target: document.body });

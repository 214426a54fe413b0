// A double-clicked file arrives on the command line, from a second start, or on macOS as an event.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, type BrowserWindow } from 'electron';
import { isOfKind, SAVED_WORK } from '#contract/files.ts';
import { answerPage, sendToPage } from '../gateway.ts';
import { know } from './known-files.ts';

let requested: string | undefined;
let tellPage: (() => void) | undefined;

/** Call it before the app is ready, which is when macOS sends its event. */
export function listenForFiles(): void {
  // npm moves to the project's folder, and notes where the command was typed.
  request(process.argv, process.env.INIT_CWD ?? process.cwd());
  app.on('second-instance', (_event, args, folder) => request(args, folder));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    request([path], '/');
  });
}

export function setUpRequests(window: BrowserWindow): void {
  tellPage = () => sendToPage(window, 'fileRequested', null);
  answerPage(window, 'takeRequestedFile', () => {
    const file = requested === undefined ? undefined : know(requested);
    requested = undefined;
    return file;
  });
}

function request(args: string[], folder: string): void {
  const file = args.find((arg) => !arg.startsWith('--') && isOfKind(arg, SAVED_WORK));
  if (file === undefined) return;
  // Linux desktops may hand over a URL.
  requested = file.startsWith('file:///') ? fileURLToPath(file) : resolve(folder, file);
  tellPage?.();
}

// Electron as a plain browser: one empty window, with no preload and nothing of Shrinkbox's shell.
import { app, BrowserWindow } from 'electron';

app.on('session-created', (session) => session.setSpellCheckerLanguages([]));
app.whenReady().then(() => new BrowserWindow().loadURL('about:blank'));

import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme, screen } from 'electron';
import icon from '../../assets/icon.png?asset';
import { createBackoff } from './backoff.ts';
import { SYSTEM_LOCALE } from './channels.ts';
import { SAFE_PREFERENCES } from './hardening.ts';
import { PAGE_URL } from './page.ts';

const SIZE = { width: 1280, height: 800 };
const SMALLEST = { width: 800, height: 560 };
/** The page's own background, so that nothing flashes before it paints. */
const BACKGROUND = { light: '#f6f7f9', dark: '#12161c' };
const LANG_ARGUMENT = process.argv.find((argument) => argument.startsWith('--lang='));

/** The region, and then the languages. Chromium's own choice is among the few that it is packaged with. */
function systemLocale(): string[] {
  const asked = LANG_ARGUMENT?.slice('--lang='.length);
  return asked ? [asked, asked] : [app.getSystemLocale(), ...app.getPreferredSystemLanguages()];
}

export function createWindow(): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    width: Math.min(SIZE.width, room.width),
    height: Math.min(SIZE.height, room.height),
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    // Windows and macOS take the icon from the package.
    ...(process.platform === 'linux' && { icon }),
    backgroundColor: nativeTheme.shouldUseDarkColors ? BACKGROUND.dark : BACKGROUND.light,
    webPreferences: {
      ...SAFE_PREFERENCES,
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      additionalArguments: [SYSTEM_LOCALE + systemLocale().join()],
      // A sweep or a training run goes on while the window is covered, as when it is shared to a projector.
      backgroundThrottling: false,
    },
  });
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  return window;
}

/** Loads the page, and loads it again whenever its process dies. */
export function loadPage(window: BrowserWindow): void {
  const nextDelay = createBackoff();
  window.webContents.on('render-process-gone', () => {
    setTimeout(() => window.isDestroyed() || window.reload(), nextDelay());
  });
  void window.loadURL(PAGE_URL);
}

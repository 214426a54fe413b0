import type { BrowserWindow } from 'electron';
import { answerPage, sendToPage } from './gateway.ts';

/** A page that has not answered by then is stuck or dead. */
const PATIENCE_MS = 2000;

/** The window closes once the page has put its work somewhere safe. */
export function setUpClosing(window: BrowserWindow): void {
  let timer: NodeJS.Timeout | undefined;
  const close = (): void => void (window.isDestroyed() || window.destroy());
  window.on('close', (event) => {
    event.preventDefault();
    clearTimeout(timer);
    timer = setTimeout(close, PATIENCE_MS);
    sendToPage(window, 'closeRequested', null);
  });
  answerPage(window, 'holdOpen', () => clearTimeout(timer));
  answerPage(window, 'close', close);
}

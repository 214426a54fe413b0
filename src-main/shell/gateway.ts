import type { BrowserWindow, MessagePortMain } from 'electron';
import type { ToMain, ToPage } from './channels.ts';
import { PAGE_URL } from './page.ts';

/** All IPC comes in here, and is heard only from the window's top frame while that shows our page. */
export function onPageMessage<C extends keyof ToMain>(
  { webContents }: BrowserWindow,
  channel: C,
  listener: (payload: ToMain[C], ports: MessagePortMain[]) => void,
): void {
  webContents.ipc.on(channel, ({ senderFrame, ports }, payload) => {
    if (senderFrame?.parent === null && senderFrame.url.startsWith(PAGE_URL)) listener(payload, ports);
  });
}

export function sendToPage<C extends keyof ToPage>(
  window: BrowserWindow,
  channel: C,
  payload: ToPage[C],
): void {
  window.webContents.send(channel, payload);
}

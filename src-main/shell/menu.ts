import { app, Menu, type BrowserWindow } from 'electron';
import { t } from '#contract/text.ts';
import { sendToPage } from './gateway.ts';
import { followLanguage } from './language.ts';
import { menuTemplate } from './menu-template.ts';
import { IS_DEV } from './page.ts';

export function setUpMenu(window: BrowserWindow): void {
  followLanguage(window, () => showMenu(window));
}

function showMenu(window: BrowserWindow): void {
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: t('menu.licence'),
  });
  const template = menuTemplate(process.platform === 'darwin', {
    async run(command) {
      // Counts as a click in the page, which needs one to open a file picker or go full screen.
      await window.webContents.executeJavaScript('', true);
      sendToPage(window, 'command', command);
    },
    editText: (command) => window.webContents[command](),
  });
  if (IS_DEV) template.push({ label: 'Develop', submenu: [{ role: 'reload' }, { role: 'toggleDevTools' }] });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

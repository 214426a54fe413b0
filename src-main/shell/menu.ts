import { app, Menu, type BrowserWindow } from 'electron';
import { locale, setLocale, t } from '#contract/text.ts';
import { onPageMessage, sendToPage } from './gateway.ts';
import { menuTemplate } from './menu-template.ts';
import { IS_DEV } from './page.ts';

/** The menu is in English until the page has chosen its language, which the dialogs then follow too. */
export function setUpMenu(window: BrowserWindow): void {
  showMenu(window);
  const hasWords = (): boolean => Object.keys(locale().texts).length > 0;
  onPageMessage(window, 'locale', (next) => {
    const hadWords = hasWords();
    setLocale(next);
    if (hadWords || hasWords()) showMenu(window);
  });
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

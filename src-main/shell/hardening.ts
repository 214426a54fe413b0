import { app, type Session, type WebContents, type WebPreferences } from 'electron';
import { IS_DEV, PAGE_URL } from './page.ts';

/** For Copy buttons and presenter mode. The page cannot read the clipboard. */
const ALLOWED_PERMISSIONS = ['clipboard-sanitized-write', 'fullscreen'];

export const SAFE_PREFERENCES: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
};

/** Turns off the network and all that a page could ask for. Call it before the app is ready. */
export function harden(): void {
  const devServer = IS_DEV ? ', EXCLUDE localhost' : '';
  app.commandLine.appendSwitch('host-resolver-rules', `MAP * ^NOTFOUND${devServer}`);
  app.commandLine.appendSwitch('no-proxy-server');
  // With no traffic to serve, the network service is not worth the time and memory of a process.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  app.on('session-created', hardenSession);
  app.on('web-contents-created', (_event, contents) => hardenContents(contents));
}

function hardenSession(session: Session): void {
  // With any language set, Chromium downloads its dictionary even though spellchecking is off.
  session.setSpellCheckerLanguages([]);
  session.setPermissionCheckHandler((_contents, permission) => ALLOWED_PERMISSIONS.includes(permission));
  session.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(ALLOWED_PERMISSIONS.includes(permission)),
  );
}

function hardenContents(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  // WebRTC is outside the Content-Security-Policy, and its UDP needs no name look-up.
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  contents.on('will-frame-navigate', (event) => {
    const isReload = event.url === PAGE_URL;
    if (!isReload) event.preventDefault();
  });
}

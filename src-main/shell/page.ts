import { join } from 'node:path';
import { protocol } from 'electron';
import { contentSecurityPolicy } from './policy.ts';

const SCHEME = 'shrinkbox';
const FOLDER = join(import.meta.dirname, '../renderer');
const POLICY = contentSecurityPolicy({
  scripts: "'self'",
  styles: "'self'",
  workers: "'none'",
});

/** True only under `npm run dev`. */
export const IS_DEV = import.meta.env.MODE === 'development';
/** Stored work is filed under this origin, so it must never change. */
export const PAGE_URL = IS_DEV ? `${process.env.ELECTRON_RENDERER_URL}/` : `${SCHEME}://app/`;

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function servePage(): void {
  // Its successor, `protocol.handle`, first loads Node's fetch, which makes the launch a tenth slower.
  protocol.registerFileProtocol(SCHEME, ({ url }, respond) => {
    // Chromium has already resolved every `..`, and the path is not decoded, so it cannot leave the folder.
    const { pathname } = new URL(url);
    const path = join(FOLDER, pathname === '/' ? 'index.html' : pathname);
    respond({ path, headers: { 'Content-Security-Policy': POLICY } });
  });
}

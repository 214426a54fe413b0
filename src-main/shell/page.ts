import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol } from 'electron';
import { contentSecurityPolicy } from './policy.ts';

const SCHEME = 'shrinkbox';
const FOLDER = join(import.meta.dirname, '../renderer');
const POLICY = contentSecurityPolicy({
  scripts: "'self'",
  styles: "'self'",
  workers: "'none'",
});
const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
};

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
  protocol.handle(SCHEME, async (request) => {
    // Chromium has already resolved every `..`, and the path is not decoded, so it cannot leave the folder.
    const { pathname } = new URL(request.url);
    const file = join(FOLDER, pathname === '/' ? 'index.html' : pathname);
    const headers = {
      'Content-Type': MEDIA_TYPES[extname(file)] ?? 'application/octet-stream',
      'Content-Security-Policy': POLICY,
    };
    return readFile(file).then(
      (bytes) => new Response(bytes, { headers }),
      () => new Response(null, { status: 404 }),
    );
  });
}

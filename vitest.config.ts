import { svelte } from '@sveltejs/vite-plugin-svelte';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { LOCALE, localeVariables } from './e2e/support/locale.ts';

Object.assign(process.env, localeVariables(LOCALE));

const FILES = ['src-main', 'src-renderer', 'scripts'].flatMap((folder) =>
  readdirSync(join(import.meta.dirname, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
);
const filesWith = (pattern: RegExp): string[] =>
  FILES.filter((path) => pattern.test(readFileSync(join(import.meta.dirname, path), 'utf8')));

const long = filesWith(/^\/\/.*@long\b/m);
/** These change what other files would see. */
const isolated = filesWith(/\bvi\.(mock|doMock|resetModules|stubGlobal|stubEnv|useFakeTimers)\(|@isolated\b/);

export default defineConfig({
  plugins: [svelte()],
  test: {
    // Only to end a test that hangs. On a loaded machine one can take thirty times as long as usual.
    testTimeout: 300_000,
    maxWorkers: availableParallelism(),
    restoreMocks: true,
    projects: [
      // These share their modules, which are then loaded and optimised once for each core.
      {
        name: 'shared',
        include: ['{src-main,src-renderer,scripts}/**/*.test.ts'],
        exclude: [...isolated, ...long],
        isolate: false,
      },
      { name: 'isolated', include: isolated, exclude: long },
      { name: 'long', include: long },
    ].map((test) => ({ extends: true, test })),
  },
});

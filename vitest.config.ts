import { svelte } from '@sveltejs/vite-plugin-svelte';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { LOCALE, localeVariables } from './e2e/support/locale.ts';

Object.assign(process.env, localeVariables(LOCALE));

const FOLDERS = ['src-main', 'src-renderer', 'scripts'];
/** Such a test changes what other files would see. */
const ALTERS_MODULES = /\bvi\.(mock|doMock|resetModules|stubGlobal|stubEnv|useFakeTimers)\(|@isolated\b/;

const isolated = FOLDERS.flatMap((folder) =>
  readdirSync(join(import.meta.dirname, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
).filter((path) => ALTERS_MODULES.test(readFileSync(join(import.meta.dirname, path), 'utf8')));

export default defineConfig({
  plugins: [svelte()],
  test: {
    testTimeout: 60_000,
    maxWorkers: availableParallelism(),
    restoreMocks: true,
    projects: [
      // These share their modules, which are then loaded and optimised once for each core.
      {
        extends: true,
        test: { name: 'shared', include: [`{${FOLDERS}}/**/*.test.ts`], exclude: isolated, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: isolated } },
    ],
  },
});

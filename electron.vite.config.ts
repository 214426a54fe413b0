import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { languagePacks } from './scripts/languages/plugin.ts';
import { trackLicences } from './scripts/packaging/licences.ts';

const path = (relative: string): string => resolve(import.meta.dirname, relative);

// The targets are Electron 41's, the oldest runtime that the launcher may pick. Libraries are bundled in, so a
// package needs no node_modules.
const node = { target: 'node24', externalizeDeps: false };

const licences = trackLicences(path('.'));
/** Belongs to the renderer, which is built last. */
const writeLicences: Plugin = {
  name: 'shrinkbox:write-licences',
  writeBundle: () => writeFileSync(path('out/LICENCES.txt'), licences.text()),
};

/** With this first line V8 compiles the whole first script, and so has all of it in its cache at later launches. */
const compileEagerly: Plugin = {
  name: 'shrinkbox:compile-eagerly',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

export default defineConfig({
  main: {
    plugins: [licences.collect()],
    // Minified CommonJS starts sooner, in the main process and again in the worker.
    build: {
      ...node,
      minify: true,
      rolldownOptions: { input: path('src-main/index.ts'), output: { format: 'cjs' } },
    },
  },
  preload: {
    // A sandboxed preload must be one CommonJS file.
    build: {
      ...node,
      rolldownOptions: {
        input: { index: path('src-main/preload.ts') },
        output: { format: 'cjs' },
        // Or it would carry the whole message catalogue, which it never reads.
        treeshake: { moduleSideEffects: false },
      },
    },
  },
  renderer: {
    root: path('src-renderer'),
    plugins: [
      svelte({ configFile: path('svelte.config.js') }),
      languagePacks({ isCompressed: false }),
      licences.collect(),
      writeLicences,
      compileEagerly,
    ],
    build: {
      target: 'chrome146',
      minify: true,
      // Everything is read from the disk, never downloaded.
      chunkSizeWarningLimit: 1000,
      // Fonts and images are data, so that a saved picture of a chart can take them along.
      assetsInlineLimit: () => true,
      rolldownOptions: { input: path('src-renderer/index.html'), checks: { bundlerTimings: false } },
    },
  },
});

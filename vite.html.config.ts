// The single-file edition: the same renderer and engine, with a Web Worker behind the Host interface.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { languagePacks } from './scripts/languages/plugin.ts';
import { writeAssignments } from './scripts/packaging/assignments.ts';
import { trackLicences } from './scripts/packaging/licences.ts';
import { packedScripts } from './scripts/packaging/packed.ts';
import { sealHtml } from './scripts/packaging/seal-html.ts';

const path = (relative: string): string => resolve(import.meta.dirname, relative);
const licences = trackLicences(path('.'));
/** The first versions with popovers, :has() and color-mix(). */
const target = ['chrome114', 'firefox125', 'safari17'];

const singleFileEdition: Plugin = {
  name: 'shrinkbox:single-file-edition',
  transformIndexHtml: {
    order: 'pre',
    handler: () => [{ tag: 'script', attrs: { type: 'module', src: '../src-main/web/host.ts' } }],
  },
  writeBundle() {
    const read = (file: string): string => readFileSync(path(file), 'utf8');
    const html = sealHtml(read('out/html/index.html'), read('assets/icon.svg'), licences.text());
    mkdirSync(path('release'), { recursive: true });
    writeFileSync(path('release/shrinkbox.html'), html);
    writeAssignments(path('release/assignments'));
  },
};

export default defineConfig({
  root: path('src-renderer'),
  plugins: [
    svelte({ configFile: path('svelte.config.js') }),
    languagePacks({ isCompressed: true }),
    packedScripts({ plugins: [licences.collect()], build: { target } }),
    viteSingleFile(),
    licences.collect(),
    singleFileEdition,
  ],
  build: {
    target,
    modulePreload: false,
    outDir: path('out/html'),
    emptyOutDir: true,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});

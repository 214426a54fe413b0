// The single-file edition: the same renderer and engine, with a Web Worker behind the Host interface.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { languagePacks } from './scripts/languages/plugin.ts';
import { trackLicences } from './scripts/packaging/licences.ts';
import { sealHtml } from './scripts/packaging/seal-html.ts';

const path = (relative: string): string => resolve(import.meta.dirname, relative);
const licences = trackLicences(path('.'));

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
  },
};

export default defineConfig({
  root: path('src-renderer'),
  plugins: [
    svelte({ configFile: path('svelte.config.js') }),
    languagePacks({ isCompressed: true }),
    viteSingleFile(),
    licences.collect(),
    singleFileEdition,
  ],
  worker: { plugins: () => [licences.collect()] },
  build: {
    // The first versions with popovers, :has() and color-mix().
    target: ['chrome114', 'firefox125', 'safari17'],
    modulePreload: false,
    outDir: path('out/html'),
    emptyOutDir: true,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});

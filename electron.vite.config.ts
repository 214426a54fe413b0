import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { resolve } from 'node:path';

const path = (relative: string): string => resolve(import.meta.dirname, relative);

// The targets are Electron 41's, the oldest runtime that the launcher may pick. Libraries are bundled in, so a
// package needs no node_modules.
const node = { target: 'node24', externalizeDeps: false };

export default defineConfig({
  main: { build: { ...node, rolldownOptions: { input: path('src-main/index.ts') } } },
  preload: {
    // A sandboxed preload must be one CommonJS file.
    build: {
      ...node,
      rolldownOptions: { input: { index: path('src-main/preload.ts') }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: path('src-renderer'),
    plugins: [svelte({ configFile: path('svelte.config.js') })],
    build: {
      target: 'chrome146',
      minify: true,
      // The Content-Security-Policy takes fonts as files and images as data.
      assetsInlineLimit: (file) => !file.endsWith('.woff2'),
      rolldownOptions: { input: path('src-renderer/index.html') },
    },
  },
});

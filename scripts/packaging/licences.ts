import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/;

export interface Licences {
  /** Notes the packages whose code ends up in a build. Give one to each build that makes up an edition. */
  collect(): Plugin;
  /** Shrinkbox's own licence, then those of every package noted so far. */
  text(): string;
}

export function trackLicences(root: string): Licences {
  // A style sheet can bring in a font without its package ever being a module.
  const fonts = Object.keys(manifestOf(root).dependencies).filter((name) => name.startsWith('@fontsource'));
  const folders = new Set(fonts.map((name) => join(root, 'node_modules', name)));
  return {
    collect: () => ({
      name: 'shrinkbox:collect-licences',
      renderChunk(_code, { moduleIds }) {
        for (const id of moduleIds) {
          const folder = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[0];
          if (folder) folders.add(join(folder));
        }
      },
    }),
    text: () => [root, ...[...folders].sort()].map(notice).join(`\n\n${'-'.repeat(80)}\n\n`),
  };
}

function notice(folder: string): string {
  const { name, version, license } = manifestOf(folder);
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

function manifestOf(folder: string): {
  name: string;
  version: string;
  license: string;
  dependencies: object;
} {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

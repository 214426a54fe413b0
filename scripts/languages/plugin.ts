import { basename, resolve } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import type { Plugin } from 'vite';
import type { Texts } from '../../src-main/messages/locale.ts';
import { currentTexts, DOMAINS } from './sources.ts';

const INFLATE = resolve(import.meta.dirname, '../../src-renderer/language/inflate.ts');

/** Makes a PO file a module, whose default export gives the translations without their English. */
export function languagePacks({ isCompressed }: { isCompressed: boolean }): Plugin {
  let english: Texts | undefined;
  return {
    name: 'shrinkbox:language-packs',
    load(path) {
      if (!path.endsWith('.po')) return;
      english ??= DOMAINS.languages();
      const json = JSON.stringify(currentTexts('languages', basename(path, '.po'), english));
      if (!isCompressed) return `export default () => JSON.parse(${JSON.stringify(json)});`;
      const packed = deflateRawSync(json, { level: 9 }).toString('base64');
      return `import { inflate } from ${JSON.stringify(INFLATE)};
        export default () => inflate("${packed}").then(JSON.parse);`;
    },
  };
}

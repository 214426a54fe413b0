import { basename } from 'node:path';
import type { Plugin } from 'vite';
import type { Texts } from '../../src-main/messages/locale.ts';
import { packedModule } from '../packaging/packed.ts';
import { currentTexts, DOMAINS } from './sources.ts';

/** Makes a PO file a module, whose default export gives the translations without their English. */
export function languagePacks({ isCompressed }: { isCompressed: boolean }): Plugin {
  let english: Texts | undefined;
  return {
    name: 'shrinkbox:language-packs',
    load(path) {
      if (!path.endsWith('.po')) return;
      english ??= DOMAINS.languages();
      const json = JSON.stringify(currentTexts('languages', basename(path, '.po'), english));
      return isCompressed
        ? packedModule(json, 'JSON.parse')
        : `export default () => JSON.parse(${JSON.stringify(json)});`;
    },
  };
}

// The single file holds its largest texts compressed, to stay small enough to send by email.
import { fileURLToPath } from 'node:url';
import { deflateRawSync } from 'node:zlib';
import { build, type InlineConfig, type Plugin, type Rolldown } from 'vite';

const INFLATE = fileURLToPath(new URL('../../src-main/web/inflate.ts', import.meta.url));

/** A module whose default export is a function that promises `text`, or what `revive` makes of it. */
export function packedModule(text: string, revive = 'String'): string {
  const packed = deflateRawSync(text, { level: 9 }).toString('base64');
  return `import { inflate } from ${JSON.stringify(INFLATE)};
    export default () => inflate("${packed}").then(${revive});`;
}

/** Makes `worker.ts?packed` such a module, of that script with all that it imports. */
export function packedScripts({ plugins, build: options }: InlineConfig): Plugin {
  return {
    name: 'shrinkbox:packed-scripts',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith('?packed')) return;
      const input = id.replace('?packed', '');
      const { output } = (await build({
        configFile: false,
        logLevel: 'error',
        plugins,
        build: { ...options, write: false, rolldownOptions: { input, output: { format: 'iife' } } },
      })) as Rolldown.RolldownOutput;
      return packedModule(output[0].code);
    },
  };
}

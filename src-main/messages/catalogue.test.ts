import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { CATALOGUE } from './catalogue.ts';
import { t } from './format.ts';
import { shellWords } from './shell.ts';

const sources = Object.entries(
  import.meta.glob(['../**/*.ts', '../../src-renderer/**/*.{ts,svelte}', '!**/*.test.ts', '!./en/*'], {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
)
  .map(([, text]) => text)
  .join('\n');

test('every message is sound ICU, and reads as the library reads it', () => {
  for (const [id, text] of Object.entries(CATALOGUE)) {
    const values = Object.fromEntries([...text.matchAll(/\{(\w+)/g)].map(([, name], i) => [name, 1000 + i]));
    expect(t(id, values), id).toBe(
      new IntlMessageFormat(text, 'en-GB', {}, { ignoreTag: true }).format(values),
    );
  }
});

test('every area is in the catalogue, and no id is in two', () => {
  const areas = Object.values(import.meta.glob('./en/*.ts', { eager: true })).flatMap(Object.values);
  expect(areas.flatMap(Object.keys).sort()).toEqual(Object.keys(CATALOGUE).sort());
});

test('every message is used, by its id or by a template that leaves one part open', () => {
  const templates = new Set(sources.match(/(?<=`)[\w.]+\$\{/g));
  const isUsed = (id) =>
    sources.includes(`'${id}'`) ||
    templates.has(`${id.replace(/[^.]+$/, '')}\${`) ||
    (templates.has(`${id.replace(/[^.]+\.[^.]+$/, '')}\${`) &&
      sources.includes(`}.${id.split('.').at(-1)}\``));
  expect(Object.keys(CATALOGUE).filter((id) => !isUsed(id))).toEqual([]);
});

test('a value stays text, and may be a list or another message', () => {
  const failed = (cause) => t('engine.failed', { cause });
  expect(failed('<b>{x}</b>')).toContain('(<b>{x}</b>)');
  expect(failed(['a', 'b', 'c'])).toContain('(a, b and c)');
  expect(failed({ id: 'engine.failed', values: { cause: 1 } })).toContain(`(${failed(1)})`);
});

test('the main process is sent every message that it says', () => {
  const shell = Object.values(
    import.meta.glob(['../shell/**/*.ts', '!**/*.test.ts'], {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
  ).join();
  const said = Object.keys(CATALOGUE).filter(
    (id) => shell.includes(`'${id}'`) || shell.includes(`\`${id.replace(/[^.]+$/, '')}\${`),
  );
  expect(said).toContain('command.undo');
  expect(said.filter((id) => !(id in shellWords()))).toEqual([]);
});

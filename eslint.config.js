import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/fixtures/**', 'e2e/**'];

const NETWORK = {
  regex: '^(node:)?(dgram|dns|http|http2|https|net|tls)(/|$)',
  message: 'Shrinkbox never touches the network.',
};
const PLATFORM = {
  regex: '^(node:|electron$|svelte|#renderer/)',
  message: 'This layer is pure, so that it runs in any worker.',
};
const above = (...layers) => ({
  regex: `(^#|/)(${layers.join('|')})/`,
  message: 'Imports point down: shell, work, contract, tables, engine.',
});

const banImports = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [NETWORK, ...patterns],
        paths: [{ name: 'electron', importNames: ['net', 'autoUpdater'], message: NETWORK.message }],
      },
    ],
  },
});
const banGlobals = (files, ...names) => ({
  files,
  ignores: TESTS,
  rules: {
    'no-restricted-globals': ['error', 'fetch', 'XMLHttpRequest', 'WebSocket', 'EventSource', ...names],
  },
});

export default defineConfig(
  globalIgnores(['out', 'release', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: 'error', 'svelte/no-at-html-tags': 'error' },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'SvelteAttribute[key.name=/^(--|style$)/]',
          message: 'The CSP blocks inline styles: use style:name.',
        },
      ],
    },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  banImports(['src-main/**']),
  banImports(['src-main/engine/**'], PLATFORM, above('tables', 'contract', 'work', 'shell')),
  banImports(['src-main/tables/**'], PLATFORM, above('contract', 'work', 'shell')),
  banImports(['src-main/contract/**'], PLATFORM, above('work', 'shell')),
  banImports(['src-main/work/**'], PLATFORM, above('shell')),
  banImports(['src-renderer/**'], {
    regex: '^(node:|electron$)|/src-main/',
    message: 'The renderer takes only #contract/ from src-main.',
  }),
  banGlobals(['src-main/**', 'src-renderer/**']),
  banGlobals(['src-main/{engine,tables,contract,work}/**'], 'window', 'document', 'process', 'Buffer'),
);

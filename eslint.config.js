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

/** The catalogue itself; exported code, which stays English; and built-in columns' ids, which a unit test sees worded. */
const WORDED_ELSEWHERE = [
  'src-main/messages/**',
  'src-main/tables/export/{python,r,scikit-learn,script,snippets}*.ts',
  'src-main/tables/scenarios/{height,houses,penguins,rent,twins}.ts',
];
const SHOWN_ATTRIBUTE =
  '/^(label|title|alt|placeholder|note|summary|explanation|aria-(label|valuetext|roledescription))$/';
const WORD = '/^(?!\\s*Shrinkbox\\s*$)[^]*[A-Za-z]{2}/';
/** Two words of which the first has a capital, or any three. */
const SENTENCE = '/(^|\\s)([A-Z][a-z]+ [a-z]{2,}|[a-z]{2,} [a-z]+ [a-z]{2,})/';
/** Errors for a programmer, lists of words to recognise, classes and styles. */
const NOT_SHOWN = [
  'NewExpression[callee.name="Error"]',
  'CallExpression[callee.type="Super"]',
  'MemberExpression[property.name="split"]',
  'SvelteAttribute[key.name="class"]',
  'AssignmentExpression[left.object.property.name="style"]',
].map((outer) => `${outer} *`);
const UNCATALOGUED = [
  `SvelteElement > SvelteText[value=${WORD}]`,
  `:matches(SvelteIfBlock, SvelteElseBlock, SvelteEachBlock, SvelteSnippetBlock) > SvelteText[value=${WORD}]`,
  `SvelteAttribute[key.name=${SHOWN_ATTRIBUTE}] > SvelteLiteral[value=${WORD}]`,
  `:matches(Literal[value=${SENTENCE}], TemplateElement[value.raw=${SENTENCE}]):not(${NOT_SHOWN})`,
].map((selector) => ({ selector, message: 'Words for a user go in the catalogue, src-main/messages/.' }));
const INLINE_STYLE = {
  selector: 'SvelteAttribute[key.name=/^(--|style$)/]',
  message: 'The CSP blocks inline styles: use style:name.',
};
const WORDS = {
  regex: '(messages/format|contract/text)\\.ts$',
  importNames: ['t', 'say'],
  message: 'The worker sends a message, and the page puts it into words.',
};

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
  },
  {
    files: ['src-{main,renderer}/**/*.{ts,svelte}'],
    ignores: [...TESTS, ...WORDED_ELSEWHERE],
    rules: { 'no-restricted-syntax': ['error', INLINE_STYLE, ...UNCATALOGUED] },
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
  banImports(['src-main/work/**'], PLATFORM, WORDS, above('shell')),
  banImports(['src-renderer/**'], {
    regex: '^(node:|electron$)|/src-main/',
    message: 'The renderer takes only #contract/ from src-main.',
  }),
  banGlobals(['src-main/**', 'src-renderer/**']),
  banGlobals(['src-main/{engine,tables,contract,work}/**'], 'window', 'document', 'process', 'Buffer'),
);

import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { sealHtml } from './seal-html.ts';

const SCRIPT = 'let markup = "<style>a{}</style></head><meta charset>$&";';
const PAGE = `<head><meta charset="utf-8" /><script type="module">${SCRIPT}</script><style>b{}</style></head>`;
const hash = (code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`;

test('the policy comes first and allows just the real blocks, whatever markup the script holds', () => {
  const html = sealHtml(PAGE, '<svg/>', '');
  expect(html).toContain(`script-src ${hash(SCRIPT)}; style-src ${hash('b{}')};`);
  expect(html).toContain(`>${SCRIPT}</script>`);
  expect(html.indexOf('Content-Security-Policy')).toBeLessThan(html.indexOf('<script'));
});

test('licences stay text', () => {
  expect(sealHtml(PAGE, '<svg/>', 'A & B </template>')).toContain(
    '\nA &amp; B &lt;/template>\n</template>\n</head>',
  );
});

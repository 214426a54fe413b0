import { createHash } from 'node:crypto';
import { contentSecurityPolicy } from '../../src-main/shell/policy.ts';

const INLINE_CODE = /<(script|style)\b[^>]*>(.*?)<\/\1>/gs;
const CHARSET = /<meta charset[^>]*>/;

/** Finishes the single file: a policy under which only the code now in it can run, its icon, and the licences. */
export function sealHtml(html: string, iconSvg: string, licences: string): string {
  const blocks = [...html.matchAll(INLINE_CODE)];
  const hashesOf = (wanted: string): string =>
    blocks
      .filter(([, tag]) => tag === wanted)
      .map(([, , code]) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`)
      .join(' ') || "'none'";
  const policy = contentSecurityPolicy({
    scripts: hashesOf('script'),
    styles: hashesOf('style'),
    workers: 'blob:',
  });
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(iconSvg)}" />`,
  ];
  const escaped = licences.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const endOfHead = html.lastIndexOf('</head>');
  return [
    html.slice(0, endOfHead).replace(CHARSET, (charset) => [charset, ...head].join('\n')),
    `<template id="licences">\n${escaped}\n</template>\n`,
    html.slice(endOfHead),
  ].join('');
}

/** The Content-Security-Policy of both editions, which differ only in where their own code comes from. */
export function contentSecurityPolicy(own: { scripts: string; styles: string; workers: string }): string {
  return [
    "default-src 'none'",
    `script-src ${own.scripts}`,
    `style-src ${own.styles}`,
    'font-src data:',
    `worker-src ${own.workers}`,
    'img-src data: blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

import { hashText } from '../engine/samples/hash.ts';

/** A short label that tells settings apart, whatever order their keys were written in. */
export function fingerprint(settings: unknown): string {
  return hashText(JSON.stringify(settings, sortKeys)).toString(36);
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

import { beforeEach, expect, test } from 'vitest';
import { MEGABYTE } from '#contract/files.ts';
import { copyAndHash, hashOf } from '#contract/saved/attachment.ts';
import { attachments } from './attachments.ts';

const bytes = new Uint8Array(9 * MEGABYTE).map((_, i) => i % 251);
const hash = await hashOf(bytes);
const same = copyAndHash(new Blob([bytes]));
const changed = copyAndHash(new Blob([bytes.with(-1, 255)]));

beforeEach(() => attachments.replace([]));

test('a file of several pieces is kept under the hash that the worker knows it by', async () => {
  await attachments.add(hash, same);
  expect((await attachments.get(hash)).size).toBe(bytes.length);
});

test('a file that has changed since the worker read it is refused', async () => {
  await expect(attachments.add(hash, changed)).rejects.toThrow('changed while');
  await expect(attachments.add(hash, Promise.reject(new Error('gone')))).rejects.toThrow('changed while');
});

test('such a change does not cost the copy that is already kept', async () => {
  await attachments.add(hash, same);
  await attachments.add(hash, changed);
  expect(await hashOf(await (await attachments.get(hash)).bytes())).toBe(hash);
});

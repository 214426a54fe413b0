import { MEGABYTE } from '#contract/files.ts';
import type { Opener } from '#renderer/files/pick.ts';

export const PACK_OPENER: Opener = {
  extensions: ['po', 'pot'],
  mostBytes: 2 * MEGABYTE,
  open: async (file, signal) => (await import('./packs.ts')).openPack(file, signal),
};

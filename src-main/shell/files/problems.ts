import { Refusal } from '#contract/files.ts';

const FULL = 'The disk is full.';
const FORBIDDEN = 'The file or its folder is read-only, or is not yours to use.';
const GONE = 'The file or its folder is no longer there. It may be on a USB stick that was taken out.';

const CAUSES: Record<string, string> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: FULL,
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EROFS: FORBIDDEN,
  ENOENT: GONE,
  ENOTDIR: GONE,
  EBUSY: 'Another program is using the file. Close it there and try again.',
  EISDIR: 'A folder has that name.',
  EEXIST: 'A file stands where a folder should be.',
  EIO: 'The disk is not answering properly.',
  ENAMETOOLONG: 'The name is too long.',
};

/** Why it failed, in words for the user. What nobody foresaw also goes to the log. */
export function explain(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (!(code in CAUSES || error instanceof Refusal)) console.error(error);
  return CAUSES[code] ?? message;
}

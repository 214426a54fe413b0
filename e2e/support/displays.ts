import { findOnPath } from '../../scripts/launcher/programs.ts';

/** Windows on one display take the keyboard and the clipboard from each other, so each worker needs its own. */
export const HAS_OWN_DISPLAYS =
  process.platform === 'linux' && !process.env.SHOW_WINDOWS && findOnPath('Xvfb') !== undefined;

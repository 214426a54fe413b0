import { Refusal } from '../../engine/refusal.ts';

/** Weka's files open with comments, and may have many. */
const LONGEST_OPENING = 1 << 16;

/** Their declarations would pass for titles or a header, and the columns would lose their names. */
export function refuseArff(text: string): void {
  const [first = ''] = /^[ \t]*[^\s%].*/m.exec(text.slice(0, LONGEST_OPENING)) ?? [];
  if (/^\s*@relation\s/i.test(first))
    throw new Refusal('This file is in Weka’s ARFF format. Save its table as CSV (UTF-8) or as .xlsx.');
}

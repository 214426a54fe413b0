import { locale } from '#contract/text.ts';

const WIDE = /[\u2e80-\ua4cf\uac00-\ud7a3\uff00-\uff60]/g;

/** The room that a text takes, in Latin letters. A Chinese character is about as wide as two. */
export const lettersIn = (text: string): number => text.length + (text.match(WIDE)?.length ?? 0);

/** The layout is drawn for English, and does for Chinese. Most languages take about a fifth more room. */
export const isWordy = (): boolean => !/^(en|zh)\b/.test(locale().language);

import type { ImportSettings } from './settings.ts';

export type QuestionSetting =
  'headerLine' | 'decimalMark' | 'dateOrder' | 'spellings' | 'shortRows' | 'positiveClass';

/** The file can be read in more than one way. Storing an answer's value under `setting` settles it. */
export interface Question {
  kind: 'question';
  message: string;
  setting: QuestionSetting;
  answers: { label: string; value: NonNullable<ImportSettings[QuestionSetting]> }[];
}

/** Cells that cannot be read, in a column of numbers or dates. The column's settings settle them. */
export interface Strays {
  kind: 'strays';
  message: string;
  column: string;
  count: number;
  /** The first few. */
  cells: { line: number; text: string }[];
}

/** The target or the features cannot be used as they are chosen. */
export interface BadChoice {
  kind: 'choice';
  message: string;
}

export type Problem = Question | Strays | BadChoice;

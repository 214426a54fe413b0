import type { Question } from '../problem.ts';
import type { ImportSettings } from '../settings.ts';
import { quoted } from '../wording.ts';
import { Mark } from './decimal-scanner.ts';
import { shiftPoint } from './numbers.ts';
import { type RawColumn, WORD } from './raw-column.ts';

type DecimalMark = ImportSettings['decimalMark'];

/** The decimal marks that some cell of these columns proves. */
function provenMarks(columns: RawColumn[]): NonNullable<DecimalMark>[] {
  return (['point', 'comma'] as const).filter((mark) => columns.some((column) => column.hasAny(Mark[mark])));
}

export function provenDecimalMark(columns: RawColumn[]): DecimalMark {
  const marks = provenMarks(columns);
  return marks.length === 1 ? marks[0] : undefined;
}

/** The column's own cells come first, then `fileMark`, then what is usual in files of this kind. */
export function decimalMarkOf(raw: RawColumn, fileMark: DecimalMark, favoursPoint: boolean): DecimalMark {
  const isUsual = favoursPoint && !raw.hasAny(Mark.unsureComma, Mark.comma);
  return provenDecimalMark([raw]) ?? fileMark ?? (isUsual ? 'point' : undefined);
}

/** NaN for each word. They are the column's own, not a copy, unless it has thousands separators. */
export function numbersOf(raw: RawColumn, decimalMark: DecimalMark): Float64Array {
  const thousands = decimalMark === 'comma' ? Mark.unsurePoint : Mark.unsureComma;
  const numbers = raw.hasAny(WORD) ? raw.blankWords() : raw.values;
  if (!raw.hasAny(thousands)) return numbers;
  return numbers.map((number, row) => (raw.marks[row] === thousands ? shiftPoint(number, 3) : number));
}

export function askDecimalMark(column: string, line: number, text: string): Question {
  return {
    kind: 'question',
    message: `${quoted(text)} on line ${line}, in column ${quoted(column)}, could have a decimal mark or a thousands separator.`,
    setting: 'decimalMark',
    answers: [
      { label: 'Decimal point: 1.5 is one and a half, 1,500 is fifteen hundred', value: 'point' },
      { label: 'Decimal comma: 1,5 is one and a half, 1.500 is fifteen hundred', value: 'comma' },
    ],
  };
}

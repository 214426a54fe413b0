// What it takes for a number under a column to count as a summary of it.
export const MOST_SUMMARIES = 10;
/** The mean of fewer could be chance. */
export const FEWEST_VALUES = 3;
/** A spreadsheet adds in another order, and keeps 15 digits. */
const FLOAT_ERROR = 1e-12;

export function decimalPlaces(value: number): number {
  const [digits, exponent] = value.toExponential().split('e');
  return Math.max(0, (digits.split('.')[1]?.length ?? 0) - Number(exponent));
}

/** Whether `exact` could have been typed as `typed`, rounded to the decimal places that it has. */
export function roundsTo(exact: number, typed: number): boolean {
  return Math.abs(exact - typed) <= 0.5 * 10 ** -decimalPlaces(typed) + FLOAT_ERROR * Math.abs(exact);
}

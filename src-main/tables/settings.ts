import * as v from 'valibot';

const line = v.pipe(v.number(), v.integer(), v.minValue(0));

const columnSettingsSchema = v.object({
  name: v.string(),
  type: v.optional(v.picklist(['number', 'date', 'text'])),
  /** Numbers typed in place of stray words. Null marks any cell of numbers as missing. */
  corrections: v.optional(v.array(v.object({ line, value: v.nullable(v.pipe(v.number(), v.finite())) }))),
  /** Covers every stray word that has no correction. */
  straysAreMissing: v.optional(v.boolean()),
});

/** All that a user can decide about a file. With its bytes, this gives the same data again. */
export const importSettingsSchema = v.object({
  sheet: v.optional(v.string()),
  /** The line that holds the columns' names, or 0 if none does. */
  headerLine: v.optional(line),
  decimalMark: v.optional(v.picklist(['point', 'comma'])),
  dateOrder: v.optional(v.picklist(['day-first', 'month-first'])),
  /** For levels such as "north" and "North". */
  spellings: v.optional(v.picklist(['merge', 'keep'])),
  /** For rows with fewer cells than the header. */
  shortRows: v.optional(v.picklist(['fill', 'drop'])),
  /** By default, the last column that could be one. */
  target: v.optional(v.string()),
  /** This value of the target becomes 1, and all others 0. */
  positiveClass: v.optional(v.string()),
  /** Exactly these columns, in this order. By default, all but names and row numbers. */
  features: v.optional(v.array(v.string())),
  leaveOut: v.optional(v.array(v.string())),
  columns: v.optional(v.array(columnSettingsSchema)),
});

export type ImportSettings = v.InferOutput<typeof importSettingsSchema>;
export type ColumnSettings = v.InferOutput<typeof columnSettingsSchema>;

export function columnSettings({ columns }: ImportSettings, name: string): ColumnSettings {
  return columns?.find((column) => column.name === name) ?? { name };
}

export function withColumn(
  settings: ImportSettings,
  name: string,
  changes: Partial<ColumnSettings>,
): ImportSettings {
  const others = settings.columns?.filter((column) => column.name !== name) ?? [];
  return { ...settings, columns: [...others, { ...columnSettings(settings, name), ...changes }] };
}

export function withCorrection(
  settings: ImportSettings,
  name: string,
  line: number,
  value: number | null,
): ImportSettings {
  const others = columnSettings(settings, name).corrections?.filter((other) => other.line !== line) ?? [];
  return withColumn(settings, name, { corrections: [...others, { line, value }] });
}

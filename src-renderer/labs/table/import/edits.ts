// Each of the preview's controls, as a change to the import's settings.
import type { ColumnPreview, Preview, Question } from '#contract/calls/table.ts';
import { withColumn, type ColumnSettings, type ImportSettings } from '#contract/table.ts';

/** What each part of the preview is given. */
export interface PreviewProps {
  preview: Preview;
  settings: ImportSettings;
  onchange: (settings: ImportSettings) => void;
}

const without = (names: string[] | undefined, name: string): string[] | undefined =>
  names?.filter((other) => other !== name);

/** Another header gives the columns other names, so nothing that names a column still holds. */
export function withHeaderLine(
  { sheet, decimalMark, dateOrder }: ImportSettings,
  headerLine: number,
): ImportSettings {
  return { sheet, decimalMark, dateOrder, headerLine };
}

export function withAnswer(
  settings: ImportSettings,
  { setting }: Question,
  value: string | number,
): ImportSettings {
  return setting === 'headerLine'
    ? withHeaderLine(settings, Number(value))
    : { ...settings, [setting]: value };
}

export function withTarget(settings: ImportSettings, target: string): ImportSettings {
  const { features, leaveOut } = settings;
  return {
    ...settings,
    target,
    positiveClass: undefined,
    features: without(features, target),
    leaveOut: without(leaveOut, target),
  };
}

/** True at once after a click, while the preview may still be on its way. */
export function isUsed(
  { features, leaveOut }: ImportSettings,
  { name, role, reason }: ColumnPreview,
): boolean {
  if (leaveOut?.includes(name)) return false;
  return features ? features.includes(name) : role === 'feature' || reason === 'not chosen';
}

export function withUse(
  settings: ImportSettings,
  { columns }: Preview,
  name: string,
  isWanted: boolean,
): ImportSettings {
  const { features, leaveOut = [] } = settings;
  if (!features && !isWanted) return { ...settings, leaveOut: [...leaveOut, name] };
  if (!features && leaveOut.includes(name)) return { ...settings, leaveOut: without(leaveOut, name) };
  const used = columns.filter((column) =>
    column.name === name ? isWanted : column.role !== 'target' && isUsed(settings, column),
  );
  return { ...settings, features: used.map((column) => column.name), leaveOut: undefined };
}

const ANSWERS = {
  decimalMark: (mark: string) => `The decimal mark is a ${mark}`,
  dateOrder: (order: string) => `Dates are ${order.replace('-', ' ')}`,
  spellings: (rule: string) =>
    `Spellings that differ only slightly are ${rule === 'merge' ? 'merged' : 'kept apart'}`,
  shortRows: (rule: string) => `Short rows are ${rule === 'fill' ? 'filled with blanks' : 'left out'}`,
  positiveClass: (name: string) => `The positive class is “${name}”`,
};

const areStraysMissing = ({ straysAreMissing, corrections = [] }: ColumnSettings): boolean =>
  straysAreMissing || corrections.every(({ value }) => value === null);

/** What the user has settled, each with the settings that would ask it again. */
export function decisionsIn(settings: ImportSettings): { text: string; undone: ImportSettings }[] {
  const answers = (Object.keys(ANSWERS) as (keyof typeof ANSWERS)[]).flatMap((key) => {
    const value = settings[key];
    return value === undefined
      ? []
      : { text: ANSWERS[key](value), undone: { ...settings, [key]: undefined } };
  });
  const strays = (settings.columns ?? [])
    .filter(({ corrections, straysAreMissing }) => corrections?.length || straysAreMissing)
    .map((column) => ({
      text: `Stray cells in “${column.name}” are ${areStraysMissing(column) ? 'treated as missing' : 'corrected'}`,
      undone: withColumn(settings, column.name, { corrections: undefined, straysAreMissing: undefined }),
    }));
  return [...answers, ...strays];
}

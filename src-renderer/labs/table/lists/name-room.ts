import { max } from 'd3-array';
import type { TableSource } from '#contract/table.ts';
import { lettersIn } from '#renderer/ui/text-width.ts';

/** The letters to keep room for. A built-in table's names are shown whole in any language. A user's may be cut. */
export const lettersToFit = ({ kind, hasProducts }: TableSource, names: readonly string[]): number =>
  kind === 'scenario' && !hasProducts ? (max(names, lettersIn) ?? 0) : 0;

/** The width of a list's column of such names. */
export const nameRoom = (source: TableSource, names: readonly string[]): string =>
  `${0.7 + 0.54 * lettersToFit(source, names)}em`;

export const withUnit = (name: string, unit: string | undefined): string =>
  unit && !name.replace(/[)）]$/, '').endsWith(unit) ? `${name} (${unit})` : name;

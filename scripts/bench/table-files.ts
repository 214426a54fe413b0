// Large tables for the Table lab's benchmarks, and the ways to get them into the window.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { range } from 'd3-array';
import type { Page } from 'playwright';
import { openFile } from '../../e2e/support/files.ts';
import { createRandom } from '../../src-main/engine/samples/random.ts';
import { workbookOf } from '../../src-main/tables/fixtures/workbook.ts';
import { timeUntil, type Wait } from './waits.ts';

export interface Shape {
  rows: number;
  features: number;
  hasClasses?: boolean;
  isWorkbook?: boolean;
  /** Every other feature is a quoted word. */
  hasWords?: boolean;
  /** One feature's cell in a hundred is blank. */
  hasGaps?: boolean;
  /** A name has a character that makes the whole text take two bytes a character. */
  hasEuro?: boolean;
}

export const TALL: Shape = { rows: 100_000, features: 100 };
/** Of the features, which are correlated. */
const USEFUL = 8;

const WORDS = ['north', 'south', 'town centre'];

const paths = new Map<string, string>();
process.once('exit', () => paths.forEach((path) => rmSync(dirname(path), { recursive: true })));

function linesOf({ rows, features, hasClasses, hasWords, hasGaps }: Shape): string[] {
  const { normal, uniform } = createRandom(1, 'benchmark table');
  function cellOf(value: number, feature: number): string {
    if (hasGaps && uniform() < 0.01) return '';
    return hasWords && feature % 2
      ? `"${WORDS[Math.abs(Math.round(value)) % WORDS.length]}"`
      : value.toFixed(6);
  }
  return range(rows).map(() => {
    const shared = 0.6 * normal();
    const values = range(features).map(() => shared + normal());
    const target = values
      .slice(0, USEFUL)
      .reduce((sum, value, i) => sum + value / (i % 2 ? -2 : 3), normal());
    return [...values.map(cellOf), hasClasses ? Number(target > 0) : target.toFixed(6)].join();
  });
}

function contentsOf(shape: Shape): string | Uint8Array {
  const names = [...range(shape.features).map((feature) => `x${feature + 1}`), 'y'];
  if (shape.hasEuro) names[0] += ' in €';
  if (!shape.isWorkbook) return [names.join(), ...linesOf(shape)].join('\n');
  const header = names.map((name) => `<c t="str"><v>${name}</v></c>`).join('');
  const rows = linesOf(shape).map((line) => `<c><v>${line.replaceAll(',', '</v></c><c><v>')}</v></c>`);
  return workbookOf([header, ...rows].map((cells) => `<row>${cells}</row>`).join(''));
}

/** Written once, and removed when the benchmarks end. */
export function fileOf(shape: Shape): string {
  const key = JSON.stringify(shape);
  const known = paths.get(key);
  if (known) return known;
  const folder = mkdtempSync(join(tmpdir(), 'shrinkbox-'));
  const path = join(folder, shape.isWorkbook ? 'table.xlsx' : 'table.csv');
  writeFileSync(path, contentsOf(shape));
  paths.set(key, path);
  return path;
}

/** Until every answer on screen is in. A late one is marked only after a moment, so this looks for a quiet spell. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (let busyAt = performance.now(); performance.now() - busyAt < 400;) {
      if (document.querySelector('[aria-busy=true]')) busyAt = performance.now();
      await new Promise(requestAnimationFrame);
    }
  });
}

export function timeReading(page: Page, shape: Shape): Promise<Wait> {
  const path = fileOf(shape);
  return timeUntil(page, 'dialog button:enabled', 'Use this table', () => openFile(page, path));
}

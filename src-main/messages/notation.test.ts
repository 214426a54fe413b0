import { afterEach, expect, test } from 'vitest';
import { t } from './format.ts';
import { ENGLISH, localeFor, setLocale } from './locale.ts';
import { dateOrder, decimalMark, localDate, withLocalNumbers } from './notation.ts';

const inRegion = (region, more) => setLocale({ ...ENGLISH, region, ...more });
const plainSpaces = (text) => text.replace(/\s/g, ' ');

afterEach(() => setLocale(ENGLISH));

test.each('en-GB en-US zh-CN zh-Hans-CN es es-ES es-AR es-MX es-US fr fr-FR fr-BE fr-CA de ar-EG'.split(' '))(
  'the decimal mark of %s is that of Intl',
  (region) => {
    inRegion(region);
    expect(`0${decimalMark()}5`).toBe((0.5).toLocaleString(region, { numberingSystem: 'latn' }));
  },
);

test.each([
  ['en-GB', 'From 0.001 to 200,000.5, at (0.5, 2), for 95%. Version 0.2.0, L1, 2.5e-3.'],
  ['es-MX', 'From 0.001 to 200,000.5, at (0.5, 2), for 95%. Version 0.2.0, L1, 2.5e-3.'],
  ['es-ES', 'From 0,001 to 200.000,5, at (0,5; 2), for 95 %. Version 0.2.0, L1, 2,5e-3.'],
  ['fr-FR', 'From 0,001 to 200 000,5, at (0,5; 2), for 95 %. Version 0.2.0, L1, 2,5e-3.'],
])('the numbers in a text, in %s', (region, local) => {
  const english = 'From 0.001 to 200,000.5, at (0.5, 2), for 95%. Version 0.2.0, L1, 2.5e-3.';
  inRegion(region);
  expect(plainSpaces(withLocalNumbers(english, english))).toBe(local);
});

test('a number that a translator has already made local stays', () => {
  inRegion('de');
  expect(withLocalNumbers('1.000 oder 0,001 oder 0.5', '1,000 or 0.001 or 0.5')).toBe(
    '1.000 oder 0,001 oder 0,5',
  );
});

test.each([
  ['en-GB', '31/01/2024 06:00', 'day'],
  ['en-US', '01/31/2024 06:00', 'month'],
  ['zh-CN', '2024/01/31 06:00', 'year'],
  ['th-TH', '31/01/2024 06:00', 'day'],
])('a date in %s', (region, text, first) => {
  inRegion(region);
  expect([localDate('2024-01-31 06:00'), dateOrder()]).toEqual([text, first]);
});

test('plurals follow the language that a message is in, and numbers the region', () => {
  const texts = {
    'errors.summary.size': '{value, plural, one {# ligne} other {# lignes}} {training} {error}',
  };
  inRegion('fr-FR', { language: 'fr', texts });
  expect(t('errors.summary.size', { value: 0, training: 0.5, error: '' })).toBe('0 ligne 0,5 ');
  expect(t('errors.thinned', { size: 1, count: 0 })).toContain('of the 0 training rows');
  expect(plainSpaces(t('axis.rows', { rows: 12000 }))).toContain('12 000');
  expect(t('tables.answer.decimalMark', { value: 'point' })).toContain('1.5 is one and a half');
});

test('a translation of older English is not used, nor sent on', () => {
  const texts = { 'menu.File': 'Fichier', 'menu.Edit': 'Édition' };
  inRegion('fr', { texts, sources: { 'menu.File': '&File', 'menu.Edit': 'Change' } });
  expect([t('menu.File'), t('menu.Edit')]).toEqual(['Fichier', '&Edit']);
  expect(localeFor({ 'menu.File': '&File', 'menu.Edit': '&Edit' }).texts).toEqual({
    'menu.File': 'Fichier',
  });
});

import { expect, test } from 'vitest';
import { namesIn } from './class-list.ts';

test('a list may be pasted from a spreadsheet, with blank lines and rules', () => {
  expect(namesIn('Ada\tLovelace\r\n\r\n --- \n  小明 \nAda Lovelace\n')).toEqual([
    'Ada Lovelace',
    '小明',
    'Ada Lovelace',
  ]);
});

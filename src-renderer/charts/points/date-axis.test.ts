import { expect, test } from 'vitest';
import { dateAxis, dateOn } from './date-axis.ts';

test.each([
  [44950, 45250, '04/2023 07/2023 10/2023', '24/01/2023'],
  [43800, 45300, '2020 2021 2022 2023 2024', '01/12/2019'],
  [44950, 44958, '25/01/2023 27/01/2023 29/01/2023 31/01/2023', '24/01/2023 06:00:00'],
])('days %d to %d get the ticks %s', (min, max, labels, early) => {
  const axis = dateAxis('', min, max);
  expect(axis.ticks.map(({ label }) => label).join(' ')).toBe(labels);
  expect(dateOn(axis, min + 0.25)).toBe(early);
});

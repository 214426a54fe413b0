import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVEL_IDS } from '../challenge/levels.ts';
import { HIGHEST_SEED, OPENING_EXPERIMENT } from '../experiment.ts';
import { toLetters } from './letters.ts';
import { roundCode, roundIn } from './round.ts';
import { makeCode } from './setup-code.ts';

test('a code of at most eight letters carries any round', () => {
  const anyRound = fc.record({ level: fc.constantFrom(...LEVEL_IDS), seed: fc.nat(HIGHEST_SEED) });
  fc.assert(
    fc.property(anyRound, (round) => {
      expect(roundIn(roundCode(round).toLowerCase())).toEqual(round);
      expect(roundCode(round).replace('-', '').length).toBeLessThanOrEqual(8);
    }),
    { seed: 6 },
  );
});

// These are written on worksheets. If one fails, mend the code, never the list.
test('codes still mean what they did', () => {
  expect(['342D-4MY3', '2P6N-M3M', '25MK-6XM0'].map(roundIn)).toMatchInlineSnapshot(`
    [
      {
        "level": "by-hand",
        "seed": 845987,
      },
      {
        "level": "degree",
        "seed": 26150,
      },
      {
        "level": "units",
        "seed": 592229,
      },
    ]
  `);
});

test('a lab’s code is no round’s, and a level that is not known is refused', () => {
  for (const lab of ['curve', 'boundary', 'geometry', 'table', 'cures'])
    expect(roundIn(makeCode({ ...OPENING_EXPERIMENT, lab }).code)).toBeUndefined();
  expect(roundIn('K2EX-W5V')).toBeUndefined();
  expect(() => roundIn(toLetters(2n * 31n))).toThrow('newer version');
  expect(() => roundIn(toLetters(2n + 2n ** 40n))).toThrow('newer version');
});

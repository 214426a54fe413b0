import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { ExperimentSchema, OPENING_EXPERIMENT } from '../experiment.ts';
import { Refusal } from '../files.ts';
import { DigitReader } from './digits.ts';
import { isWithin, LEFT_OUT, OWN_DATA, valueAt, withValues } from './layout.ts';
import { fromLetters, toLetters } from './letters.ts';
import { applyCode, makeCode } from './setup-code.ts';

const SEED = { seed: 6, numRuns: 100 };
const LABS = ExperimentSchema.entries.lab.options;
const LETTERS = [...'0123456789ACDEFHJKMNPQRTVWXY'];

const changed = (changes) => withValues(OPENING_EXPERIMENT, Object.entries(changes));
const decode = (code) => applyCode(code, OPENING_EXPERIMENT);
const layoutOf = (code) => new DigitReader(fromLetters(code)).takeCount();

/** Any value that the schema allows. */
function arbitrary(schema) {
  const limit = (type, otherwise) =>
    schema.pipe?.flatMap((step) => step.pipe ?? step).find((step) => step.type === type)?.requirement ??
    otherwise;
  const range = { min: limit('min_value', -1e300), max: limit('max_value', 1e300) };
  const record = () =>
    fc.record(
      Object.fromEntries(Object.entries(schema.entries).map(([key, entry]) => [key, arbitrary(entry)])),
    );
  return {
    object: record,
    strict_object: record,
    variant: () => fc.oneof(...schema.options.map(arbitrary)),
    boolean: () => fc.boolean(),
    literal: () => fc.constant(schema.literal),
    picklist: () => fc.constantFrom(...schema.options),
    nullable: () => fc.option(arbitrary(schema.wrapped)),
    optional: () => fc.option(arbitrary(schema.wrapped), { nil: undefined }),
    union: () => fc.oneof(...schema.options.map(arbitrary)),
    strict_tuple: () => fc.tuple(...schema.items.map(arbitrary)),
    array: () =>
      fc.array(arbitrary(schema.item), {
        minLength: limit('min_length', 0),
        maxLength: limit('max_length', 8),
      }),
    number: () =>
      limit('integer') ? fc.integer(range) : fc.double({ ...range, noNaN: true }).map((value) => value + 0),
  }[schema.type]();
}

/** Every setting in the schema that is not knowingly left out, so that a new one is tested without being listed. */
function settingsIn(schema, path) {
  if (Object.keys(LEFT_OUT).some((part) => isWithin(path, part))) return [];
  if (`${path}.${schema.key}` in OWN_DATA) {
    const isGenerated = ({ entries }) =>
      ![OWN_DATA[`${path}.${schema.key}`], 'challenge'].includes(entries[schema.key].literal);
    return schema.options.filter(isGenerated).flatMap((option) => settingsIn(option, path));
  }
  if (!schema.entries) return [[path, arbitrary(schema)]];
  return Object.entries(schema.entries).flatMap(([key, entry]) => settingsIn(entry, `${path}.${key}`));
}

const anyExperimentIn = (lab) => {
  const { seed, curve, [lab]: own } = ExperimentSchema.entries;
  const shared =
    lab === 'cures'
      ? ['source', 'degree', 'standardise'].flatMap((key) => settingsIn(curve.entries[key], `curve.${key}`))
      : [];
  const settings = [...settingsIn(seed, 'seed'), ...settingsIn(own, lab), ...shared];
  return fc
    .record(Object.fromEntries(settings), { requiredKeys: [] })
    .map((changes) => changed({ ...changes, lab }))
    .filter((experiment) => v.is(ExperimentSchema, experiment) && experiment.curve.comparison !== 'pinned');
};
const anyCode = fc
  .oneof(...LABS.map(anyExperimentIn))
  .map((experiment) => makeCode(experiment).code.replaceAll('-', ''));

test.each(LABS)(
  'a code carries every setting of the %s lab exactly, unless it is listed as left out',
  (lab) => {
    fc.assert(
      fc.property(anyExperimentIn(lab), (experiment) => {
        expect(decode(makeCode(experiment).code)).toEqual(experiment);
      }),
      { ...SEED, numRuns: 300 },
    );
  },
);

// These are written on worksheets. If one fails, mend the code, never the list.
test.each([
  ['K2EX-W5V', { 'curve.dial.lambda': 0.0001, 'curve.panel': 'choose' }],
  [
    '483Q-M17V-DV2N-RMDA-89VT-2MQX-AA11-D',
    {
      seed: 4321,
      'curve.degree': 7,
      'curve.dial': { kind: 'elastic', mix: 0.25, lambda: 1.23e-7 },
      'curve.source': { kind: 'sampled', truth: 'runge', noise: 0.15, count: 30 },
      'curve.showTruth': true,
      'curve.comparison': 'penalties',
      'curve.choice': {
        method: 'contest',
        folds: 'leave-one-out',
        measure: 'absolute',
        contestants: [0, 0.5],
      },
    },
  ],
  [
    'XPM9-W2P4-CHKW-PM',
    {
      lab: 'geometry',
      'geometry.budget': null,
      'geometry.optimum': [-1.5, 0.25],
      'geometry.view': 'surface',
      'geometry.descent.start': [1, 2],
    },
  ],
  [
    '971P-ERE1-D3R1',
    {
      lab: 'cures',
      seed: 2,
      'cures.settings.dropout': 0.2,
      'cures.width': 20,
      'curve.source.count': 40,
      'cures.panel': 'compare',
    },
  ],
  [
    '11HE-E337-CF',
    {
      lab: 'table',
      'table.source.settings': { name: 'height', uselessColumns: 120 },
      'table.dial': { kind: 'l1', mix: 0.5, lambda: 0.1 },
    },
  ],
  [
    '26DT-QE23-K7',
    {
      lab: 'table',
      'table.source.settings': { name: 'penguins', target: 'sex', beakOnly: true },
      'table.loss': 'hinge',
      'table.pinned': { loss: 'logistic', standardise: false, dial: { kind: 'l2', mix: 0.5, lambda: 2 } },
    },
  ],
])('the code %s still means what it did', (code, changes) => {
  expect(decode(code)).toEqual(changed(changes));
});

test('what is left out is part of the experiment, and a code resets it', () => {
  for (const path of Object.keys(LEFT_OUT)) {
    const [lab] = path.split('.');
    expect(valueAt(OPENING_EXPERIMENT, path), path).not.toBeUndefined();
    expect(applyCode(makeCode(changed({ lab })).code, changed({ [path]: 'stale' }))).toEqual(
      changed({ lab }),
    );
  }
});

test('an Other cures code gives every machine the same polynomial to compare with', () => {
  const elsewhere = changed({ 'curve.degree': 2, 'curve.standardise': true });
  const sent = changed({ lab: 'cures', 'curve.degree': 5 });
  expect(applyCode(makeCode(sent).code, elsewhere)).toEqual(sent);
  expect(applyCode('971P-ERE1-D3R1', elsewhere)).toEqual(decode('971P-ERE1-D3R1'));
});

test('the other labs keep their settings', () => {
  const code = makeCode(changed({ 'curve.degree': 3 })).code;
  expect(applyCode(code, changed({ 'geometry.correlation': 0.5 }))).toEqual(
    changed({ 'curve.degree': 3, 'geometry.correlation': 0.5 }),
  );
});

test('it says what cannot travel', () => {
  const points = { x: [0], y: [0] };
  const dragged = { 'curve.edited': { training: points, validation: points } };
  expect(makeCode(changed({ ...dragged, lab: 'cures' })).leftBehind).toEqual([LEFT_OUT['curve.edited']]);
  expect(makeCode(changed({ ...dragged, lab: 'geometry' })).leftBehind).toEqual([]);
  expect(makeCode(changed({ 'curve.source.kind': 'imported' }))).toEqual({
    leftBehind: ['code.omits.table'],
  });
  expect(decode(makeCode(changed({ 'curve.comparison': 'pinned' })).code).curve.comparison).toBe('none');
});

describe('as it is typed', () => {
  test('case, spacing and look-alike letters do not matter', () => {
    const alike = { 0: 'o', 1: 'l', 2: 'z', 5: 's', 6: 'g', 8: 'b', V: 'u' };
    fc.assert(
      fc.property(anyCode, (code) => {
        const scrawled = [...code].map((letter) => alike[letter] ?? letter.toLowerCase()).join(' – ');
        expect(decode(` ${scrawled}\n`)).toEqual(decode(code));
      }),
      SEED,
    );
  });

  test('any one wrong letter is caught, and so is any swap of two', () => {
    fc.assert(
      fc.property(anyCode, fc.nat(), (code, place) => {
        const at = place % code.length;
        const letters = [...code];
        const slips = [
          ...LETTERS.map((letter) => letters.with(at, letter)),
          ...letters.map((letter, other) => letters.with(at, letter).with(other, letters[at])),
        ].map((slip) => slip.join(''));
        for (const slip of slips.filter((slip) => slip !== code)) expect(() => decode(slip)).toThrow(Refusal);
      }),
      { ...SEED, numRuns: 40 },
    );
  });

  test('anything else is refused, or is the one code for a valid experiment', () => {
    const passesTheCheck = fc.bigInt(1n, 2n ** 400n).map(toLetters);
    fc.assert(
      fc.property(fc.oneof(passesTheCheck, fc.string({ unit: 'binary' })), (typed) => {
        let experiment;
        try {
          experiment = decode(typed);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
          return;
        }
        const { code } = makeCode(v.parse(ExperimentSchema, experiment));
        // A lab may have had two layouts, and each has its own code.
        if (layoutOf(code) === layoutOf(typed)) expect(code).toBe(typed);
        else expect(decode(code)).toEqual(experiment);
      }),
      { ...SEED, numRuns: 1000 },
    );
    expect(() => decode('A'.repeat(1e6))).toThrow('too long');
    expect(() => decode(toLetters(0b1111111n))).toThrow('newer version');
  });
});

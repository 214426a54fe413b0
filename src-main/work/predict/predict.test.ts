import { range, sum } from 'd3-array';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { openingScenario, SCENARIOS } from '#contract/table.ts';
import { finish } from '../../engine/task.ts';
import { say } from '../../messages/format.ts';
import { handlers } from '../serve.ts';
import { receiveFile } from '../table/files.ts';
import { fileSource } from '../table/fixtures/source.ts';

const ask = (name, request) => finish(handlers[name](request));
const close = (value) => expect.closeTo(value, 6);

const EFFECTS = { east: 0, north: 50, south: -20 };
/** In days since 1 March 2024, as a spreadsheet counts them. */
const MARCH = 45352;
const rentOf = (area, zone, day, tax) => 100 + 12 * area + EFFECTS[zone] + 2 * day + 300 * tax;

/** Forty flats whose rent follows `rentOf` exactly, with a unit, categories, day-first dates and percentages. */
const FLATS = [
  'area,zone,listed,tax,rent',
  ...range(40).map((i) => {
    const [area, zone, day, tax] = [
      40 + ((i * 17) % 61),
      Object.keys(EFFECTS)[i % 3],
      (i * 7) % 28,
      (i * i) % 19,
    ];
    return `${area} m²,${zone},${day + 1}/03/2024,${tax}%,${rentOf(area, zone, day, tax / 100)}`;
  }),
].join('\n');

const fitTo = (source, loss = 'squared', lambda = 0) => ({
  subject: { lab: 'table', seed: 1, source, loss, standardise: true },
  penalty: { lambda, l1Ratio: 0 },
});
const flats = (variations) => fitTo({ ...fileSource(FLATS), ...variations });
const predict = (request, values = {}) =>
  ask('casePrediction', {
    ...request,
    edits: Object.entries(values).map(([column, value]) => ({ column, value })),
  });

describe('a new case', () => {
  const CASE = { area: 200, zone: 'south', listed: MARCH + 3, tax: 0.5 };

  test('has a field for each column, in its own form', () => {
    expect(ask('caseForm', flats().subject).fields).toMatchObject([
      { name: 'area', unit: 'm²' },
      { name: 'zone', levels: ['east', 'north', 'south'].map((name) => ({ id: name, name })) },
      { name: 'listed', form: { type: 'date', order: 'day-first' } },
      { name: 'tax', range: [0, 0.17] },
    ]);
  });

  test('is predicted by the rule that made the table, and each value adds its own part', () => {
    const [first, second] = [CASE, { ...CASE, area: 201, zone: 'north' }].map((one) => predict(flats(), one));
    expect(first.scores).toEqual([close(rentOf(200, 'south', 3, 0.5))]);
    const changes = [...second.contributions[0]].map((value, term) => value - first.contributions[0][term]);
    expect(changes).toEqual([12, 70, 0, 0].map(close));
  });

  test('with every value missing or of the wrong kind, is the average case', () => {
    const { contributions, scores, baselines } = predict(flats(), {
      area: null,
      zone: 'west',
      listed: 'x',
      tax: null,
    });
    expect([[...contributions[0]], scores]).toEqual([[0, 0, 0, 0], baselines.map(close)]);
  });

  test('has no field for a column that is left out, though a product has its name', () => {
    const text = ['x,x²,y', ...range(20).map((x) => `${x / 2},${x % 3},${x * x}`)].join('\n');
    const request = fitTo({ ...fileSource(text, { features: ['x'] }), hasProducts: true });
    expect(ask('caseForm', request.subject)).toMatchObject({ fields: [{ name: 'x' }], products: ['x²'] });
    expect(predict(request, { x: 3 }).scores).toEqual([close(36)]);
  });

  test('is refused if its prediction overflows', () => {
    expect(() => predict(flats({ hasProducts: true }), { area: 1e200 })).toThrow('too large');
  });

  test.each([
    [{ name: 'houses', blankCells: true }, 'squared', true],
    [{ name: 'classes' }, 'hinge', false],
    [{ name: 'spam' }, 'logistic', false],
    [{ name: 'penguins', target: 'sex' }, 'logistic', true],
    [{ name: 'penguins', target: 'species' }, 'logistic', false],
  ])('of %j starts as the first training row, and its terms add up', (settings, loss, hasProducts) => {
    const { source } = openingScenario({ ...SCENARIOS[settings.name].settings, ...settings });
    const request = fitTo({ ...source, ...(hasProducts && { hasProducts }) }, loss, 0.01);
    const { baselines, contributions, scores, predictedClass, probability } = predict(request);
    expect(baselines.map((baseline, output) => baseline + sum(contributions[output]))).toEqual(
      scores.map(close),
    );
    const { fields, products } = ask('caseForm', request.subject);
    expect(contributions[0]).toHaveLength(fields.length + products.length);

    const { text } = ask('exportText', { ...request, kind: 'predictions', part: 0 });
    const [first] = Papa.parse(text, { header: true, dynamicTyping: true }).data;
    const { target, classes } = ask('tableOutline', request.subject);
    expect(first[`predicted ${target.name}`]).toEqual(
      loss === 'squared' ? close(scores[0]) : classes[predictedClass],
    );
    if (loss === 'logistic') expect(probability).toBeGreaterThan(0.5);
    else expect(probability).toBeUndefined();
  });
});

describe('a file of new rows', () => {
  function predictFile(request, text) {
    receiveFile({ kind: 'file', hash: text, bytes: new TextEncoder().encode(text) });
    const asked = { ...request, hash: text };
    const { firstRows, notes, rowCount } = ask('newRowsPreview', asked);
    const { partCount } = ask('newRowsText', { ...asked, part: 0 });
    const csv = range(partCount)
      .map((part) => ask('newRowsText', { ...asked, part }).text)
      .join('');
    return {
      predicted: firstRows.map(({ cells }) => cells[0]),
      said: notes.map(say).join('\n'),
      rowCount,
      csv,
    };
  }

  test('is matched by name, and read as the fitted table was', () => {
    // By itself this date could be either way round, and the file has only one of the zones.
    const { predicted, said } = predictFile(flats(), 'Tax;Listed;ZONE;area\n10%;04/03/2024;North;50,5');
    expect([predicted, said]).toEqual([[close(rentOf(50.5, 'north', 3, 0.1))], '']);
  });

  test('names the columns that it lacks', () => {
    expect(() => predictFile(flats(), 'area,district,listed\n50,north,04/03/2024')).toThrow(
      '2 columns that this file lacks: "zone", "tax". Its columns are "area", "district", "listed".',
    );
  });

  test('takes what it cannot use as missing, and says so', () => {
    const lines = ['area,zone,listed,tax', '50,west,04/03/2024,5%', '500 ft²,east,,5', '60,,04/03/2024,5%'];
    const { predicted, said } = predictFile(flats(), lines.join('\n'));
    const alike = [
      { area: 50, zone: null, listed: MARCH + 3, tax: 0.05 },
      { area: null, zone: 'east', listed: null, tax: null },
    ];
    expect(predicted.slice(0, 2)).toEqual(alike.map((one) => close(predict(flats(), one).scores[0])));
    expect(said).toContain('"zone" has categories that the model has not seen, first on line 2: "west"');
    expect(said).toMatch(/"area" has cells that cannot be read.*line 3: "500 ft²"/);
    expect(said).toMatch(/"tax" has cells that cannot be read/);
    expect(said).toMatch(/"zone" has 1 missing value.*"listed" has 1 missing value/s);
  });

  test('is saved with its own columns, whose text stays text', () => {
    const { csv } = predictFile(
      flats(),
      'code,=note,area,zone,listed,tax,change\n007,"=1+1",50,@east,04/03/2024,5%,-2.5',
    );
    const [header, line] = csv.trim().split('\r\n');
    expect(header).toBe(`"line","predicted rent","code","'=note","area","zone","listed","tax","change"`);
    expect(line).toMatch(/^2,[\d.]+,"007","'=1\+1",50,"'@east","2024-03-04",0.05,-2.5$/);
  });

  test('has every row saved once, however many parts that takes, also with products', () => {
    const rows = range(45_000).map((i) => `${40 + (i % 50)},east,04/03/2024,${i % 7}%`);
    const { csv, rowCount } = predictFile(
      flats({ hasProducts: true }),
      ['area,zone,listed,tax', ...rows].join('\n'),
    );
    const saved = csv
      .trim()
      .split('\r\n')
      .slice(1)
      .map((line) => line.split(',').map(Number));
    const isRight = ([line, rent], i) =>
      line === i + 2 && Math.abs(rent - rentOf(40 + (i % 50), 'east', 3, (i % 7) / 100)) < 1e-4;
    expect([rowCount, saved.filter(isRight).length]).toEqual([45_000, 45_000]);
  });

  test('gets a built-in classifier’s class and probability', () => {
    const { source } = openingScenario({ name: 'penguins', target: 'sex', beakOnly: true });
    const { predicted, csv } = predictFile(fitTo(source, 'logistic'), 'beak length,beak depth\n35,15\n52,21');
    expect(predicted).toEqual(['female', 'male']);
    expect(csv).toContain('"predicted sex","score","probability of male"');
  });

  test('needs no header if the fitted table had none', () => {
    const source = fileSource(
      range(20)
        .map((i) => `${(i * 7) % 11},${i % 4},${2 * ((i * 7) % 11) + (i % 4)}`)
        .join('\n'),
    );
    expect(predictFile(fitTo(source), '5,1\n2,3').predicted).toEqual([11, 7].map(close));
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { OPENING_EXPERIMENT } from '../../experiment.ts';
import { openingScenario, openingTable, SCENARIOS } from '../../table.ts';
import { withTable } from '../carried-table.ts';
import { withChanges } from '../changes.ts';
import { LESSON_TEXTS } from '../fixtures/built-in.ts';
import { EXAMPLE } from '../fixtures/manual.ts';
import { MASTER_TEXTS } from '../fixtures/ready-made.ts';
import { readLesson } from '../read.ts';
import { Draft } from './draft.ts';
import { labOf, missingControls, solutionFrom } from './from-lab.ts';
import { asSeparate, newDraft, withKind, withNewStep, withNumber, withRightOption } from './parts.ts';
import { review } from './review.ts';

const FILES = [...LESSON_TEXTS, ...Object.values(MASTER_TEXTS)];
const SEEDED = { seed: 19, numRuns: 40 };

const lab = (changes) => withChanges(OPENING_EXPERIMENT, changes);
const onTable = (table) => ({ ...OPENING_EXPERIMENT, lab: 'table', table });
const ownTable = (letter, recipe) =>
  onTable(
    openingTable(
      { kind: 'file', name: 'own.csv', hash: letter.repeat(64), recipe: { format: 1, ...recipe } },
      false,
    ),
  );
const placesOf = (draft) => review(draft).flaws.map(({ path }) => path.join('.'));

/** With every blank filled in. */
const finished = (draft) =>
  review(draft).flaws.reduce(
    (filled, { path, isBlank }) => (isBlank ? filled.withWords(path, 'Words') : filled),
    draft,
  );

const withSteps = (labs, kind = 'number', isAssignment = true) =>
  finished(
    labs.reduce(
      (draft, start, index) => withNewStep(draft, index, kind, start, `S${index}`),
      newDraft(isAssignment),
    ),
  );

describe('a file that is opened', () => {
  test.each(FILES.map((text) => [parse(text).title, text]))(
    '%s has no faults, and loses nothing to an edit',
    (_, text) => {
      const draft = Draft.read(text);
      expect(draft.text).toBe(text);
      expect(review(draft).flaws).toEqual([]);
      expect(parse(draft.withWords(['title'], 'New').text)).toEqual({ ...parse(text), title: 'New' });
    },
  );

  test('keeps its comments, which move with their step', () => {
    const text = `# For year 12\n${EXAMPLE.replace('  - title: Count', '  # The easy one\n  - title: Count')}`;
    expect(Draft.read(text).withStepMoved(1, 0).text).toMatch(
      /^# For year 12\n.*# The easy one\s+- title: Count.*Turn up/s,
    );
  });

  test('may be unfinished, but not of another shape', () => {
    expect(placesOf(Draft.read(EXAMPLE.replace('title: Noisy data', 'title: ""')))).toEqual(['title']);
    expect(() => Draft.read(EXAMPLE.replace('controls:', 'control:'))).toThrow('step 1, control');
    expect(() => Draft.read(EXAMPLE.replace('noise: 0.8', 'noise: 8'))).toThrow('at most 1');
    expect(() => Draft.read('a: [')).toThrow('Line 1');
    expect(() => Draft.read('')).toThrow('not a lesson');
  });

  test('gets every id that it lacks when it is made separate', () => {
    const { id, steps } = readLesson(asSeparate(Draft.read(EXAMPLE)).text);
    expect([id, steps[1].id, steps[0].question.options[1].id]).toEqual(
      ['lesson', 'step', 'option'].map((prefix) => expect.stringMatching(`^${prefix}-`)),
    );
  });
});

test('any words come back from the file as they were typed', () => {
  const signs = fc.constantFrom(
    ...'#:-*[]{}"\'|>&!%@\\\n \t12é中',
    ': ',
    ' #',
    'null',
    'true',
    '\ntable: QQ==\n',
  );
  const draft = Draft.read(LESSON_TEXTS[4]);
  fc.assert(
    fc.property(fc.string({ unit: signs }), (words) => {
      // A plain text, a folded one, and one inside curly brackets.
      const paths = [['title'], ['steps', 0, 'say'], ['steps', 0, 'task', 'goals', 0, 'otherwise']];
      const read = Draft.read(paths.reduce((typed, path) => typed.withWords(path, words), draft).text);
      for (const path of paths) expect(read.wordsAt(path).trim()).toBe(words.trim());
    }),
    SEEDED,
  );
});

describe('set-ups', () => {
  const houses = openingScenario(SCENARIOS.houses.settings);
  const LABS = [
    OPENING_EXPERIMENT,
    lab({
      seed: 7,
      curve: { degree: 3, edited: { training: { x: [0], y: [1] }, validation: { x: [], y: [] } } },
    }),
    lab({ lab: 'cures', curve: { source: { noise: 0.1 } }, cures: { width: 4 } }),
    lab({ lab: 'geometry', geometry: { budget: null, optimum: [1, 2] } }),
    lab({ lab: 'boundary', boundary: { panel: 'choose' } }),
    onTable(houses),
    onTable(
      withChanges(houses, {
        source: { hasProducts: true, trainingSize: 20, shares: { validation: 0, test: 9 } },
      }),
    ),
    ownTable('a', { target: 'y', sheet: 'One' }),
    ownTable('a', { target: 'x' }),
  ];

  test('each step keeps its own lab, however steps are added, moved, changed and removed', () => {
    const action = fc.tuple(fc.constantFrom('add', 'move', 'start', 'remove'), fc.nat(), fc.nat());
    fc.assert(
      fc.property(fc.array(action, { minLength: 4, maxLength: 10 }), (actions) => {
        const labs = LABS.slice(5);
        let draft = withSteps(labs);
        for (const [count, [name, a, b]] of actions.entries()) {
          const [index, to, start] = [a % labs.length, b % labs.length, LABS[b % LABS.length]];
          if (name === 'add')
            [draft] = [
              withNewStep(draft, index, 'sentences', start, `A${count}`),
              labs.splice(index, 0, start),
            ];
          if (name === 'move')
            [draft] = [draft.withStepMoved(index, to), labs.splice(to, 0, ...labs.splice(index, 1))];
          if (name === 'start') [draft, labs[index]] = [draft.withStart(index, start), start];
          if (name === 'remove' && labs.length > 1)
            [draft] = [draft.withoutStep(index), labs.splice(index, 1)];
        }
        expect(Draft.read(draft.text).starts.map(labOf)).toEqual(labs.map(labOf));
      }),
      SEEDED,
    );
  });

  test('a lesson in the opposite order has the same steps', () => {
    for (const text of [LESSON_TEXTS[4], LESSON_TEXTS[7], LESSON_TEXTS[9]]) {
      const stepsOf = (file) => readLesson(file).steps.map(({ id, start }) => [id, labOf(start)]);
      const draft = Draft.read(text);
      const reversed = draft.starts.reduce((moved, _, index) => moved.withStepMoved(index, 0), draft);
      expect(stepsOf(reversed.text)).toEqual(stepsOf(text).toReversed());
    }
  });

  test('only what differs is written', () => {
    const { steps } = parse(
      withSteps([lab({ curve: { degree: 3 } }), lab({ curve: { degree: 3 }, geometry: { q: 1 } })]).text,
    );
    expect(steps.map(({ setup }) => setup)).toEqual([{ curve: { degree: 3 } }, undefined]);
  });

  test('a table leaves the file with the last step that uses it', () => {
    const draft = withSteps([LABS[7], LABS[0]]).withTable(withTable('', Uint8Array.of(65)));
    expect(readLesson(draft.text).steps[0].start.table).toEqual(LABS[7].table);
    expect(draft.text).toMatch(/^table: QQ==$/m);
    expect(draft.withoutStep(0).text).not.toMatch(/QQ==|own\.csv/);
  });
});

describe('a new step', () => {
  test.each(['choice', 'number', 'state', 'sentences'])('of kind %s needs only its words', (kind) => {
    const labs = ['curve', 'boundary', 'geometry', 'table', 'cures'].map((name) => lab({ lab: name }));
    expect(readLesson(withSteps(labs, kind).text).steps).toHaveLength(5);
    if (kind !== 'sentences') expect(readLesson(withSteps(labs, kind, false).text).steps).toHaveLength(5);
  });

  test('has all its blanks marked at once, and more in a lesson', () => {
    const [assignment, lesson] = [true, false].map((isAssignment) =>
      placesOf(withNewStep(newDraft(isAssignment), 0, 'choice', OPENING_EXPERIMENT, 'One')),
    );
    const texts = ['say', 'question.ask', 'question.options.0.text', 'question.options.1.text'];
    expect(assignment).toEqual(['title', ...texts.map((place) => `steps.0.${place}`)]);
    expect(lesson).toEqual([...assignment, 'steps.0.question.options.1.feedback', 'steps.0.explain']);
  });

  test('keeps its question when its kind changes', () => {
    let draft = withSteps([OPENING_EXPERIMENT]).withWords(['steps', 0, 'question', 'ask'], 'Why?');
    for (const kind of ['state', 'sentences', 'choice']) draft = withKind(draft, 0, kind);
    const [step] = readLesson(finished(withRightOption(draft, 0, 1)).text).steps;
    expect([step.task, step.question.ask, step.question.options.map(({ right }) => right)]).toEqual([
      undefined,
      'Why?',
      [false, true],
    ]);
  });

  test('a measure of a changed lab is named, shows its controls, and goes when it is replaced', () => {
    const path = ['steps', 0, 'question', 'answer'];
    const draft = withNumber(withSteps([OPENING_EXPERIMENT]), 0, path, {
      measure: 'zeros',
      at: { curve: { degree: 2 } },
    });
    const [{ numbers, question, controls }] = readLesson(draft.text).steps;
    expect([numbers[question.answer].at.curve.degree, controls]).toEqual([2, ['lambda', 'degree']]);
    expect(withNumber(draft, 0, path, { measure: 'size' }).text).not.toContain('numbers');
  });
});

test('faults in several steps are each at their own field', () => {
  const draft = withSteps([OPENING_EXPERIMENT, OPENING_EXPERIMENT, OPENING_EXPERIMENT], 'state')
    .withWords(['steps', 0, 'say'], 'It is {nothing}')
    .withWords(['steps', 1, 'title'], 'S0')
    .withWords(['steps', 1, 'task', 'do'], 'x'.repeat(1501))
    .with([['steps', 2, 'controls'], ['degree']]);
  expect(placesOf(draft).toSorted()).toEqual([
    'steps.0.say',
    'steps.1.task.do',
    'steps.1.title',
    'steps.2.controls',
  ]);
});

test('a solution is what the teacher did, without the seed of an assignment or the open panel', () => {
  const now = lab({
    seed: 5,
    openedTests: [{ isTunedSince: false }],
    curve: { panel: 'choose', dial: { kind: 'l1' } },
  });
  const solution = solutionFrom(OPENING_EXPERIMENT, now, true);
  expect(solution).toEqual({ set: { curve: { dial: { kind: 'l1' } } }, openTest: 'honestly' });
  expect(missingControls({ start: OPENING_EXPERIMENT, controls: [] }, solution)).toEqual([
    'test',
    'panels',
    'penalty',
  ]);

  const trained = lab({ lab: 'cures', cures: { run: { setup: '', changes: [], reached: 300, shown: 300 } } });
  expect(solutionFrom(lab({ lab: 'cures' }), trained, false)).toEqual({ train: 300 });
});

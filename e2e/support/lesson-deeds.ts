// What a learner does at each step of each lesson, with keys alone.
import type { Locator, Page } from 'playwright';
import { expect } from 'playwright/test';
import { withDecimalMark } from '#contract/text.ts';
import { shown } from './language.ts';
import { pressOn, typeOver } from './lesson-keys.ts';

type Deed = (page: Page) => Promise<unknown>;

export interface Play {
  deed?: Deed;
  /** A likely slip, the words that should meet it, and then the right number. */
  typed?: [string, string, string];
}

const named = (page: Page, role: Parameters<Page['getByRole']>[0], name: string): Locator =>
  page.getByRole(role, { name: shown(name), exact: true });
const readout = (page: Page, name: string): Locator => named(page, 'status', name);
const point = (page: Page, number: number): Locator => named(page, 'button', `Training point ${number}`);

const times = (count: number, key: string): string[] => Array(count).fill(key);
const inTurn =
  (...deeds: Deed[]): Deed =>
  async (page) => {
    for (const deed of deeds) await deed(page);
  };
const use =
  (role: Parameters<Page['getByRole']>[0], name: string, ...keys: string[]): Deed =>
  (page) =>
    pressOn(named(page, role, name), ...keys);
const type =
  (name: string, text: string): Deed =>
  (page) =>
    typeOver(named(page, 'textbox', name), text.replace(/\S+/g, withDecimalMark));

const press = (name: string): Deed => use('button', name, 'Enter');
const tick = (name: string): Deed => use('checkbox', name, 'Space');
const penalty = (name: string): Deed => use('radio', name, 'Space');
const lambda = (text: string): Deed => type('Lambda value', text);
const inMenu = (name: string, deed: Deed): Deed =>
  inTurn(press(name), deed, (page) => page.keyboard.press('Escape'));
const bestLambdaIs =
  (text: string): Deed =>
  (page) =>
    expect(readout(page, 'Best λ')).toHaveText(withDecimalMark(text));
const nudge: Deed = (page) => pressOn(point(page, 7), ...times(2, 'Shift+ArrowDown'));
const openTest = inTurn(press('Commit to λ and open the test'), (page) =>
  expect(page.getByText(shown('Honest'), { exact: true })).toBeVisible(),
);
const PATIENT = { timeout: 30_000 };
const train = inTurn(
  press('Train'),
  (page) => expect(readout(page, 'Step')).toHaveText(/\d\D?\d{3}/, PATIENT),
  press('Pause'),
);
const trainUntilItStops = inTurn(
  press('Train'),
  (page) => expect(readout(page, 'Step')).toHaveText(/^[1-9]/),
  (page) => named(page, 'button', 'Train').waitFor(PATIENT),
);

const descend = inTurn(
  press('Play'),
  (page) => expect(readout(page, 'Steps taken')).toHaveText(/ [4-9]\d/, PATIENT),
  press('Pause'),
);

/** By the step's lab and id. A step that only asks for an option needs no entry. */
export const PLAYS: Record<string, Play> = {
  'curve degree-three': { deed: use('slider', 'Degree', ...times(2, 'ArrowRight')) },
  'curve degree-eleven': { deed: use('slider', 'Degree', ...times(8, 'ArrowRight')) },
  'curve nudge-calm': { deed: nudge },
  'curve nudge-wild': { deed: nudge },

  'curve raise-lambda': { deed: lambda('3e-7') },
  'curve objective': { typed: ['5.93', 'Multiply it by λ first', '0,351'] },
  'curve valley': { deed: lambda('5e-5') },
  'curve enormous-lambda': { deed: use('slider', 'Regularisation strength', 'End') },

  'curve ridge-zeros': { deed: use('slider', 'Regularisation strength', 'End') },
  'curve lasso-zeros': { deed: penalty('L1 (lasso)') },
  'curve last-weight': { deed: lambda('0.2') },
  'curve weight-returns': { deed: lambda('0.001') },
  'curve sparse-fit': { deed: lambda('0.001') },

  'geometry budget': { deed: type('Budget', '1.5') },
  'geometry lambda-and-budget': { deed: lambda('5') },
  'geometry corner': { deed: penalty('L1 (lasso)') },
  'geometry flat-side': {
    deed: inTurn(inMenu('Show', tick('Zero zones')), type('Weight 2 with no penalty', '2')),
  },
  'geometry elastic-corners': { deed: penalty('Elastic net') },

  'curve training-error': { deed: use('slider', 'Regularisation strength', 'Home') },
  'curve contest': {
    deed: inTurn(
      type('Values of λ to try', '1e-6 1e-4 0.01'),
      bestLambdaIs('1e-4'),
      press('Keep the winner'),
    ),
  },
  'curve new-sample': { deed: inTurn(press('New sample'), press('New sample')) },
  'curve cross-validation': {
    typed: ['3', 'how many are held out', '9'],
    deed: inTurn(use('combobox', 'Method', 'ArrowDown'), bestLambdaIs('1.87e-6'), press('Use it')),
  },
  'curve open-test': { deed: inTurn(press('Use it'), openTest) },
  'curve tune-after-test': { deed: inTurn(openTest, lambda('1e-4')) },

  'curve large-lambda': { deed: lambda('2') },
  'curve noise-floor': { typed: ['0', 'noise of its own', '.09'] },
  'curve lowest-sum': { deed: lambda('1e-5') },
  'curve more-data': { deed: inMenu('Data', type('Number of points', '100')) },

  'table opposed-weights': { typed: ['107.56', 'that part is subtracted', '2.42'] },
  'table new-sample': { deed: press('New sample') },
  'table ridge-split': { deed: lambda('0.1') },
  'table lasso-split': { deed: press('New sample') },
  'table elastic-split': { deed: penalty('Elastic net') },

  'table dice': { deed: use('slider', 'Useless features', ...times(2, 'PageUp')) },
  'table weeding': { deed: lambda('0.2') },
  'table hectares': { deed: tick('Hectares') },
  'table standardise': { deed: inMenu('Model', tick('Standardise the features')) },
  'table outlier': { deed: lambda('0.15') },

  'table small-c': { deed: type('C value', '0.01') },
  'table accuracy': { deed: type('C value', '0.01') },
  'table lasso-c': { deed: type('C value', '0.01') },

  'table every-size': { deed: use('slider', 'Features kept', 'End') },
  'table choose-size': { deed: use('slider', 'Features kept', ...times(7, 'ArrowLeft')) },
  'table forward-search': { deed: use('slider', 'Features kept', ...times(3, 'ArrowRight')) },
  'table same-pick': { deed: press('New sample') },
  'table shrink-or-pick': { deed: use('radio', 'Methods', 'Space') },

  'cures long-training': { deed: train },
  'cures early-stopping': { deed: inTurn(inMenu('Cures', tick('Early stopping')), trainUntilItStops) },
  'cures weight-decay': { deed: inTurn(lambda('0.005'), train) },
  'cures dropout': { deed: inTurn(inMenu('Cures', tick('Dropout')), train) },
  'cures compare': {
    deed: inTurn(press('Compare the cures'), (page) =>
      named(page, 'tabpanel', 'Compare').getByRole('table').waitFor(PATIENT),
    ),
  },

  'boundary bend': { deed: use('slider', 'Degree', 'ArrowRight') },
  'boundary memorise': { deed: use('slider', 'Degree', ...times(4, 'ArrowRight')) },
  'boundary one-label': {
    deed: (page) => pressOn(point(page, 1), 'PageDown', 'PageDown', 'Enter'),
  },
  'boundary smooth': { deed: lambda('0.001') },

  'boundary lower-c': { deed: type('C value', '1') },
  'boundary margin': { deed: type('C value', '0.1') },
  'boundary lights-out': { deed: penalty('L1 (lasso)') },
  'boundary one-term': { deed: lambda('0.03') },
  'boundary c-to-lambda': { typed: ['0.0125', 'That is for 80 points', '0.0025'] },
  'boundary three-classes': { typed: ['30', 'never penalised', '27'] },

  'geometry ridge-steps': { deed: descend },
  'geometry plain-steps': { deed: descend },
  'geometry shorter-steps': { deed: use('slider', 'Learning rate', ...times(6, 'ArrowLeft')) },
  'geometry soft-threshold': { deed: use('radio', 'Soft-threshold', 'Space') },
  'geometry leaving-zero': { typed: ['0.3', 'twice as large', '0.6'], deed: lambda('0.5') },

  'curve best-degree': { deed: use('slider', 'Degree on the chart', ...times(7, 'ArrowLeft')) },
  'curve degree-with-penalty': { deed: use('slider', 'Degree', 'End') },
  'curve ridge-freedom': { deed: lambda('1e-4') },
  'curve lasso-freedom': { deed: lambda('3e-4') },
  'curve learning-curves': { deed: use('slider', 'Training rows on the chart', 'End') },

  'curve narrow-prior': { deed: lambda('0.2') },
  'curve prior-width': { typed: ['0.25', 'That is the variance', '0.5'] },
  'curve posterior': { deed: use('radio', 'Posterior', 'Space') },
  'curve narrower-band': { deed: inMenu('Data', type('Number of points', '100')) },
  'curve laplace': { deed: penalty('L1 (lasso)') },
};

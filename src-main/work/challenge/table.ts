import { LEVELS } from '#contract/challenge/levels.ts';
import type { Round } from '#contract/challenge/plays.ts';
import { drawRows, randomColumns } from '../../engine/samples/hidden-table.ts';
import { scenarioOf, type Scenario } from '../../tables/scenarios/scenario.ts';
import { streamOf } from './stream.ts';

/** A round's rows as the Table lab gets them: with no true weights, no telling names and no test set. */
export function roundTable(round: Round): Scenario {
  const { truth, sizes } = LEVELS[round.level];
  if (truth.lab !== 'table') throw new Error(`The level ${round.level} has no table.`);
  const hidden = randomColumns(truth, streamOf(round, 'truth'));
  const { rows } = drawRows(truth, hidden, sizes.training + sizes.validation, streamOf(round, 'rows'));
  return scenarioOf(
    {
      features: rows.columns.map((values, place) => ({
        name: `feature ${place + 1}`,
        type: 'number',
        values,
      })),
      target: { name: 'target', type: 'number', values: rows.target },
      loss: 'squared',
      measure: 'loss',
      units: {},
      sizes: { ...sizes, test: 0 },
    },
    round.seed,
  );
}

import type { EditorCalls } from '#contract/calls/editor.ts';
import type { HandlersOf } from '../handlers.ts';
import { tableOutline } from '../table/outline.ts';
import { evaluate } from './evaluate.ts';
import { weightNamesOf } from './study-metrics.ts';

export const editorHandlers: HandlersOf<keyof EditorCalls> = {
  measure: ({ quantity, experiment }) => evaluate(quantity, experiment),

  *weightNames(experiment) {
    const { lab, seed, table } = experiment;
    if (lab === 'cures') return [];
    const ids = lab === 'geometry' ? ['w1', 'w2'] : yield* weightNamesOf(experiment);
    const outline = lab === 'table' ? yield* tableOutline({ seed, source: table.source }) : undefined;
    return ids.map((id, column) => [id, outline?.features[column].name ?? id]);
  },
};

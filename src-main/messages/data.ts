// The words that are data, which the worker writes itself: built-in columns' names, and exports' headings.
import { columns } from './en/columns.ts';
import { csv } from './en/csv.ts';
import { t } from './format.ts';
import type { ValuesFor } from './message.ts';

export const DATA_WORDS = { ...columns, ...csv };

export type DataWord = keyof typeof DATA_WORDS;

/** The worker is sent no other translations. */
export const dataWord: <Id extends DataWord>(id: Id, ...values: ValuesFor<Id>) => string = t;

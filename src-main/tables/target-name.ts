import type { Preview } from './preview.ts';

/** The column that is predicted, whether it was chosen or guessed. */
export const targetName = ({ columns }: Pick<Preview, 'columns'>): string | undefined =>
  columns.find(({ role }) => role === 'target')?.name;

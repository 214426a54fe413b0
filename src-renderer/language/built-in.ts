import type { Texts } from '#contract/text.ts';

/** The build turns each PO file into a module of its own, so that only the language in use is loaded. */
const MODULES = import.meta.glob<() => Texts | Promise<Texts>>('../../assets/languages/*.po', {
  import: 'default',
});

/** By tag. */
export const BUILT_IN_PACKS: Partial<Record<string, () => Promise<Texts>>> = Object.fromEntries(
  Object.entries(MODULES).map(([path, load]) => [
    path.replace(/.*\/|\.po$/g, ''),
    async () => (await load())(),
  ]),
);

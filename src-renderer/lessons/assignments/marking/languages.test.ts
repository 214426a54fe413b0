import { readFileSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { ENGLISH, setLocale } from '#contract/text.ts';
import { masterIn } from '../../../../scripts/languages/assignments.ts';
import { asset, currentTexts } from '../../../../scripts/languages/sources.ts';
import { ask, handInFile } from '../fixtures/class.ts';
import { markClass } from './mark-class.ts';

const NAME = 'ridge-and-lasso';
const english = readFileSync(asset(`assignments/${NAME}.yaml`), 'utf8');

afterEach(() => setLocale(ENGLISH));

test('a French teacher marks a class whose copies were in English, Spanish and Chinese', async () => {
  const [french, spanish, chinese] = ['fr', 'es', 'zh-Hans'].map((language) =>
    masterIn(language, NAME, english),
  );
  const files = [handInFile(english, 'Ada'), handInFile(spanish, 'Íñigo'), handInFile(chinese, '李明')];
  setLocale({ language: 'fr', region: 'fr-FR', texts: currentTexts('languages', 'fr') });
  const { handIns } = await markClass(french, files, { ask });
  expect(handIns).toHaveLength(3);
  for (const { verdicts, notes, flags } of handIns) {
    const marked = verdicts.filter(({ step }) => !step.question?.sentences);
    expect(new Set(marked.map(({ status }) => status))).toEqual(new Set(['right']));
    expect([...notes, ...flags]).toEqual([]);
  }
});

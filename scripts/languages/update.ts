// Brings every PO file into line with the English: new texts come in empty, and those whose English changed turn fuzzy.
import { writeFileSync } from 'node:fs';
import { writePo } from '#contract/languages/po.ts';
import { currentTexts, DOMAINS, LANGUAGES, NOTICE, poOf, poPath } from './sources.ts';

for (const [domain, englishOf] of Object.entries(DOMAINS)) {
  const english = englishOf();
  for (const language of LANGUAGES) {
    writeFileSync(poPath(domain, language), writePo(poOf(domain, language), english, NOTICE));
    const left = Object.keys(english).length - Object.keys(currentTexts(domain, language, english)).length;
    console.log(`assets/${domain}/${language}.po: ${left} to translate`);
  }
}

import temml, { type Options } from 'temml';
import 'temml/dist/Temml-Local.css';
import { Refusal } from '#contract/files.ts';
import { message } from '#contract/text.ts';

/** MathML needs a font with mathematical layout tables, and many machines have none. */
export const mathFontLoaded = import('../../../assets/fonts/noto-sans-math.woff2?url')
  .then(({ default: url }) => new FontFace('Noto Sans Math', `url(${url})`).load())
  .then((font) => void document.fonts.add(font));

/** A teacher's formula can hold no link, picture or style, and nothing huge. Sizes are in em, and in points. */
const OPTIONS: Options = { trust: false, maxSize: [10, 120], wrap: 'tex' };

/** Builds DOM nodes, never markup. Unlike a displayed formula, an inline one can wrap in a narrow place. */
export function typeset(tex: string, element: HTMLElement, throwOnError = false): void {
  temml.render(String.raw`\displaystyle ${tex}`, element, { ...OPTIONS, throwOnError });
}

export function checkFormulas(formulas: string[]): void {
  for (const [index, tex] of formulas.entries()) {
    try {
      typeset(tex, document.createElement('div'), true);
    } catch (error) {
      const [cause] = (error as Error).message.trim().split(/ at (?:position|end of input)/);
      throw new Refusal(message('lessonFile.formula', { number: index + 1, cause }));
    }
  }
}

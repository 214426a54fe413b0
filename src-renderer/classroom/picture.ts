import { Chart } from 'chart.js';
import { createContext, domToBlob } from 'modern-screenshot';
import { appearance } from '#renderer/state/appearance.svelte.ts';

/** Sharp on a slide or on paper, whatever the screen. */
const SCALE = 2;
/** Buttons, passing notes, and hints on what to drag. */
const OF_NO_USE_IN_A_PICTURE = 'button:has(.lucide), div[role="status"], .screen-only';

/** A PNG of the element as it is on screen, on its background. */
export async function takePicture(element: HTMLElement): Promise<Blob> {
  const margin = appearance.rem;
  const context = await createContext(element, {
    autoDestruct: true,
    scale: SCALE,
    width: element.offsetWidth + 2 * margin,
    height: element.offsetHeight + 2 * margin,
    style: { margin: '0', padding: `${margin}px` },
    backgroundColor: getComputedStyle(element).getPropertyValue('--surface'),
    font: { cssText: fontRules() },
    includeStyleProperties: styledProperties(element),
    onCloneEachNode(copy) {
      if (copy instanceof HTMLElement && copy.matches(OF_NO_USE_IN_A_PICTURE)) copy.style.opacity = '0';
    },
  });
  // The library would look up default styles in a frame, which a sandboxed page may not reach. In one that is not
  // attached it finds none, and copies every style.
  context.sandbox = document.createElement('iframe');
  redrawCharts(element, SCALE);
  return domToBlob(context).finally(() => redrawCharts(element, devicePixelRatio));
}

/** Sizes that layout works out, and SVG attributes that may name a colour of the theme. */
const ALWAYS_COPIED = ['width', 'height', 'fill', 'stroke', 'stop-color'];

/** Those that the app sets. Copying all the others that a browser has would take most of a picture's time. */
function styledProperties(element: HTMLElement): string[] {
  const namesIn = (rule: CSSRule): string[] => [
    ...(rule instanceof CSSStyleRule ? rule.style : []),
    ...[...((rule as CSSGroupingRule).cssRules ?? [])].flatMap(namesIn),
  ];
  const inline = [element, ...element.querySelectorAll<HTMLElement>('[style]')].flatMap(({ style }) => [
    ...style,
  ]);
  const names = new Set([...ALWAYS_COPIED, ...allRules().flatMap(namesIn), ...inline]);
  // A computed value has no var() left in it.
  return [...names].filter((name) => !name.startsWith('--'));
}

const allRules = (): CSSRule[] => [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules]);

/** A canvas has only as many pixels as it was drawn with. */
function redrawCharts(element: HTMLElement, pixelRatio: number): void {
  for (const canvas of element.querySelectorAll('canvas')) {
    const chart = Chart.getChart(canvas);
    if (!chart) continue;
    chart.options.devicePixelRatio = pixelRatio;
    chart.resize(chart.width, chart.height);
  }
}

/** An image can use no font from outside itself. The build writes the font's bytes into these rules. */
function fontRules(): string {
  return allRules()
    .map((rule) => (rule instanceof CSSFontFaceRule ? rule.cssText : ''))
    .join('');
}

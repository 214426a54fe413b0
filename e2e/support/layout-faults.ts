// What a person would call wrong with a screen's layout. `layoutFaults` runs in the page, so it stands alone.

export interface Limits {
  /** In pixels: the least height of a plot, and the least width and height of a control. */
  plot: number;
  target: number;
}

export function layoutFaults(limits: Limits): string[] {
  interface Box {
    left: number;
    top: number;
    right: number;
    bottom: number;
  }
  interface Item {
    element: Element;
    name: string;
    box: Box;
    isText: boolean;
  }

  /** In pixels, for rounding. */
  const SLACK = 1;
  /** A line of text's box is taller than its letters by about this share, above and below. */
  const LEADING = 0.18;
  /** The lab and its panel must show all that they hold. Lists, lessons, menus and dialogs may scroll. */
  const MUST_NOT_SCROLL = 'html, body, [role="tabpanel"]';

  /** Nothing moves during the check, and an outer element is asked about once for each thing inside it. */
  function once<Value>(read: (element: Element) => Value): (element: Element) => Value {
    const known = new Map<Element, Value>();
    return (element) =>
      (known.has(element) ? known : known.set(element, read(element))).get(element) as Value;
  }

  /** Up to the menu or dialog that holds it, which nothing further out can clip. */
  const lineage = once((element): Element[] => {
    const isTop = !element.parentElement || element.matches(':popover-open, :modal');
    return [element, ...(isTop ? [] : lineage(element.parentElement as Element))];
  });
  const isForScreenReaders = once((element) => getComputedStyle(element).clipPath === 'inset(50%)');
  const frameOf = once((element) => {
    const { overflowX, overflowY, contain, position } = getComputedStyle(element);
    const frame = element.getBoundingClientRect();
    return { overflowX, overflowY, contain, position, frame, isCard: element.matches('.card, button') };
  });

  const faults = new Set<string>();
  const dialogs = [...document.querySelectorAll('dialog:modal')];
  const root = dialogs.at(-1) ?? document.body;
  const all = <Found extends Element>(selector: string): Found[] =>
    [...root.querySelectorAll<Found>(selector)].filter(isShown);
  const quoted = (text?: string | null): string => `“${text?.trim().replace(/\s+/g, ' ').slice(0, 40)}”`;
  const nameOf = (element: Element): string =>
    quoted(
      element.ariaLabel ?? (element as HTMLInputElement).labels?.[0]?.textContent ?? element.textContent,
    );

  function isShown(element: Element): boolean {
    return (
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !lineage(element).some(isForScreenReaders)
    );
  }

  function texts(): Item[] {
    const items: Item[] = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      const element = node.parentElement as Element;
      if (!node.textContent?.trim() || !isShown(element)) continue;
      const range = new Range();
      range.selectNodeContents(node);
      const isUpright = getComputedStyle(element).writingMode !== 'horizontal-tb';
      for (const { left, top, right, bottom, width, height } of range.getClientRects()) {
        const [x, y] = isUpright ? [LEADING * width, 0] : [0, LEADING * height];
        const box = { left: left + x, top: top + y, right: right - x, bottom: bottom - y };
        items.push({ element, name: quoted(node.textContent), box, isText: true });
      }
    }
    return items;
  }

  const pokesOut = (inner: Box, outer: Box): [across: boolean, down: boolean] => [
    inner.left < outer.left - SLACK || inner.right > outer.right + SLACK,
    inner.top < outer.top - SLACK || inner.bottom > outer.bottom + SLACK,
  ];

  const common = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });

  const isSolid = ({ left, top, right, bottom }: Box): boolean =>
    right - left > SLACK && bottom - top > SLACK;

  /** Notes what cuts the item off, and returns the part that is in view. */
  function inView(item: Item): Item {
    let { box } = item;
    /** The box against which something on the way was placed, and over whose edge it may be meant to lie. */
    let anchor: Element | null = null;
    for (const outer of lineage(item.element).slice(item.isText ? 0 : 1)) {
      const { overflowX, overflowY, contain, position, frame, isCard } = frameOf(outer);
      const clips = (isCard && outer !== anchor) || /paint|strict|content/.test(contain);
      const isCut = pokesOut(box, frame).map(
        (pokes, axis) =>
          pokes &&
          !/auto|scroll/.test([overflowX, overflowY][axis]) &&
          (clips || [overflowX, overflowY][axis] !== 'visible'),
      );
      if (isCut.includes(true)) faults.add(`${item.name} is clipped`);
      if (overflowX !== 'visible' || overflowY !== 'visible') box = common(box, frame);
      if (position === 'absolute') anchor = (outer as HTMLElement).offsetParent;
      if (!isSolid(box)) return { ...item, box };
    }
    if (pokesOut(box, new DOMRect(0, 0, innerWidth, innerHeight)).includes(true))
      faults.add(`${item.name} is off the screen`);
    return { ...item, box };
  }

  function overlap(a: Item, b: Item): boolean {
    if (!isSolid(common(a.box, b.box)) || a.element === b.element) return false;
    const [first, second] = [a, b].map(({ element }) => element.closest('label, button, math') ?? element);
    // A control has its own text on it, and a formula's accents sit on their letters.
    const isOnePiece = first === second && (a.isText !== b.isText || first.matches('math'));
    // A menu is meant to cover the page.
    return !isOnePiece && lineage(a.element).at(-1) === lineage(b.element).at(-1);
  }

  function checkValue(field: HTMLInputElement | HTMLSelectElement): void {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
    const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const ARROW = 16;
    const isCut =
      field instanceof HTMLSelectElement
        ? ruler.measureText(field.selectedOptions[0].text).width >
          field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - ARROW + SLACK
        : field.scrollWidth > field.clientWidth + SLACK;
    if (isCut) faults.add(`the value of ${nameOf(field)} is clipped`);
  }

  function boxOf(control: Element): Box {
    const { left, top, right, bottom, height } = control.getBoundingClientRect();
    // A slider takes presses well above and below what it draws.
    const margin = control.matches('[type="range"]') ? height / 4 : 0;
    return { left, top: top + margin, right, bottom: bottom - margin };
  }

  const controls = all('button, input, select, textarea').map((element): Item => ({
    element,
    name: nameOf(element),
    box: boxOf(element),
    isText: false,
  }));
  const items = [...texts(), ...controls].map(inView).filter(({ box }) => isSolid(box));
  for (const [index, a] of items.entries())
    for (const b of items.slice(index + 1)) if (overlap(a, b)) faults.add(`${a.name} overlaps ${b.name}`);

  all<HTMLInputElement>('input[type="text"], select').forEach(checkValue);

  for (const { element, name } of controls) {
    const { width, height } = (element.closest('label') ?? element).getBoundingClientRect();
    if (Math.min(width, height) < limits.target - 0.5) faults.add(`${name} is too small to touch`);
  }

  // It would block the page, with nothing to press.
  if (!dialogs.every(isShown)) faults.add('an open dialog is hidden');

  for (const box of document.querySelectorAll(MUST_NOT_SCROLL)) {
    const excess = Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth);
    if (excess > SLACK) faults.add(`${quoted(box.ariaLabel ?? box.tagName)} scrolls by ${excess} px`);
  }

  for (const task of all('[data-phase="try"] section')) {
    const [inner, outer] = [task, task.closest('[data-phase]') as Element].map((box) =>
      box.getBoundingClientRect(),
    );
    if (pokesOut(inner, outer).includes(true))
      faults.add('the task and its Check button are not in view together');
  }

  for (const figure of all('figure')) {
    // A picture with axes marks the part inside them.
    const plot = figure.querySelector('[data-plot]') ?? figure.querySelector('.picture');
    const height = Math.round(plot?.getBoundingClientRect().height ?? 0);
    if (height < limits.plot) faults.add(`the plot of ${nameOf(figure)} is ${height} px tall`);
  }
  return [...faults];
}

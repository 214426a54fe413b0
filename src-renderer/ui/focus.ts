/** Waits for the dialog around the element to open, which would otherwise give the focus to its Close button. */
export function takeFocus(element: HTMLElement): void {
  queueMicrotask(() => element.focus());
}

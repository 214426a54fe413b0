/** What a browser reports for a key that an input method has taken. */
const TAKEN = 229;

/**
 * While Chinese or Japanese is being composed, Enter, Escape and the digits pick characters, and are not the app's.
 * Safari ends the composition before it reports the Enter, so only the key's code tells.
 */
export function leaveKeysToInputMethods(): void {
  function onKeyDown(event: KeyboardEvent): void {
    const isInField =
      event.target instanceof Element &&
      event.target.matches('input[type="text"], input[type="search"], textarea');
    if (event.isComposing || (isInField && event.keyCode === TAKEN)) event.stopImmediatePropagation();
  }
  addEventListener('keydown', onKeyDown, { capture: true });
}

import type { Attachment } from 'svelte/attachments';

/** Takes the keyboard, and a screen reader, to what has just appeared. */
export const takeFocus: Attachment<HTMLElement> = (element) => {
  element.tabIndex = -1;
  element.style.outline = 'none';
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: 'nearest' });
};

export const bringIntoView: Attachment<HTMLElement> = (element) =>
  element.scrollIntoView({ block: 'nearest' });

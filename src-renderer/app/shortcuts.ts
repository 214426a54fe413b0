import type { ShortcutTrigger } from '@svelte-put/shortcut';
import { COMMANDS, type Command, type CommandSpec } from '#contract/commands.ts';
import { runCommand } from '#renderer/state/commands.ts';

type Shortcut = NonNullable<CommandSpec['shortcut']>;

const IS_MAC = navigator.platform.startsWith('Mac');
const PRIMARY = IS_MAC ? 'meta' : 'ctrl';

export const SHORTCUTS = (Object.entries(COMMANDS) as [Command, CommandSpec][]).flatMap(
  ([command, { label, shortcut }]) => (shortcut ? [{ command, label, shortcut }] : []),
);

export function shortcutKeys({ key, primary, shift }: Shortcut): string[] {
  return [primary && (IS_MAC ? '⌘' : 'Ctrl'), shift && 'Shift', key.toUpperCase()].filter(
    (name) => name !== undefined,
  );
}

function modifiersOf({ key, primary, shift }: Shortcut): ShortcutTrigger['modifier'] {
  if (primary) return [shift ? [PRIMARY, 'shift'] : PRIMARY];
  // Some keyboards need Shift, Option or AltGr to type a digit or a bracket.
  return /[a-z]/.test(key)
    ? false
    : ([
        'none',
        'shift',
        ...(/\d/.test(key) ? [] : (['alt', ['ctrl', 'alt']] as const)),
      ] as ShortcutTrigger['modifier']);
}

/** Keys belong to a dialog while one is open, and to a field while it is being typed in. */
function isSpokenFor({ target }: KeyboardEvent, { key, primary }: Shortcut): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('dialog')) return true;
  if (primary)
    return key === 'z' && target.matches('textarea, input[type="text"]:not([data-committed="true"])');
  return target.matches('textarea, select, input[type="text"], input[type="search"]');
}

export const TRIGGERS: ShortcutTrigger[] = SHORTCUTS.flatMap(({ command, shortcut }) =>
  // Shift and Caps Lock change the letter that a key reports.
  [...new Set([shortcut.key, shortcut.key.toUpperCase()])].map((key) => ({
    key,
    modifier: modifiersOf(shortcut),
    callback: ({ originalEvent }) => {
      if (isSpokenFor(originalEvent, shortcut)) return;
      originalEvent.preventDefault();
      runCommand(command);
    },
  })),
);

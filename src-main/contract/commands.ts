export interface Shortcut {
  key: string;
  /** Ctrl, or ⌘ on a Mac. */
  primary?: true;
  shift?: true;
  /** Holding the key down runs the command again and again. */
  repeats?: true;
}

export interface CommandSpec {
  /** The native menu that lists it. */
  menu: 'File' | 'Edit' | 'Lab' | 'View' | 'Help';
  /** The renderer handles every shortcut, so that both editions share them. */
  shortcut?: Shortcut;
}

/** The one list behind the native menu, the keyboard shortcuts and the `?` sheet. Each is named by `command.NAME`. */
export const COMMANDS = {
  open: { menu: 'File', shortcut: { key: 'o', primary: true } },
  save: { menu: 'File', shortcut: { key: 's', primary: true } },
  saveAs: { menu: 'File', shortcut: { key: 's', primary: true, shift: true } },
  setupCode: { menu: 'File' },
  language: { menu: 'File' },
  newLearner: { menu: 'File' },
  undo: { menu: 'Edit', shortcut: { key: 'z', primary: true, repeats: true } },
  redo: { menu: 'Edit', shortcut: { key: 'z', primary: true, shift: true, repeats: true } },
  reset: { menu: 'Edit' },
  useL1: { menu: 'Lab', shortcut: { key: '1' } },
  useL2: { menu: 'Lab', shortcut: { key: '2' } },
  useElasticNet: { menu: 'Lab', shortcut: { key: '3' } },
  weaker: { menu: 'Lab', shortcut: { key: '[', repeats: true } },
  stronger: { menu: 'Lab', shortcut: { key: ']', repeats: true } },
  noPenalty: { menu: 'Lab', shortcut: { key: '0' } },
  sweep: { menu: 'Lab', shortcut: { key: 'p' } },
  newSample: { menu: 'Lab', shortcut: { key: 'n', repeats: true } },
  train: { menu: 'Lab', shortcut: { key: 't' } },
  checkTask: { menu: 'Lab', shortcut: { key: 'Enter', primary: true } },
  lessons: { menu: 'View', shortcut: { key: 'l' } },
  swap: { menu: 'View', shortcut: { key: 'e' } },
  toggleTheme: { menu: 'View', shortcut: { key: 'd' } },
  present: { menu: 'View', shortcut: { key: 'f' } },
  coverReadouts: { menu: 'View', shortcut: { key: 'h' } },
  glossary: { menu: 'Help', shortcut: { key: 'g' } },
  help: { menu: 'Help', shortcut: { key: '?' } },
} as const satisfies Record<string, CommandSpec>;

export type Command = keyof typeof COMMANDS;

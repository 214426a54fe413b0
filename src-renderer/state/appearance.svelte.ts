import { MediaQuery } from 'svelte/reactivity';
import { innerHeight, innerWidth } from 'svelte/reactivity/window';
import { dock } from '#renderer/lessons/dock.svelte.ts';
import { isWordy } from '#renderer/ui/text-width.ts';
import { keepPreference, preference } from './preferences.ts';

const THEME_KEY = 'theme';
const SMALLEST_REM = 14;
/** The layout is drawn for a window of this many rem, and grows with a larger one. */
const DESIGN_SIZE = { width: 92, height: 52 };
const UPRIGHT_DESIGN_SIZE = { width: 52, height: 76 };
/** The smallest that every lab fits, and so the largest type. */
const PRESENTING_SIZE = { width: 60, height: 44 };
const PRESENTING_WORDY = { width: 67, height: 49 };
const PRESENTING_WITH_LESSON = { width: 73, height: 44 };
const PRESENTING_STROKE = 1.5;

function remToFit({ width, height }: typeof DESIGN_SIZE): number {
  const fitting = Math.min((innerWidth.current ?? 0) / width, (innerHeight.current ?? 0) / height);
  return Math.max(SMALLEST_REM, Math.floor(fitting));
}

class Appearance {
  readonly #systemIsDark = new MediaQuery('prefers-color-scheme: dark');
  #chosenTheme = $state(preference(THEME_KEY));
  isPresenting = $state(false);
  /** While pictures are taken for printing. */
  isOnPaper = $state(false);

  readonly theme = $derived(
    this.isOnPaper ? 'light' : (this.#chosenTheme ?? (this.#systemIsDark.current ? 'dark' : 'light')),
  );

  /** In pixels. Everything on screen, drawn marks included, is sized from it. */
  readonly rem = $derived.by(() => {
    const presenting = dock.isOpen ? PRESENTING_WITH_LESSON : isWordy() ? PRESENTING_WORDY : PRESENTING_SIZE;
    return Math.max(remToFit(this.isPresenting ? presenting : DESIGN_SIZE), remToFit(UPRIGHT_DESIGN_SIZE));
  });

  /** In pixels. A lesson can scroll, so a class gets its words at full size even where the lab must give way. */
  readonly lessonType = $derived(Math.max(this.rem, this.isPresenting ? remToFit(PRESENTING_SIZE) : 0));

  /** In pixels. The widths of drawn lines are shares of it, and of `--stroke` in styles. */
  readonly stroke = $derived(this.rem * (this.isPresenting ? PRESENTING_STROKE : 1));

  toggleTheme(): void {
    this.#chosenTheme = this.theme === 'dark' ? 'light' : 'dark';
    keepPreference(THEME_KEY, this.#chosenTheme);
  }
}

export const appearance = new Appearance();

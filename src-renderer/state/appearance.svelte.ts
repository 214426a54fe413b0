import { MediaQuery } from 'svelte/reactivity';
import { innerHeight, innerWidth } from 'svelte/reactivity/window';

const THEME_KEY = 'theme';
const SMALLEST_REM = 14;
/** The layout is drawn for a window of this many rem, and grows with a larger one. */
const DESIGN_SIZE = { width: 92, height: 52 };

class Appearance {
  readonly #systemIsDark = new MediaQuery('prefers-color-scheme: dark');
  #chosenTheme = $state(localStorage.getItem(THEME_KEY));

  readonly theme = $derived(this.#chosenTheme ?? (this.#systemIsDark.current ? 'dark' : 'light'));

  /** In pixels. Everything on screen, drawn marks included, is sized from it. */
  readonly rem = $derived.by(() => {
    const fitting = Math.min(
      (innerWidth.current ?? 0) / DESIGN_SIZE.width,
      (innerHeight.current ?? 0) / DESIGN_SIZE.height,
    );
    return Math.max(SMALLEST_REM, Math.floor(fitting));
  });

  toggleTheme(): void {
    this.#chosenTheme = this.theme === 'dark' ? 'light' : 'dark';
    localStorage.setItem(THEME_KEY, this.#chosenTheme);
  }
}

export const appearance = new Appearance();

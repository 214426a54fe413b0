import { availableParallelism } from 'node:os';
import { defineConfig } from 'playwright/test';
import { HAS_OWN_DISPLAYS } from './e2e/support/displays.ts';
import { LOCALE, localeVariables } from './e2e/support/locale.ts';

Object.assign(process.env, localeVariables(LOCALE));
// Playwright gives its workers FORCE_COLOR. With both, the app's Node prints a warning, which counts as an error.
if (process.env.TEST_WORKER_INDEX) delete process.env.NO_COLOR;
// Or a window would open on the desktop, whatever DISPLAY says.
if (HAS_OWN_DISPLAYS) Object.assign(process.env, { WAYLAND_DISPLAY: '', XDG_SESSION_TYPE: 'x11' });

// Workers read this file too, and are not given the command line.
const asked = (process.env.SHRINKBOX_TEST_ARGS ??= process.argv.slice(2).join(' '));

/** These run only when they are named. */
const ON_REQUEST = [
  { name: 'all-html', use: { edition: 'html' as const }, grepInvert: /@desktop|@soak/ },
  { name: 'firefox', testMatch: '*.firefox.ts', timeout: 120_000, workers: 1 },
  { name: 'soak', grep: /@soak/ },
];

export default defineConfig<object, { edition: 'desktop' | 'html' }>({
  testDir: 'e2e',
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  // A test waits for frames and timers about a third of the time.
  workers: HAS_OWN_DISPLAYS ? Math.min(availableParallelism() + 1, 8) : 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  reportSlowTests: null,
  use: { locale: LOCALE, viewport: null, reducedMotion: 'reduce' },
  projects: [
    { name: 'desktop', grepInvert: /@html|@soak/ },
    { name: 'html', use: { edition: 'html' }, grep: /@main|@html/, grepInvert: /@desktop/ },
    // A project's name counts as part of each test's title, so all of these are tagged @long.
    { name: 'html@long', use: { edition: 'html' }, grep: /@both/ },
    ...ON_REQUEST.filter(({ name }) => new RegExp(`--project[= ]${name}\\b`).test(asked)),
  ],
});

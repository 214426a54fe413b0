// Starting a process costs as much as the average test, so one is handed from test to test, emptied.
import { isDeepStrictEqual } from 'node:util';
import type { LaunchOptions, Running } from './launch.ts';

export type Launch = (options?: LaunchOptions) => Promise<Running>;

/** Holds at most one, so that no idle window takes the keyboard from the one under test. */
export class Reuser {
  readonly #launch: Launch;
  #idle: Running | undefined;
  #fixed: LaunchOptions | undefined;

  constructor(launch: Launch) {
    this.#launch = launch;
  }

  /** On its opening screen, with nothing stored. */
  async take(options: LaunchOptions): Promise<Running> {
    const fixed = { args: options.args, locale: options.locale };
    const idle = isDeepStrictEqual(fixed, this.#fixed) ? this.#idle : undefined;
    this.#fixed = fixed;
    if (!idle) await this.close();
    this.#idle = undefined;
    await idle?.reuse?.open(options);
    return idle ?? this.#launch(options);
  }

  async giveBack(running: Running): Promise<void> {
    if (await running.reuse?.empty()) this.#idle = running;
    else await running.close();
  }

  async close(): Promise<void> {
    await this.#idle?.close();
    this.#idle = undefined;
  }
}

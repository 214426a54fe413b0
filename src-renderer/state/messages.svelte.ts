const PASSING_MS = 5000;
const MOST_MESSAGES = 3;

interface Message {
  text: string;
  isProblem: boolean;
}

class Messages {
  shown = $state.raw<readonly Message[]>([]);

  /** News that goes away by itself. */
  tell(text: string): void {
    const message = this.#show({ text, isProblem: false });
    setTimeout(() => this.dismiss(message), PASSING_MS);
  }

  /** A problem, which stays until it is dismissed. */
  warn(text: string): void {
    this.#show({ text, isProblem: true });
  }

  /** Runs `action`. If it fails, warns with `failure` and then the cause, and resolves to undefined. */
  async attempt<T>(failure: string, action: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await action();
    } catch (error) {
      this.warn(`${failure} ${(error as Error).message}`);
      return undefined;
    }
  }

  dismiss(message: Message): void {
    this.shown = this.shown.filter((other) => other !== message);
  }

  #show(message: Message): Message {
    this.shown = [...this.shown.filter(({ text }) => text !== message.text), message].slice(-MOST_MESSAGES);
    return message;
  }
}

export const messages = new Messages();

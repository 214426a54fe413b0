const PASSING_MS = 5000;
const NOTICEABLE_MS = 300;
const MOST_MESSAGES = 3;

interface Message {
  text: string;
  kind: 'news' | 'problem' | 'waiting';
}

class Messages {
  shown = $state.raw<readonly Message[]>([]);

  /** News that goes away by itself. */
  tell(text: string): void {
    const message = this.#show({ text, kind: 'news' });
    setTimeout(() => this.dismiss(message), PASSING_MS);
  }

  /** A problem, which stays until it is dismissed. */
  warn(text: string): void {
    this.#show({ text, kind: 'problem' });
  }

  /** Says what is going on, if it takes long enough to notice. */
  async during<T>(text: string, task: Promise<T>): Promise<T> {
    const message: Message = { text, kind: 'waiting' };
    const timer = setTimeout(() => this.#show(message), NOTICEABLE_MS);
    return task.finally(() => {
      clearTimeout(timer);
      this.dismiss(message);
    });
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

/** A problem with the machine. Its message says what to do, and is printed without a stack trace. */
export class Advice extends Error {}

/** On standard error, which leaves standard output to the script being run. */
export function say(message: string): void {
  console.error(`Shrinkbox: ${message}`);
}

export async function runOrAdvise(main: () => Promise<number>): Promise<void> {
  try {
    process.exitCode = await main();
  } catch (error) {
    if (!(error instanceof Advice)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}

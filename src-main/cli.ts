import { availableParallelism } from 'node:os';
import { runFit } from './cli/run.ts';
import { startThreadFromSource } from './cli/thread.ts';
import { secondThread } from './work/second-thread/second-thread.ts';

secondThread.allow(startThreadFromSource, availableParallelism());
// npm runs scripts from the project's root, and records where the user was.
const { output, messages, exitCode } = runFit(process.argv.slice(2), process.env.INIT_CWD ?? process.cwd());
secondThread.stop();
process.stderr.write(messages.map((message) => `${message}\n`).join(''));
// A reader such as head may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});
process.stdout.write(output);
process.exitCode = exitCode;

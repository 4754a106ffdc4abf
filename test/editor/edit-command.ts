import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { MAIN } from '../cli/run.js';

export interface Running {
  /** As printed, with the token. */
  address: string;
  /** Presses Ctrl-C, and gives the exit status. */
  stop(): Promise<number | null>;
}

async function stop(child: ChildProcess): Promise<number | null> {
  if (child.exitCode === null && child.kill('SIGINT')) await once(child, 'exit');
  return child.exitCode;
}

/** Runs the built `iskra edit` in a folder until the test ends. */
export function startEditor(folder: string, ...args: string[]): Promise<Running> {
  const child = spawn(process.execPath, [MAIN, 'edit', '--no-open', '--port', '0', ...args], { cwd: folder });
  onTestFinished(async () => void (await stop(child)));
  let said = '';
  child.stderr.on('data', (chunk) => (said += chunk));
  return new Promise((resolve, reject) => {
    child.stdout.once('data', (line) => resolve({ address: String(line).trim(), stop: () => stop(child) }));
    child.once('close', (status) => reject(new Error(`exit ${status}: ${said}`)));
  });
}

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { MAIN } from '../cli/run.js';
import { scratch } from '../cli/scratch.js';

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

const homes = new Map<string, string>();

/** The user's home for the editors of one folder, where they keep their drafts. */
export function homeOf(folder: string): string {
  if (!homes.has(folder)) homes.set(folder, scratch());
  return homes.get(folder)!;
}

/** Runs the built `iskra edit` in a folder until the test ends. */
export function startEditor(folder: string, ...args: string[]): Promise<Running> {
  const home = homeOf(folder);
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home };
  const child = spawn(process.execPath, [MAIN, 'edit', '--no-open', '--port', '0', ...args], {
    cwd: folder,
    env,
  });
  onTestFinished(async () => void (await stop(child)));
  let said = '';
  child.stderr.on('data', (chunk) => (said += chunk));
  return new Promise((resolve, reject) => {
    child.stdout.once('data', (line) => resolve({ address: String(line).trim(), stop: () => stop(child) }));
    child.once('close', (status) => reject(new Error(`exit ${status}: ${said}`)));
  });
}

// Windows has no real signals. There, `process.kill` of oneself runs no handler, and throws for most names.

/** SIGBREAK is Ctrl-Break on Windows, where SIGHUP is the closing of the window. */
const NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15, SIGBREAK: 21 };

export type FatalSignal = keyof typeof NUMBERS;

export const isWindows = (): boolean => process.platform === 'win32';

/** The ways in which a user or the system asks a program to end. */
export const fatalSignals = (): FatalSignal[] =>
  isWindows() ? ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] : ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];

/** Ends the process so that the shell learns why. The caller has taken its own handler away. */
export function endBy(signal: FatalSignal): void {
  if (isWindows()) process.exit(128 + NUMBERS[signal]);
  process.kill(process.pid, signal);
}

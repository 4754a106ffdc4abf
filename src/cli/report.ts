import { EffectError } from '../entries/index.js';
import { printable } from '../language/wording.js';

export const BAD_INPUT = 1;
export const BAD_USAGE = 2;

/** Tells the user something, apart from a command's result. */
export function note(message: string): void {
  console.error(`iskra: ${printable(message)}`);
}

/** Prints what went wrong, with no stack trace, and marks the run as failed. */
export function reportFailure(error: unknown): void {
  process.exitCode = BAD_INPUT;
  if (error instanceof EffectError) console.error(error.message);
  else note(error instanceof Error ? error.message : String(error));
}

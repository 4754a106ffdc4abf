import { EffectError, type EffectIssue, formatIssue } from '../messages/errors.js';
import { printable } from '../messages/wording.js';

export const BAD_INPUT = 1;
export const BAD_USAGE = 2;

/** Tells the user something, apart from a command's result. */
export function note(message: string): void {
  console.error(`iskra: ${printable(message)}`);
}

export function reportWarnings(file: string, warnings: readonly EffectIssue[]): void {
  for (const warning of warnings)
    console.error(formatIssue({ file, ...warning, message: `warning: ${warning.message}` }));
}

/** What went wrong, with no stack trace, in lines that are safe to print. */
export function describeFailure(error: unknown): string {
  if (error instanceof EffectError) return error.message;
  return `iskra: ${printable(error instanceof Error ? error.message : String(error))}`;
}

/** Prints what went wrong, and marks the run as failed. */
export function reportFailure(error: unknown): void {
  process.exitCode = BAD_INPUT;
  console.error(describeFailure(error));
}

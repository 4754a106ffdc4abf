// On Windows a virus scanner, an indexer or an editor holds a file for a moment, and others are refused meanwhile.
import { retryifyAsync, retryifySync } from 'stubborn-utils';

/** Milliseconds for which a held file is tried again. */
export const HELD_WAIT = 5000;
export const HELD = 'another program may have it open';

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

/** Of an error in renaming or removing. Windows gives the same codes as for a lack of permission. */
export const mayBeHeld = (error: unknown): boolean => ['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error));

/** Renames or removes a file as soon as it is free. */
export function changeWhenFree(change: () => void): void {
  retryifySync(change, { isRetriable: mayBeHeld })({ timeout: HELD_WAIT })();
}

/** A refusal to open has a code of its own, so a lack of permission is reported at once. */
export function openWhenFree<File>(open: () => Promise<File>): Promise<File> {
  return retryifyAsync(open, { isRetriable: (error) => codeOf(error) === 'EBUSY' })({ timeout: HELD_WAIT })();
}

import { toast } from '../ui/index.js';

let last: Promise<unknown> = Promise.resolve();

/**
 * Runs file operations one at a time, so that a save, a change on disk and an opening never cross. A failure is
 * shown as "Cannot WHAT: the reason".
 */
export function inTurn(what: string, task: () => Promise<unknown>): Promise<unknown> {
  return (last = last.then(task).catch((error: Error) => toast(`Cannot ${what}: ${error.message}`, 'error')));
}

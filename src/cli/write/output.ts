import { checkDestination, type WriteRules } from './destination.js';
import { Draft, isReaderGone } from './draft.js';

/** Writes a command's output: into a pipe or a device, or as a whole file. */
export async function writeOutput(
  path: string,
  data: string | Uint8Array,
  rules?: WriteRules,
): Promise<void> {
  const destination = checkDestination(path, rules);
  // Imported late: its library takes over Ctrl-C, which could then not stop work on the main thread.
  if (!destination.isStream) return (await import('./whole.js')).writeWhole(path, data, rules);
  const stream = new Draft(destination);
  try {
    await stream.write(data);
  } catch (error) {
    if (!isReaderGone(error)) throw error;
  } finally {
    stream.discard();
  }
}

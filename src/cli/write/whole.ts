import { writeFileSync } from 'node:fs';
import { writeFileSync as writeAtomically } from 'atomically';
import { HELD_WAIT } from '../../loading/held-file.node.js';
import { checkDestination, inherit, temporaryPath, writeError, type WriteRules } from './destination.js';

// The library would die of this signal, which Node ignores so that a write past a size limit is an ordinary error.
process.on('SIGXFSZ', () => {});

/** Writes an ordinary file whole or not at all. Nothing can come between the check of `rules` and the write. */
export function writeWhole(path: string, data: string | Uint8Array, rules?: WriteRules): void {
  const destination = checkDestination(path, rules);
  try {
    if (destination.isStream) throw new Error('it is not an ordinary file');
    writeAtomically(destination.real, undefined, {
      chown: false,
      timeout: HELD_WAIT,
      tmpCreate: temporaryPath,
      // The library's own write takes a short one, as on a full disk, for a whole one.
      tmpCreated(temporary) {
        writeFileSync(temporary, data);
        inherit(temporary, destination);
      },
    });
  } catch (error) {
    throw writeError(path, error);
  }
}

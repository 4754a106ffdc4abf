// Every write begins with `checkDestination`, which holds the rules on what may be replaced.
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  lstatSync,
  rmSync,
  type Stats,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { changeWhenFree, HELD, mayBeHeld } from '../../loading/held-file.node.js';
import { followLinks } from '../../loading/root.node.js';

export interface WriteRules {
  /** The files that the command read. None is replaced, under any name. */
  readonly inputs?: readonly (string | URL)[];
  /** Asked where a file is there already. Gives the reason to keep it, if there is one. */
  objection?(path: string): string | undefined;
  /** Iskra chose the name, so a link there that leads nowhere is not the user's wish for a file at its end. */
  readonly isUnnamed?: boolean;
}

export interface Destination {
  /** As the user wrote it. */
  readonly path: string;
  /** After every link. */
  readonly real: string;
  /** The ordinary file that is there now. */
  readonly replaced?: Stats;
  /** A pipe or a device, which is written into and not replaced. */
  readonly isStream: boolean;
}

function reasonOf(error: NodeJS.ErrnoException): string {
  const { code, syscall, message } = error;
  if (code === 'ENOENT') return 'its folder does not exist';
  // The system's words, without the code and the temporary name. Not every runtime has `getSystemErrorMap`.
  const reason = /^E[A-Z\d]+: ([^,]+)/.exec(message)?.[1] ?? message;
  return syscall === 'rename' && mayBeHeld(error) ? `${reason}; ${HELD}` : reason;
}

export const writeError = (path: string, cause: unknown): Error =>
  new Error(`cannot write ${path}: ${reasonOf(cause as NodeJS.ErrnoException)}`, { cause });

/** The same for every name of one file: a link, a hard link, another letter case. */
function identityOf(path: string | URL): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.dev}:${stats.ino}`;
}

export function isInput(path: string, inputs: WriteRules['inputs'] = []): boolean {
  const identity = identityOf(path);
  return identity !== undefined && inputs.some((input) => identityOf(input) === identity);
}

/** Throws if the path may not be written. It changes nothing. */
export function checkDestination(
  path: string,
  { inputs, objection, isUnnamed }: WriteRules = {},
): Destination {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found?.isDirectory() || /[\\/]$/.test(path)) throw new Error('it is a folder');
    if (found && !found.isFile()) return { path, real: path, isStream: true };
    if (found) {
      if (isInput(path, inputs)) throw new Error('it is an input of this command; write to another file');
      const reason = objection?.(path);
      if (reason) throw new Error(reason);
      // A rename would get round the file's own permission.
      accessSync(path, constants.W_OK);
    } else if (isUnnamed && lstatSync(path, { throwIfNoEntry: false })) {
      throw new Error('it is a link that leads nowhere; remove it, or give the output another name');
    }
    const real = followLinks(path) ?? path;
    // /dev/stdout may lead to an open file that no longer has a name.
    if (found && identityOf(real) !== identityOf(path)) return { path, real: path, isStream: true };
    accessSync(dirname(real), constants.W_OK);
    return { path, real, replaced: found, isStream: false };
  } catch (error) {
    throw writeError(path, error);
  }
}

/** Beside the file, since a rename cannot cross to another disk. */
export const temporaryPath = (real: string): string =>
  join(dirname(real), `.iskra-${crypto.randomUUID()}.tmp`);

export const removeFile = (path: string): void => changeWhenFree(() => rmSync(path, { force: true }));

/** Gives a new file the group, the owner and the mode of the one that it will replace. */
export function inherit(path: string, { replaced }: Destination): void {
  if (!replaced) return;
  for (const change of [
    () => chownSync(path, -1, replaced.gid),
    () => chownSync(path, replaced.uid, -1),
    () => chmodSync(path, replaced.mode),
  ]) {
    try {
      change();
    } catch {
      // Only root may give a file away, and FAT has no modes. The file is whole all the same.
    }
  }
}

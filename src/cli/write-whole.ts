import { realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';

/** Writes a file whole or not at all: under another name first, and then renamed. */
export function writeWhole(path: string, data: string | Uint8Array): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe, such as /dev/stdout, must be written to, and a link must be followed, not replaced.
    if (existing && !existing.isFile()) writeFileSync(path, data);
    else replace(existing ? realpathSync(path) : path, data, existing?.mode);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return; // The reader has seen enough.
    throw new Error(`cannot write ${path}: ${reason(error as NodeJS.ErrnoException)}`, { cause: error });
  }
}

function replace(path: string, data: string | Uint8Array, mode: number | undefined): void {
  const draft = join(dirname(path), `.iskra-${crypto.randomUUID()}.tmp`);
  try {
    writeFileSync(draft, data, { mode, flag: 'wx', flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

function reason({ code, errno = 0, message }: NodeJS.ErrnoException): string {
  if (code === 'ENOENT') return 'its folder does not exist';
  if (code === 'EISDIR') return 'it is a folder';
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

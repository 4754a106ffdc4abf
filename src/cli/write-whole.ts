import {
  closeSync,
  fchmodSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';

/** A file in the making. It has another name until `publish`, so its own is never seen half written. */
export class Draft {
  /** Publishing it replaces an earlier file. */
  readonly replaces: boolean;
  private readonly mode: number | undefined;
  private descriptor: number | undefined;
  private move: { from: string; to: string } | undefined;

  constructor(private readonly path: string) {
    const existing = this.attempt(() => statSync(path, { throwIfNoEntry: false }));
    this.replaces = existing?.isFile() ?? false;
    this.mode = existing?.mode;
    this.descriptor = this.attempt(() => {
      // A device or a pipe, such as /dev/stdout, must be written to, and a link must be followed, not replaced.
      if (existing && !existing.isFile()) return openSync(path, 'w');
      const to = existing ? realpathSync(path) : path;
      this.move = { from: join(dirname(to), `.iskra-${crypto.randomUUID()}.tmp`), to };
      return openSync(this.move.from, 'wx', existing?.mode);
    });
  }

  write(data: string | Uint8Array): void {
    this.attempt(() => writeFileSync(this.descriptor as number, data));
  }

  /** Once this returns, the disk has had room for all of it. */
  finish(): void {
    const { descriptor, move } = this;
    if (descriptor !== undefined && move) {
      this.keepMode(descriptor);
      this.attempt(() => fsyncSync(descriptor));
    }
    this.attempt(() => this.close());
  }

  publish(): void {
    this.finish();
    const { move } = this;
    if (move) this.attempt(() => renameSync(move.from, move.to));
    this.move = undefined;
  }

  /** Does nothing after `publish`. */
  discard(): void {
    if (this.move) rmSync(this.move.from, { force: true });
    this.close();
  }

  /** The umask takes bits from a new file that the one it replaces may have had. */
  private keepMode(descriptor: number): void {
    try {
      if (this.mode !== undefined) fchmodSync(descriptor, this.mode);
    } catch {
      // A file system with no modes, such as FAT, may refuse. The file is whole all the same.
    }
  }

  private close(): void {
    const { descriptor } = this;
    this.descriptor = undefined;
    if (descriptor !== undefined) closeSync(descriptor);
  }

  private attempt<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EPIPE') return undefined; // The reader has seen enough.
      throw new Error(`cannot write ${this.path}: ${reason(error as NodeJS.ErrnoException)}`, {
        cause: error,
      });
    }
  }
}

/** Writes a file whole or not at all. */
export function writeWhole(path: string, data: string | Uint8Array): void {
  const draft = new Draft(path);
  try {
    draft.write(data);
    draft.publish();
  } finally {
    draft.discard();
  }
}

function reason({ code, errno = 0, message }: NodeJS.ErrnoException): string {
  if (code === 'ENOENT') return 'its folder does not exist';
  if (code === 'EISDIR') return 'it is a folder';
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

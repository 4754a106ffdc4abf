import { closeSync, fsyncSync, open, openSync, renameSync, writeFile, writeSync } from 'node:fs';
import { promisify } from 'node:util';
import { changeWhenFree } from '../../loading/held-file.node.js';
import { type Destination, inherit, removeFile, temporaryPath, writeError } from './destination.js';

/** The reader of a pipe has seen enough, as `head` does. That ends the work, and is no failure. */
export const isReaderGone = (error: unknown): boolean =>
  ((error as Error).cause as NodeJS.ErrnoException | undefined)?.code === 'EPIPE';

/**
 * A file that is written in pieces. It has another name until `publish`, so its own is never seen half written.
 * A pipe is opened and written off the main thread, which stays free for Ctrl-C while the reader stalls.
 */
export class Draft {
  private descriptor: number | undefined;
  private temporary: string | undefined;

  constructor(readonly destination: Destination) {
    if (destination.isStream) return;
    const temporary = temporaryPath(destination.real);
    this.attempt(() => (this.descriptor = openSync(temporary, 'wx', destination.replaced?.mode)));
    this.temporary = temporary;
  }

  /** For another program to write. A pipe or a device has none. */
  get temporaryFile(): string | undefined {
    return this.temporary;
  }

  async write(data: string | Uint8Array): Promise<void> {
    try {
      this.descriptor ??= await promisify(open)(this.destination.real, 'w');
      await promisify(writeFile)(this.descriptor, data);
    } catch (error) {
      throw writeError(this.destination.path, error);
    }
  }

  /** Replaces the first bytes. Not for a pipe or a device. */
  rewriteStart(data: Uint8Array): void {
    this.attempt(() => writeSync(this.descriptor!, data, 0, data.length, 0));
  }

  /** Once this returns, the disk has had room for all of it. */
  finish(): void {
    const { descriptor, temporary } = this;
    if (descriptor !== undefined && temporary) {
      inherit(temporary, this.destination);
      this.attempt(() => fsyncSync(descriptor));
    }
    this.attempt(() => this.close());
  }

  publish(): void {
    this.finish();
    const { temporary } = this;
    if (temporary) this.attempt(() => changeWhenFree(() => renameSync(temporary, this.destination.real)));
    this.temporary = undefined;
  }

  /** Does nothing after `publish`. */
  discard(): void {
    this.close();
    if (this.temporary) removeFile(this.temporary);
  }

  private close(): void {
    const { descriptor } = this;
    this.descriptor = undefined;
    if (descriptor !== undefined) closeSync(descriptor);
  }

  private attempt(action: () => unknown): void {
    try {
      action();
    } catch (error) {
      throw writeError(this.destination.path, error);
    }
  }
}

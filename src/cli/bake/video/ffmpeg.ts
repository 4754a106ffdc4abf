import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import { isWindows } from '../../../terminal/screen/signals.js';

/** The characters of ffmpeg's messages that are kept. The cause comes first. */
const LONGEST_MESSAGE = 2000;

export const HOW_TO_INSTALL =
  '"sudo apt install ffmpeg" on Debian or Ubuntu, "brew install ffmpeg" on macOS, "winget install ffmpeg" on Windows';

/** One run of the `ffmpeg` on the PATH. */
export class Ffmpeg {
  /** Rejects with ffmpeg's own message unless it ends well. */
  readonly done: Promise<void>;
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly gone: Promise<unknown>;

  constructor(args: readonly string[]) {
    // In a group of its own, the terminal's Ctrl-C does not reach it, and `stop` reaches all that a wrapper starts.
    const child = (this.child = spawn('ffmpeg', args, { detached: !isWindows(), windowsHide: true }));
    let said = '';
    child.stderr.setEncoding('utf8').on('data', (text) => (said = (said + text).slice(0, LONGEST_MESSAGE)));
    // Its status and its message tell more than a broken pipe does.
    child.stdin.on('error', () => {});
    this.gone = new Promise((resolve) => child.on('exit', resolve).on('error', resolve));
    this.done = new Promise((resolve, reject) => {
      child.on('error', (cause) => reject(new Error(`ffmpeg did not start (${cause.message})`, { cause })));
      child.on('close', (status, signal) => {
        if (status === 0) return resolve();
        const lines = said.split(/[\r\n]+/).filter((line) => line.trim());
        const how = signal ? `was killed by ${signal}` : `failed with status ${status}`;
        reject(new Error(`ffmpeg ${how}${lines.length > 0 ? `: ${lines.join('; ')}` : ''}`));
      });
    });
    // The failure is thrown where it is awaited.
    this.done.catch(() => {});
  }

  get stdout(): Readable {
    return this.child.stdout;
  }

  /** Takes each frame only when ffmpeg has read the one before. Resolves with whether it took them all. */
  async feed(frames: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<boolean> {
    const { stdin } = this.child;
    for await (const frame of frames) {
      const failure = await new Promise((resolve) => stdin.write(frame, resolve));
      if (failure) return false;
    }
    stdin.end();
    return true;
  }

  /** Kills it at once, and resolves when it is gone. */
  stop(): Promise<unknown> {
    const { child } = this;
    if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return this.gone;
    try {
      process.kill(isWindows() ? child.pid : -child.pid, 'SIGKILL');
    } catch {
      // It has just ended, and Node has yet to hear of that. macOS and Windows then refuse the signal.
    }
    return this.gone;
  }
}

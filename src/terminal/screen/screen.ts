import { CellBuffer, type CellBufferOptions, MAX_SIDE } from '../../cells/cell-buffer.js';
import { detectColors } from '../detect-colors.js';
import { FrameEncoder } from '../frame-encoder.js';
import { type Input, InputDecoder, type MouseInput } from '../input.js';
import { endBy, type FatalSignal, fatalSignals, isWindows } from './signals.js';

// The parts of Node's streams that a screen uses, spelt out so that the package's types stand without Node's.

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- as Node declares it
export type Listener = (value: any) => void;

export interface Emitter {
  on(event: string, listener: Listener): unknown;
  off(event: string, listener: Listener): unknown;
}

export interface ScreenInput extends Emitter {
  isTTY?: boolean;
  isRaw?: boolean;
  readableFlowing?: boolean | null;
  setRawMode?(isRaw: boolean): unknown;
  resume(): unknown;
  pause(): unknown;
}

export interface ScreenOutput extends Emitter {
  columns?: number;
  rows?: number;
  write(data: string | Uint8Array, done?: () => void): unknown;
}

// The alternate screen, with no cursor and no line wrap, so that the last cell cannot scroll the picture.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
// Reports of every move, in the SGR form, which has no limit on the column.
const MOUSE_ON = '\x1b[?1003h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1003l';

/** An ESC that nothing follows for this many milliseconds is the Esc key. */
const ESCAPE_WAIT = 50;

export interface ScreenOptions extends CellBufferOptions {
  /** Gets each key but Ctrl-C and Ctrl-Z: `'q'`, `'up'`, `'space'`, `'ctrl+a'`. */
  onKey?: (key: string) => void;
  /** The terminal reports the mouse only if this is given. */
  onMouse?: (mouse: MouseInput) => void;
  input?: ScreenInput;
  output?: ScreenOutput;
}

/** Takes over the terminal until `close`, and hands it back as it was however the process ends or stops. */
export class Screen {
  /** The buffer that `draw` hands out. */
  readonly cells: CellBuffer;
  private readonly input: ScreenInput;
  private readonly output: ScreenOutput;
  private readonly encoder = new FrameEncoder();
  private readonly decoder = new InputDecoder();
  private escapeTimer?: ReturnType<typeof setTimeout>;
  private isWriting = false;
  /** Undoes `enter`, last step first. Empty while the terminal is not ours. */
  private readonly undo: (() => void)[] = [];

  constructor(private readonly options: ScreenOptions = {}) {
    this.input = options.input ?? process.stdin;
    this.output = options.output ?? process.stdout;
    const { colors = detectColors(), ascii } = options;
    this.cells = new CellBuffer(this.columns, this.rows, { colors, ascii });
    this.enter();
  }

  // A pseudo-terminal that nobody has sized reports zero. Of a huge one, only the top left is used.
  get columns(): number {
    return Math.min(this.output.columns || 80, MAX_SIDE);
  }

  get rows(): number {
    return Math.min(this.output.rows || 24, MAX_SIDE);
  }

  /** Shows what `paint` puts in a blank screenful. While the last frame is still on its way, this one is dropped. */
  draw(paint: (cells: CellBuffer) => void): void {
    if (this.isWriting || this.undo.length === 0) return;
    this.cells.resize(this.columns, this.rows);
    this.cells.clear();
    paint(this.cells);

    const bytes = this.encoder.encode(this.cells);
    if (bytes.length === 0 || this.undo.length === 0) return;
    this.isWriting = true;
    // A copy, since a stream may keep a chunk after it has called back.
    this.output.write(bytes.slice(), () => (this.isWriting = false));
  }

  close(): void {
    clearTimeout(this.escapeTimer);
    while (this.undo.length > 0) this.undo.pop()!();
  }

  private enter(): void {
    const { input, output } = this;
    // This also runs after an uncaught error, and before Node prints it.
    this.listen(process, 'exit', () => this.close());
    for (const signal of fatalSignals()) this.listen(process, signal, () => this.die(signal));
    if (!isWindows()) this.listen(process, 'SIGTSTP', () => this.suspend(process.pid));
    this.listen(output, 'resize', () => this.encoder.invalidate());
    if (output === process.stdout) this.listen(output, 'error', (error) => this.loseOutput(error));

    if (input.isTTY) {
      const { isRaw: wasRaw = false, readableFlowing: wasFlowing } = input;
      input.setRawMode?.(true);
      input.resume();
      this.listen(input, 'data', (chunk) => this.receive(chunk));
      this.undo.push(() => {
        if (!wasFlowing) input.pause();
        input.setRawMode?.(wasRaw);
      });
    }
    // With nobody to read them, reports of the mouse would pile up for the shell.
    const hasMouse = input.isTTY && this.options.onMouse;
    output.write(hasMouse ? ENTER + MOUSE_ON : ENTER);
    this.undo.push(() => output.write(hasMouse ? MOUSE_OFF + LEAVE : LEAVE));
    this.encoder.invalidate();
  }

  private listen(source: Emitter, event: string, listener: Listener): void {
    source.on(event, listener);
    this.undo.push(() => source.off(event, listener));
  }

  private receive(chunk: string | Uint8Array): void {
    clearTimeout(this.escapeTimer);
    const inputs = this.decoder.decode(chunk);
    if (this.decoder.isWaiting) {
      this.escapeTimer = setTimeout(() => this.dispatch(this.decoder.flush()), ESCAPE_WAIT);
    }
    this.dispatch(inputs);
  }

  private dispatch(inputs: Input[]): void {
    for (const input of inputs) {
      if (this.undo.length === 0) return;
      if (input.type === 'mouse') this.options.onMouse?.(input);
      // In raw mode the terminal no longer turns these keys into signals. Emitted, since on Windows a kill runs no handler.
      else if (input.key === 'ctrl+c') process.emit('SIGINT', 'SIGINT');
      // The whole process group must stop, or a shell would go on waiting for a parent such as npm.
      else if (input.key === 'ctrl+z' && !isWindows()) this.suspend(0);
      else this.options.onKey?.(input.key);
    }
  }

  /** A reader that has seen enough, such as `head`, is no failure. */
  private loseOutput(error: Error & { code?: string }): void {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  }

  /** Ends by the same signal, so that the shell learns why, unless the host handles it too. */
  private die(signal: FatalSignal): void {
    const isHandledByHost = process.listenerCount(signal) > 1;
    this.close();
    if (!isHandledByHost) endBy(signal);
  }

  private suspend(target: number): void {
    this.close();
    process.kill(target, 'SIGTSTP'); // Returns once the shell continues the job.
    this.enter();
  }
}

import { CellBuffer } from './cell-buffer.js';
import { FrameEncoder } from './frame-encoder.js';

// The alternate screen, with no cursor and no line wrap, so that the last cell cannot scroll the picture.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';

const CTRL_C = '\x03';
const CTRL_Z = '\x1a';
const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export interface ScreenOptions {
  /** Gets what is typed, which may be several keys at once. */
  onInput?: (text: string) => void;
  input?: NodeJS.ReadStream;
  output?: NodeJS.WriteStream;
}

/** Takes over the terminal until `close`, and hands it back as it was however the process ends or stops. */
export class Screen {
  private readonly input: NodeJS.ReadStream;
  private readonly output: NodeJS.WriteStream;
  private readonly onInput: ScreenOptions['onInput'];
  private readonly encoder = new FrameEncoder();
  private cells = new CellBuffer(0, 0);
  private isWriting = false;
  /** Undoes `enter`, last step first. Empty while the terminal is not ours. */
  private readonly undo: (() => void)[] = [];

  constructor({ onInput, input = process.stdin, output = process.stdout }: ScreenOptions = {}) {
    this.input = input;
    this.output = output;
    this.onInput = onInput;
    this.enter();
  }

  /** Shows what `paint` puts in a blank screenful. While the last frame is still on its way, this one is dropped. */
  draw(paint: (cells: CellBuffer) => void): void {
    if (this.isWriting || this.undo.length === 0) return;
    // A pseudo-terminal that nobody has sized reports zero.
    const columns = this.output.columns || 80;
    const rows = this.output.rows || 24;
    if (columns === this.cells.columns && rows === this.cells.rows) this.cells.clear();
    else this.cells = new CellBuffer(columns, rows);
    paint(this.cells);

    const bytes = this.encoder.encode(this.cells);
    if (bytes.length === 0) return;
    this.isWriting = true;
    this.output.write(bytes, () => (this.isWriting = false));
  }

  close(): void {
    while (this.undo.length > 0) this.undo.pop()!();
  }

  private enter(): void {
    const { input, output } = this;
    // This also runs after an uncaught error, and before Node prints it.
    this.listen(process, 'exit', () => this.close());
    for (const signal of FATAL_SIGNALS) this.listen(process, signal, () => this.die(signal));
    this.listen(process, 'SIGTSTP', () => this.suspend(process.pid));
    this.listen(output, 'resize', () => this.encoder.invalidate());

    if (input.isTTY) {
      const wasRaw = input.isRaw;
      const wasFlowing = input.readableFlowing;
      input.setRawMode(true).resume();
      this.listen(input, 'data', (data) => this.receive(String(data)));
      this.undo.push(() => {
        if (!wasFlowing) input.pause();
        input.setRawMode(wasRaw);
      });
    }
    output.write(ENTER);
    this.undo.push(() => output.write(LEAVE));
    this.encoder.invalidate();
  }

  private listen(source: NodeJS.EventEmitter, event: string, listener: (data: unknown) => void): void {
    source.on(event, listener);
    this.undo.push(() => source.off(event, listener));
  }

  /** In raw mode the terminal no longer turns these keys into signals. */
  private receive(text: string): void {
    if (text.includes(CTRL_C)) process.kill(process.pid, 'SIGINT');
    // The whole process group must stop, or a shell would go on waiting for a parent such as npm.
    else if (text.includes(CTRL_Z) && process.platform !== 'win32') this.suspend(0);
    else this.onInput?.(text);
  }

  /** Ends by the same signal, so that the shell learns why, unless the host handles it too. */
  private die(signal: NodeJS.Signals): void {
    const isHandledByHost = process.listenerCount(signal) > 1;
    this.close();
    if (!isHandledByHost) process.kill(process.pid, signal);
  }

  private suspend(target: number): void {
    this.close();
    process.kill(target, 'SIGTSTP'); // Returns once the shell continues the job.
    this.enter();
  }
}

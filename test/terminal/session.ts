import { spawn } from '@lydell/node-pty';
import { expect, onTestFinished, vi } from 'vitest';
import { Emulator } from './emulator.js';

const SHOW_CURSOR = 25;
const LINE_WRAP = 7;

/** A shell script running in a real pseudo-terminal, which an emulator displays. `"$@"` is Node with `args`. */
export class Session extends Emulator {
  output = '';
  readonly pty;

  constructor(
    script: string,
    args: string[],
    cwd = process.cwd(),
    env: NodeJS.ProcessEnv = { COLORTERM: 'truecolor' },
  ) {
    super(80, 24);
    // The last `read` keeps the terminal open: on some systems, closing it loses what is still unread.
    const shellArgs = ['-c', `${script}; echo DONE; read _`, 'sh', process.execPath, ...args];
    // Little else of the environment, where CI or NO_COLOR would change the colours.
    const options = {
      name: 'xterm-256color',
      cols: 80,
      rows: 24,
      cwd,
      env: { PATH: process.env.PATH, ...env },
    };
    this.pty = spawn('sh', shellArgs, options);
    this.pty.onData((data) => {
      this.output += data;
      void this.feed(data);
    });
    onTestFinished(() => this.pty.kill());
  }

  /** Waits until the screen shows a match. */
  shows(pattern: RegExp): Promise<RegExpMatchArray> {
    const look = () => {
      const text = this.lines().join('\n');
      expect(text).toMatch(pattern);
      return text.match(pattern)!;
    };
    return vi.waitFor(look, { timeout: 20_000, interval: 10 });
  }

  resize(columns: number, rows: number): void {
    this.terminal.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  /** For a script that has just run `stty -a`. */
  async expectRestored(): Promise<void> {
    await this.shows(/\sicanon\s/);
    await this.shows(/\secho\s/);
    expect(this.terminal.buffer.active.type).toBe('normal');
    expect(await this.hasMode(SHOW_CURSOR)).toBe(true);
    expect(await this.hasMode(LINE_WRAP)).toBe(true);
    expect(this.terminal.modes.mouseTrackingMode).toBe('none');
    const row = this.lines().findIndex((line) => line.includes('icanon'));
    expect(this.cell(0, row)).toMatchObject({ foreground: -1, background: -1 });
  }
}

import xterm from '@xterm/headless';

/** A real terminal emulator, to feed bytes to and read the screen of. */
export class Emulator {
  readonly terminal: xterm.Terminal;

  constructor(columns: number, rows: number) {
    this.terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  }

  feed(data: string | Uint8Array): Promise<void> {
    return new Promise((resolve) => this.terminal.write(data, resolve));
  }

  /** Colours are 0xRRGGBB, or -1 for the default. */
  cell(column: number, row: number) {
    const cell = this.terminal.buffer.active.getLine(row)!.getCell(column)!;
    return { glyph: cell.getChars(), foreground: cell.getFgColor(), background: cell.getBgColor() };
  }

  lines(): string[] {
    const buffer = this.terminal.buffer.active;
    return Array.from({ length: buffer.length }, (_, row) =>
      buffer.getLine(row)!.translateToString(true, 0, this.terminal.cols),
    );
  }

  /** Asks as a program would (DECRQM) whether a private mode is set. */
  async hasMode(mode: number): Promise<boolean> {
    let answer = '';
    const listener = this.terminal.onData((data) => (answer += data));
    await this.feed(`\x1b[?${mode}$p`);
    listener.dispose();
    return answer.includes(`?${mode};1$y`);
  }
}

import { ByteWriter } from './byte-writer.js';
import { CellBuffer, DEFAULT_COLOR, safeGlyph, SPACE } from './cell-buffer.js';

// Synchronised output: the terminal shows all between these at once. One that lacks the mode ignores them.
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';

/** A cursor move (14), two 24-bit colours (38) and a glyph (4). */
const MOST_BYTES_A_CELL = 56;
/** Equal to no colour and no cell number. */
const UNKNOWN = -2;

/** Turns each frame into the bytes that change the one before it into it. */
export class FrameEncoder {
  private shown = new CellBuffer(0, 0);
  private out = new ByteWriter(0);
  private foreground = UNKNOWN;
  private background = UNKNOWN;

  /** Makes the next frame a whole repaint, for when something else has touched the screen. */
  invalidate(): void {
    this.shown.background.fill(UNKNOWN);
  }

  /** No bytes if nothing changed. They hold good only until the next call. */
  encode(cells: CellBuffer): Uint8Array {
    const { columns, rows, glyphs, foreground, background } = cells;
    if (columns !== this.shown.columns || rows !== this.shown.rows) this.resize(columns, rows);
    const { shown, out } = this;
    out.length = 0;
    this.foreground = this.background = UNKNOWN;

    let cursor = UNKNOWN;
    for (let cell = 0; cell < glyphs.length; cell++) {
      const glyph = glyphs[cell];
      const hasInk = glyph !== SPACE;
      const looksTheSame =
        glyph === shown.glyphs[cell] &&
        background[cell] === shown.background[cell] &&
        (!hasInk || foreground[cell] === shown.foreground[cell]);
      if (looksTheSame) continue;

      if (cursor === UNKNOWN) out.ascii(BEGIN_FRAME);
      this.moveCursor(cursor, cell);
      if (hasInk && foreground[cell] !== this.foreground)
        this.color('\x1b[3', (this.foreground = foreground[cell]));
      if (background[cell] !== this.background) this.color('\x1b[4', (this.background = background[cell]));
      out.utf8(safeGlyph(glyph));
      cursor = cell + 1;
    }
    if (cursor !== UNKNOWN) out.ascii(END_FRAME);

    shown.glyphs.set(glyphs);
    shown.foreground.set(foreground);
    shown.background.set(background);
    return out.written();
  }

  private resize(columns: number, rows: number): void {
    this.shown = new CellBuffer(columns, rows);
    this.out = new ByteWriter(BEGIN_FRAME.length + columns * rows * MOST_BYTES_A_CELL + END_FRAME.length);
    this.invalidate();
  }

  private moveCursor(from: number, to: number): void {
    const { out } = this;
    const column = to % this.shown.columns;
    const rowStart = to - column;
    // Terminals differ on where the cursor is after the last column, so each row starts with an absolute move.
    if (from <= rowStart) {
      out.ascii('\x1b[');
      out.decimal(rowStart / this.shown.columns + 1);
      out.ascii(';');
      out.decimal(column + 1);
      out.ascii('H');
    } else if (to > from) {
      out.ascii('\x1b[');
      out.decimal(to - from);
      out.ascii('C');
    }
  }

  /** The foreground's codes are 38 and 39, the background's 48 and 49: `layer` ends in their first digit. */
  private color(layer: string, color: number): void {
    const { out } = this;
    out.ascii(layer);
    if (color === DEFAULT_COLOR) return out.ascii('9m');
    out.ascii('8;2');
    for (let shift = 16; shift >= 0; shift -= 8) {
      out.ascii(';');
      out.decimal((color >> shift) & 0xff);
    }
    out.ascii('m');
  }
}

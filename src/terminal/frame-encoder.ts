import { CellBuffer, DEFAULT_COLOR, SPACE, WIDE_TAIL } from '../cells/cell-buffer.js';
import { MOST_BYTES_A_CELL, Pen, reduceColor, UNKNOWN } from './pen.js';

// Synchronised output: the terminal shows all between these at once. One that lacks the mode ignores them.
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';

/** A move to the right takes four bytes, so fewer cells than that are cheaper to write again. */
const SHORTEST_MOVE = 4;

/** Encodes each frame as its difference from the one before. */
export class FrameEncoder {
  /** What the terminal shows, in reduced colours. */
  private shown = new CellBuffer(0, 0);
  private pen = new Pen(0, 'truecolor');

  /** Makes the next frame a whole repaint, for when something else has touched the screen. */
  invalidate(): void {
    this.shown.background.fill(UNKNOWN);
  }

  /** No bytes if nothing changed. They are valid only until the next call. */
  encode(cells: CellBuffer): Uint8Array {
    const { columns, rows, colors, glyphs, foreground, background } = cells;
    if (columns !== this.shown.columns || rows !== this.shown.rows || colors !== this.pen.depth) {
      this.startOver(cells);
    }
    const { pen } = this;
    const { glyphs: shownGlyphs, foreground: shownInk, background: shownPaper } = this.shown;
    const isExact = colors === 'truecolor';
    pen.length = 0;
    pen.forgetColors();

    let cursor = UNKNOWN;
    for (let cell = 0; cell < glyphs.length; cell++) {
      const glyph = glyphs[cell];
      let ink = glyph === SPACE ? DEFAULT_COLOR : foreground[cell];
      let backdrop = background[cell];
      if (!isExact) {
        ink = reduceColor(ink, colors, true);
        backdrop = reduceColor(backdrop, colors, false);
      }
      if (glyph === shownGlyphs[cell] && ink === shownInk[cell] && backdrop === shownPaper[cell]) continue;
      shownGlyphs[cell] = glyph;
      shownInk[cell] = ink;
      shownPaper[cell] = backdrop;

      if (glyph === WIDE_TAIL) continue;
      if (pen.length === 0) pen.ascii(BEGIN_FRAME);
      this.moveCursor(cursor, cell);
      pen.cell(glyph, ink, backdrop);
      // Terminals disagree on some widths; an absolute move after a wide glyph keeps the row in place.
      cursor = cell + 1 < glyphs.length && glyphs[cell + 1] === WIDE_TAIL ? UNKNOWN : cell + 1;
    }
    if (pen.length > 0) pen.ascii(END_FRAME);
    return pen.written();
  }

  private startOver({ columns, rows, colors }: CellBuffer): void {
    this.shown = new CellBuffer(columns, rows);
    this.pen = new Pen(BEGIN_FRAME.length + columns * rows * MOST_BYTES_A_CELL + END_FRAME.length, colors);
    this.invalidate();
  }

  private moveCursor(from: number, to: number): void {
    const { pen, shown } = this;
    const column = to % shown.columns;
    const rowStart = to - column;
    // Terminals differ on where the cursor is after the last column, so each row starts with an absolute move.
    if (from <= rowStart) {
      pen.ascii('\x1b[');
      pen.decimal(rowStart / shown.columns + 1);
      pen.ascii(';');
      pen.decimal(column + 1);
      pen.ascii('H');
    } else if (to - from < SHORTEST_MOVE && this.isBlank(from, to)) {
      for (let cell = from; cell < to; cell++) pen.utf8(SPACE);
    } else {
      pen.ascii('\x1b[');
      if (to - from > 1) pen.decimal(to - from);
      pen.ascii('C');
    }
  }

  /** Whether spaces, in the pen's present background, would leave these cells as they are. */
  private isBlank(from: number, to: number): boolean {
    const { glyphs, background } = this.shown;
    for (let cell = from; cell < to; cell++) {
      if (glyphs[cell] !== SPACE || background[cell] !== this.pen.background) return false;
    }
    return true;
  }
}

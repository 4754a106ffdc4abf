import { glyphWidth, asciiGlyph, safeGlyph } from './glyphs.js';

/** The terminal's own foreground or background. Every other colour is 0xRRGGBB. */
export const DEFAULT_COLOR = -1;
export const SPACE = 0x20;
/** In `glyphs`, the right half of a wide glyph. */
export const WIDE_TAIL = 0;

const COLOR_DEPTHS = ['truecolor', '256', '16', 'none'] as const;
export type ColorDepth = (typeof COLOR_DEPTHS)[number];

/** One character, or its code point. */
export type Glyph = string | number;

export interface Cell {
  /** Empty in the right half of a wide glyph. */
  glyph: string;
  foreground: number;
  background: number;
}

export interface Area {
  column: number;
  row: number;
  columns: number;
  rows: number;
}

/** What the display that a buffer is meant for can show. */
export interface CellBufferOptions {
  /** Default: `'truecolor'`. */
  colors?: ColorDepth;
  /** Every glyph that goes in is replaced by an ASCII look-alike. */
  ascii?: boolean;
}

export const MAX_SIDE = 2048;
const isSide = (side: number) => Number.isInteger(side) && side >= 0 && side <= MAX_SIDE;

function checkColor(color: number | undefined): void {
  if (color === undefined || color === DEFAULT_COLOR || color === (color & 0xffffff)) return;
  throw new RangeError(`A colour must be a number from 0 to 0xffffff, or DEFAULT_COLOR; got ${color}`);
}

/** A screenful of character cells, row by row from the top. */
export class CellBuffer {
  colors: ColorDepth;
  ascii: boolean;
  /** These five are for reading; `resize` replaces them. Cell (c, r) is at `r * columns + c`. */
  columns = 0;
  rows = 0;
  glyphs = new Uint32Array(0);
  foreground = new Int32Array(0);
  background = new Int32Array(0);

  constructor(
    columns: number,
    rows: number,
    { colors = 'truecolor', ascii = false }: CellBufferOptions = {},
  ) {
    if (!COLOR_DEPTHS.includes(colors)) {
      throw new RangeError(`colors must be one of the strings ${COLOR_DEPTHS.join(', ')}; got ${colors}`);
    }
    this.colors = colors;
    this.ascii = ascii;
    this.resize(columns, rows);
  }

  /** Keeps what still fits, from the top left corner. */
  resize(columns: number, rows: number): void {
    if (!isSide(columns) || !isSide(rows)) {
      throw new RangeError(
        `A buffer's sides must be whole numbers from 0 to 2,048; got ${columns} x ${rows}`,
      );
    }
    if (columns === this.columns && rows === this.rows) return;
    const old = { ...this };
    this.columns = columns;
    this.rows = rows;
    this.glyphs = new Uint32Array(columns * rows);
    this.foreground = new Int32Array(columns * rows);
    this.background = new Int32Array(columns * rows);
    this.clear();
    old.glyphs.forEach((glyph, i) => {
      if (glyph === WIDE_TAIL) return;
      this.set(i % old.columns, i / old.columns, glyph, old.foreground[i], old.background[i]);
    });
  }

  clear(background = DEFAULT_COLOR): void {
    checkColor(background);
    this.glyphs.fill(SPACE);
    this.foreground.fill(DEFAULT_COLOR);
    this.background.fill(background);
  }

  /** Undefined outside the buffer. */
  get(column: number, row: number): Cell | undefined {
    const cell = this.indexOf(column, row);
    if (cell < 0) return undefined;
    const glyph = this.glyphs[cell] === WIDE_TAIL ? '' : String.fromCodePoint(this.glyphs[cell]);
    return { glyph, foreground: this.foreground[cell], background: this.background[cell] };
  }

  /**
   * Puts a glyph in the cell that holds this point, and returns its width. Without a `background` the cell
   * keeps its own. A cell outside the buffer is ignored, and a wide glyph cut by an edge leaves a space.
   */
  set(column: number, row: number, glyph: Glyph, foreground = DEFAULT_COLOR, background?: number): 1 | 2 {
    checkColor(foreground);
    checkColor(background);
    const code = this.codeOf(glyph);
    const width = glyphWidth(code);
    const head = this.indexOf(column, row);
    const tail = width === 2 ? this.indexOf(column + 1, row) : head;

    if (head < 0 || tail < 0) {
      if (head >= 0 || tail >= 0) this.put(Math.max(head, tail), SPACE, foreground, background);
      return width;
    }
    this.put(head, code, foreground, background);
    if (width === 2) this.put(tail, WIDE_TAIL, foreground, this.background[head]);
    return width;
  }

  /** Writes one line, cut off at the edges, and returns the column after it. */
  text(column: number, row: number, text: string, foreground = DEFAULT_COLOR, background?: number): number {
    // An accent joins its letter where Unicode has the pair; a cell has no room for any other.
    for (const glyph of text.normalize().replace(/[\p{Mn}\p{Me}]/gu, '')) {
      column += this.set(column, row, glyph, foreground, background);
    }
    return column;
  }

  fill(area: Area, glyph: Glyph, foreground = DEFAULT_COLOR, background?: number): void {
    const width = glyphWidth(this.codeOf(glyph));
    const right = Math.min(area.column + area.columns, this.columns);
    const bottom = Math.min(area.row + area.rows, this.rows);
    for (let row = Math.max(area.row, 0); row < bottom; row++) {
      for (let column = Math.max(area.column, 0); column < right;) {
        column += this.set(column, row, column + width > right ? SPACE : glyph, foreground, background);
      }
    }
  }

  /** The frame as plain objects: `cells[row][column]`. */
  toCells(): Cell[][] {
    return Array.from({ length: this.rows }, (_, row) =>
      Array.from({ length: this.columns }, (_, column) => this.get(column, row)!),
    );
  }

  /** The glyphs alone: a line for each row, without trailing spaces, and no newline after the last. */
  toText(): string {
    return Array.from({ length: this.rows }, (_, row) => {
      const line = this.glyphs.subarray(row * this.columns, (row + 1) * this.columns);
      return String.fromCodePoint(...line.filter((glyph) => glyph !== WIDE_TAIL).map(safeGlyph)).trimEnd();
    }).join('\n');
  }

  private codeOf(glyph: Glyph): number {
    const code = typeof glyph === 'string' ? (glyph.codePointAt(0) ?? SPACE) : glyph;
    return this.ascii ? asciiGlyph(code) : safeGlyph(code);
  }

  private indexOf(column: number, row: number): number {
    const isInside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return isInside ? (row | 0) * this.columns + (column | 0) : -1;
  }

  private put(cell: number, glyph: number, foreground: number, background: number | undefined): void {
    const { glyphs } = this;
    // As in a terminal, overwriting half of a wide glyph clears the other half.
    if (cell + 1 < glyphs.length && glyphs[cell + 1] === WIDE_TAIL) glyphs[cell + 1] = SPACE;
    if (glyphs[cell] === WIDE_TAIL) glyphs[cell - 1] = SPACE;
    glyphs[cell] = glyph;
    this.foreground[cell] = foreground;
    if (background !== undefined) this.background[cell] = background;
  }
}

/** The terminal's own foreground or background. Every other colour is 0xRRGGBB. */
export const DEFAULT_COLOR = -1;
export const SPACE = 0x20;

/** A screenful of character cells, row by row from the top. */
export class CellBuffer {
  /** Unicode code points. */
  readonly glyphs: Uint32Array;
  readonly foreground: Int32Array;
  readonly background: Int32Array;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.glyphs = new Uint32Array(columns * rows);
    this.foreground = new Int32Array(columns * rows);
    this.background = new Int32Array(columns * rows);
    this.clear();
  }

  clear(): void {
    this.glyphs.fill(SPACE);
    this.foreground.fill(DEFAULT_COLOR);
    this.background.fill(DEFAULT_COLOR);
  }

  /** A cell outside the buffer is ignored. */
  set(
    column: number,
    row: number,
    glyph: number,
    foreground = DEFAULT_COLOR,
    background = DEFAULT_COLOR,
  ): void {
    if (column < 0 || column >= this.columns || row < 0 || row >= this.rows) return;
    const cell = row * this.columns + column;
    this.glyphs[cell] = glyph;
    this.foreground[cell] = foreground;
    this.background[cell] = background;
  }

  /** Writes one code point a cell, cut off at the edge. */
  print(
    column: number,
    row: number,
    text: string,
    foreground = DEFAULT_COLOR,
    background = DEFAULT_COLOR,
  ): void {
    for (const glyph of text) this.set(column++, row, glyph.codePointAt(0)!, foreground, background);
  }

  /** The glyphs alone: a line for each row, without trailing spaces. */
  toText(): string {
    let text = '';
    for (let start = 0; start < this.glyphs.length; start += this.columns) {
      const row = this.glyphs.subarray(start, start + this.columns).map(safeGlyph);
      text += `${String.fromCodePoint(...row).trimEnd()}\n`;
    }
    return text;
  }
}

/** The glyph, or U+FFFD in place of a code that a terminal would obey or that UTF-8 cannot hold. */
export function safeGlyph(glyph: number): number {
  const isControl = glyph < SPACE || (glyph >= 0x7f && glyph < 0xa0);
  const isScalar = glyph < 0xd800 || (glyph > 0xdfff && glyph <= 0x10ffff);
  return isScalar && !isControl ? glyph : 0xfffd;
}

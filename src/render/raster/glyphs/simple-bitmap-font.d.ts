declare module 'simple-bitmap-font' {
  export default class BitmapFont {
    /** Eight bytes a glyph: its rows from the top, with the lowest bit on the left. */
    readonly font8x8_allChars: readonly (readonly number[])[];
  }
}

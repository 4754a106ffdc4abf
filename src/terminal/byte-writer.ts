/** `;0` to `;255`, each as the bytes of one little-endian word. */
const PARAMETERS = /* @__PURE__ */ Uint32Array.from({ length: 256 }, (_, value) =>
  [...`;${value}`].reduceRight((word, char) => word * 256 + char.charCodeAt(0), 0),
);

/** Appends text to a fixed array of bytes without making strings. */
export class ByteWriter {
  length = 0;
  private readonly bytes: Uint8Array;
  private readonly words: DataView;

  constructor(capacity: number) {
    this.bytes = new Uint8Array(capacity + 2); // `parameter` may store two bytes too many.
    this.words = new DataView(this.bytes.buffer);
  }

  /** A semicolon and a number under 256, in one store: most of a frame's bytes are these. */
  parameter(value: number): void {
    this.words.setUint32(this.length, PARAMETERS[value], true);
    this.length += value < 10 ? 2 : value < 100 ? 3 : 4;
  }

  ascii(text: string): void {
    for (let i = 0; i < text.length; i++) this.bytes[this.length++] = text.charCodeAt(i);
  }

  decimal(value: number): void {
    if (value >= 100) this.decimal((value / 100) | 0);
    if (value >= 10) this.bytes[this.length++] = 0x30 + (((value / 10) | 0) % 10);
    this.bytes[this.length++] = 0x30 + (value % 10);
  }

  utf8(codePoint: number): void {
    if (codePoint < 0x80) {
      this.bytes[this.length++] = codePoint;
      return;
    }
    const tail = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    // The first byte starts with as many one bits as the sequence has bytes.
    this.bytes[this.length++] = (0xff80 >> tail) | (codePoint >> (6 * tail));
    for (let shift = 6 * (tail - 1); shift >= 0; shift -= 6) {
      this.bytes[this.length++] = 0x80 | ((codePoint >> shift) & 0x3f);
    }
  }

  /** A view, not a copy. */
  written(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }
}

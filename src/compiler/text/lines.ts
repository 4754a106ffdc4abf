const [LF, CR] = [10, 13];

/** Turns offsets in a text into lines and columns, from 1, and back. A line ends with LF, CRLF or CR. */
export class Lines {
  // Each query continues from the last, so that many in order cost one pass and no table.
  private at = 0;
  private line = 1;
  private lineStart = 0;

  constructor(private readonly text: string) {}

  placeOf(offset: number): { line: number; column: number } {
    if (offset < this.at) [this.at, this.line, this.lineStart] = [0, 1, 0];
    this.advance(offset, Infinity);
    return { line: this.line, column: offset - this.lineStart + 1 };
  }

  offsetOf(line = 1, column = 1): number {
    this.placeOf(0);
    this.advance(this.text.length, line);
    return this.lineStart + column - 1;
  }

  private advance(toOffset: number, toLine: number): void {
    const { text } = this;
    let { at, line, lineStart } = this;
    while (at < toOffset && line < toLine) {
      const code = text.charCodeAt(at++);
      if (code !== LF && (code !== CR || text.charCodeAt(at) === LF)) continue;
      line++;
      lineStart = at;
    }
    [this.at, this.line, this.lineStart] = [at, line, lineStart];
  }
}

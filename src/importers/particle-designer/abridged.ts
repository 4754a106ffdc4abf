const LONG_RUN = 4096;
/** Of each end of a run, which may belong to the markup around it. */
const KEPT = 64;
/** No XML may hold this character, so it can mark a cut. */
const MARK = '\uffff';

/**
 * XML with the middle of each long run of text cut out. The parser builds strings one character at a time, so
 * an embedded image would take it thirty times its size in memory.
 */
export class Abridged {
  readonly text: string;
  private readonly cuts: { at: number; saved: number; middle: string }[] = [];

  constructor(source: string) {
    let saved = 0;
    this.text = source.replaceAll(MARK, '\ufffd').replace(/[^<>"']+/g, (run, offset: number) => {
      if (run.length < LONG_RUN) return run;
      const middle = run.slice(KEPT, -KEPT);
      // Blanks may lie inside a tag, where a mark may not.
      const mark = middle.trim() && MARK + this.cuts.length + MARK;
      const at = offset + KEPT - saved + mark.length;
      this.cuts.push({ at, saved: (saved += middle.length - mark.length), middle });
      return run.slice(0, KEPT) + mark + run.slice(-KEPT);
    });
  }

  restore(part: string): string {
    return part.replace(/\uffff(\d+)\uffff/g, (_, cut: string) => this.cuts[Number(cut)].middle);
  }

  sourceOffset(offset: number): number {
    let [low, high] = [0, this.cuts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.cuts[middle].at <= offset) low = middle + 1;
      else high = middle;
    }
    return offset + (this.cuts[low - 1]?.saved ?? 0);
  }
}

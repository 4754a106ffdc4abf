const LONGEST = 80;

/** Gives out names, of emitters or of effects, that are distinct and can be shown and typed. */
export class Names {
  /** For each name that is taken, the last number that was put after it. */
  private readonly taken = new Map<string, number>();

  /** `Spark`, then `Spark 2`. */
  unique(wanted: string | undefined, fallback = 'particles'): string {
    const shown = String(wanted ?? '').replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu, ' ');
    const stem = [...shown.slice(0, 4 * LONGEST)].slice(0, LONGEST).join('').trim() || fallback;
    let [name, number] = [stem, this.taken.get(stem) ?? 1];
    while (this.taken.has(name)) name = `${stem} ${++number}`;
    this.taken.set(name, 1).set(stem, number);
    return name;
  }
}

/** Births at an even pace: birth k happens when an integral passes k. */
export class Stream {
  /** The number of the next birth. */
  protected next = 0;
  /** The integral at `since`. */
  protected integral = 0;
  protected since = 0;
  /** Births a second, from `since` on. */
  pace = 0;

  /** When the next birth is due at the present pace. */
  protected due(): number {
    return this.pace > 0 ? this.since + Math.max(0, this.next - this.integral) / this.pace : Infinity;
  }

  protected dueBefore(time: number): number {
    if (this.pace === 0) return 0;
    return Math.max(0, Math.ceil(this.integral + this.pace * (time - this.since)) - this.next);
  }
}

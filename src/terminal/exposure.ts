/** A faint effect is brightened at most this many times. Any more would show the rounding of a sprite's rim. */
export const MOST_BOOST = 16;
/** After its brightest moment, a picture is brightened by no more than this, so that a fade still fades. */
const MOST_RECOVERY = 4;
const SECONDS_TO_DOUBLE = 0.12;

/** Adapts like an eye: at once to a flash, and gradually to the dark after it. */
export class Exposure {
  /** The most that the next frame may be boosted. */
  boost = MOST_BOOST;
  private least = MOST_BOOST;

  advance(dt: number): void {
    this.boost = Math.min(this.boost * 2 ** (dt / SECONDS_TO_DOUBLE), this.least * MOST_RECOVERY, MOST_BOOST);
  }

  /** Takes the boost that a frame turned out to need. */
  adapt(used: number): void {
    this.boost = used;
    this.least = Math.min(this.least, used);
  }
}

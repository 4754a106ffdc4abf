/** Seconds. After a stall, such as a sleeping computer, the effect goes on from about where it was. */
const LONGEST_FRAME = 0.5;

/** Calls `frame` once a display frame for as long as `isNeeded` says so, and holds no timer otherwise. */
export class FrameLoop {
  private request: number | undefined;
  private lastFrame: number | undefined;

  constructor(
    private readonly isNeeded: () => boolean,
    private readonly frame: (dt: number) => void,
  ) {}

  /** Starts or stops, to agree with `isNeeded`. */
  review(): void {
    if (this.isNeeded()) {
      this.request ??= requestAnimationFrame(this.tick);
    } else {
      if (this.request !== undefined) cancelAnimationFrame(this.request);
      this.request = this.lastFrame = undefined;
    }
  }

  private readonly tick = (now: number): void => {
    const dt = Math.max(0, now - (this.lastFrame ?? now)) / 1000;
    this.request = undefined;
    this.lastFrame = now;
    if (this.isNeeded()) this.frame(Math.min(dt, LONGEST_FRAME));
    this.review();
  };
}

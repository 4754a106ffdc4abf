import type { Playback } from './playback.js';
import { liveCount } from './status.js';

/** Slow enough to read. */
const INTERVAL_MS = 125;
/** A GPU's count comes late, so it is asked for again this many times after the last frame. */
const GPU_READINGS = 40;

/** Keeps `liveCount` up to date, and holds no timer once the picture has stood for a while. */
export class Counter {
  private count = 0;
  private onGpu: { playback: Playback; hasCounted: boolean } | undefined;
  private readings = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Called after each frame. */
  follow(playback: Playback): void {
    if (!playback.isOnGpu) [this.onGpu, this.count] = [undefined, playback.count];
    else if (playback !== this.onGpu?.playback) this.onGpu = { playback, hasCounted: false };
    this.readings = this.onGpu ? GPU_READINGS : 1;
    if (this.timer === undefined) this.publish();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** Nothing plays any more. */
  reset(): void {
    this.onGpu = undefined;
    liveCount.value = this.count = this.readings = 0;
  }

  private readonly publish = (): void => {
    this.timer = undefined;
    if (this.readings === 0) return;
    const { onGpu } = this;
    if (onGpu) {
      const { count, world } = onGpu.playback;
      // A GPU reports 0 until its first count arrives. Until then the draft's count is shown.
      onGpu.hasCounted ||= count > 0 || world.isIdle || this.readings === 1;
      if (onGpu.hasCounted) this.count = count;
    }
    liveCount.value = this.count;
    this.readings--;
    this.timer = setTimeout(this.publish, INTERVAL_MS);
  };
}

import type { Show } from './show.js';
import { liveCount } from './status.js';

/** Slow enough to read. */
const INTERVAL_MS = 125;
/** A GPU's count comes late, so it is asked for again this many times after the last frame. */
const GPU_READINGS = 40;

/** Keeps `liveCount` up to date, and holds no timer once the picture has stood for a while. */
export class Counter {
  private show: Show | undefined;
  private readings = 0;
  /** A GPU says 0 until its first count is in. The draft's count stands until then. */
  private hasCounted = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  follow(show: Show): void {
    if (show !== this.show) this.hasCounted = false;
    this.show = show;
    this.readings = isOnGpu(show) ? GPU_READINGS : 1;
    if (this.timer === undefined) this.read();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private readonly read = (): void => {
    this.timer = undefined;
    const { show } = this;
    if (!show || this.readings === 0) return;
    const { count } = show;
    this.hasCounted ||= count > 0 || !isOnGpu(show) || show.world.isIdle || this.readings === 1;
    if (this.hasCounted) liveCount.value = count;
    this.readings--;
    this.timer = setTimeout(this.read, INTERVAL_MS);
  };
}

const isOnGpu = ({ effect }: Show): boolean =>
  effect.emitters.some(({ backend }) => backend.startsWith('web'));

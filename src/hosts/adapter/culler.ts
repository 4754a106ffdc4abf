import type { CullingCamera } from '../../runtime/culling/frustums.js';
import type { World } from '../../runtime/world.js';

/** A camera is forgotten once both have passed, so neither one that skips frames nor a slow frame loses it. */
const KEPT_SECONDS = 0.25;
const KEPT_UPDATES = 4;
/** A world that is paused may be drawn from any number of places between two updates. */
const MOST_CAMERAS = 24;

interface Kept extends CullingCamera {
  key: unknown;
  readonly view: Float64Array;
  readonly projection: Float64Array;
  sizeScale: number | undefined;
  pixels: number | undefined;
  /** The world's time and the count of its updates when it last drew. */
  time: number;
  update: number;
}

function isSame(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  for (let i = 0; i < 16; i++) if (a[i] !== b[i]) return false;
  return true;
}

function isMatrix(matrix: ArrayLike<number> | undefined): boolean {
  for (let i = 0; i < 16; i++) if (!Number.isFinite(matrix?.[i])) return false;
  return matrix?.length === 16;
}

/** Culls a world to all the cameras that have drawn it of late, so that they do not put each other's instances to sleep. */
export class Culler {
  private readonly cameras: Kept[] = [];
  private updates = 0;
  isOn = true;

  constructor(private readonly world: World) {}

  /** `key` tells the camera from others. One that draws several times between two updates keeps each of its places. */
  see(camera: CullingCamera, key: unknown): void {
    const { cameras, updates, world } = this;
    if (!this.isOn) return;
    // A host's camera may be broken for a frame, as on a canvas of no size. It sees nothing then.
    if (!isMatrix(camera.view) || !isMatrix(camera.projection)) return;
    let kept: Kept | undefined;
    for (let i = 0; i < cameras.length; i++) {
      const other = cameras[i];
      if (other.key !== key) continue;
      const hasStayed = isSame(other.view, camera.view) && isSame(other.projection, camera.projection);
      if (hasStayed || (!kept && other.update < updates)) kept = other;
      if (hasStayed) break;
    }
    if (!kept) {
      if (cameras.length === MOST_CAMERAS) cameras.shift();
      kept = { view: new Float64Array(16), projection: new Float64Array(16) } as Kept;
      cameras.push(kept);
    }
    kept.key = key;
    kept.view.set(camera.view);
    kept.projection.set(camera.projection);
    kept.sizeScale = camera.sizeScale;
    kept.pixels = camera.pixels;
    kept.time = world.time;
    kept.update = updates;
    try {
      world.cullTo(cameras);
    } catch (error) {
      cameras.splice(cameras.indexOf(kept), 1);
      throw error;
    }
  }

  /** While it is off, the world is culled only by the program's own `cullTo`. */
  switch(isOn: boolean): void {
    if (this.isOn && !isOn) {
      this.world.cullTo();
      this.cameras.length = 0;
    }
    this.isOn = isOn;
  }

  /** Called before each update of the world. */
  update(): void {
    const { cameras, world } = this;
    const { length } = cameras;
    this.updates++;
    for (let i = length - 1; i >= 0; i--) {
      const { time, update } = cameras[i];
      if (world.time - time > KEPT_SECONDS && this.updates - update > KEPT_UPDATES) cameras.splice(i, 1);
    }
    if (cameras.length < length) world.cullTo(cameras);
  }
}

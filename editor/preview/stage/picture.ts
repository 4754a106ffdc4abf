import { parseBackground } from 'iskra/tools';
import { isOnGrid } from '../effect/facts.js';
import { background } from '../settings.js';
import { camera, pose, size } from '../view/camera.js';
import { overdrawOf, Resolution } from './resolution.js';
import type { Playback } from './playback.js';
import type { Surface } from './surface.js';

/** A graphics card tells of a frame's end a frame or two late. */
const FRAMES_IN_FLIGHT = 3;
/** After a frame that took longer, the thread is left free for as long again. */
const SLOW_FRAME_MS = 12;
/** A frame that builds shaders may take seconds, which says nothing of the next. */
const LONGEST_GPU_PAUSE_MS = 30;

/** The share of each side at which a picture is painted only to be judged. */
const SKETCH_SCALE = 1 / 6;

/** The 3D stage's own cost, as so many layers of sprites: the ground or the sky, bloom and tone mapping. */
const SCENE_OVERDRAW = 4;
/** Its pixels are floats, and take fog, light and the scene's depth, so each counts for more. */
const SCENE_PIXEL_COST = 2;

export type Quality = 'sketch' | 'moving' | 'resting';

/** Sizes a surface's canvas, and draws a playback on it. */
export class Picture {
  /** The last one had fewer pixels than the screen. */
  isCoarse = false;
  private readonly resolution = new Resolution();
  private unfinished = 0;
  private readyAt = 0;

  /** Another frame now would only stand in the way of the next edit, in the GPU's queue or on this thread. */
  isBehind({ isFast }: Surface): boolean {
    return this.unfinished >= (isFast ? FRAMES_IN_FLIGHT : 1) || performance.now() < this.readyAt;
  }

  paint(surface: Surface, { world, isOnGpu }: Playback, quality: Quality): void {
    const { renderer, canvas, painter, isFast } = surface;
    const isResting = quality === 'resting';
    const [full, start] = [size.peek(), performance.now()];
    // The overdraw of a GPU's simulation cannot be measured here, so that of its draft is kept.
    const sprites = isOnGpu ? [] : world.sprites();
    if (sprites.length) {
      const pixelsAUnit = full.height / pose.peek().height / (isOnGrid.peek() ? 2 : 1);
      this.resolution.overdraw = overdrawOf(sprites, pixelsAUnit, full.width, full.height);
    } else if (isOnGrid.peek()) this.resolution.overdraw = 0;

    this.resolution.scenery = surface.world ? SCENE_OVERDRAW : 0;
    const pixels = full.width * full.height * full.pixelRatio ** 2 * (surface.world ? SCENE_PIXEL_COST : 1);
    const wanted = quality === 'sketch' ? SKETCH_SCALE : this.resolution.scaleFor(pixels, isFast, isResting);
    const scale = renderer === 'terminal' ? 1 : wanted;
    this.isCoarse = scale < 1;
    const pixelRatio = full.pixelRatio * scale;
    const [width, height] = [full.width, full.height].map((side) =>
      Math.max(1, Math.round(side * pixelRatio)),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    painter.paint(world, camera.peek(), { width, height, pixelRatio }, parseBackground(background.peek()));

    const pause = (longest: number): void => {
      const now = performance.now();
      const took = now - start;
      if (took > SLOW_FRAME_MS && !isResting)
        this.readyAt = Math.max(this.readyAt, now + Math.min(took, longest));
    };
    this.readyAt = 0;
    pause(Infinity);
    if (!painter.finished) return;
    const finish = (): void => {
      this.unfinished--;
      // The page waits for an emulated GPU's pixels, so its time is this thread's too.
      if (!isFast) pause(LONGEST_GPU_PAUSE_MS);
    };
    this.unfinished++;
    painter.finished().then(finish, finish);
  }
}

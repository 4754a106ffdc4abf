import { figure } from '../../messages/wording.js';
import type { View } from '../../render/batches.js';

export interface CameraOptions {
  /** Where it stands. The world's +y is up in the picture, or -z if it looks straight down. */
  position: readonly [number, number, number];
  /** What it looks at. Default: the centre of the view, or the origin with `fit`. */
  target?: readonly [number, number, number];
  /** Degrees from the bottom of the picture to its top. Default: 50. */
  fov?: number;
  /** No perspective: the picture is as high as the view. Default: `false`. */
  orthographic?: boolean;
}

export interface Emit {
  count: number;
  /** The effect's time, in seconds. Default: 0. */
  time?: number;
  /** The emitter's name. Default: the first. */
  emitter?: string;
}

export interface ShotOptions {
  /** What to frame. Default: the effect's. */
  view?: View;
  /** Looks from any side. Default: down -z, with no perspective. */
  camera?: CameraOptions;
  /** Frames all that the whole bake shows. A `camera` keeps its direction and its `fov`. Default: `false`. */
  fit?: boolean;
  /** Motion blur: the degrees, out of the 360 of a frame's interval, that are averaged. Default: 0. */
  shutter?: number;
  /** Births to fire, as for an effect that waits for `emit`. */
  emit?: readonly Emit[];
}

const MOST_PIXEL_RATIO = 1000;
/** Past this, the squares of lengths overflow 32 bits. */
const FARTHEST = 1e12;
const LEAST_HEIGHT = 1e-9;

function refuse(name: string, wanted: string, value: unknown): never {
  throw new RangeError(`${name} must be ${wanted}, but is ${String(value)}`);
}

const isWithin = (value: unknown, least: number, most: number): boolean =>
  typeof value === 'number' && value >= least && value <= most;

function checkPoint(name: string, point: readonly number[], length: number): void {
  if (point?.length !== length || !Array.from(point).every((x) => isWithin(x, -FARTHEST, FARTHEST)))
    refuse(name, `${length} numbers within ±1e12`, point);
}

function checkView({ center, height, width = height }: View): void {
  checkPoint("the view's center", center, 2);
  for (const [name, side] of Object.entries({ height, width }))
    if (!isWithin(side, LEAST_HEIGHT, FARTHEST)) refuse(`the view's ${name}`, 'from 1e-9 to 1e12', side);
}

function checkCamera({ position, target, fov, orthographic }: CameraOptions, view: View | undefined): void {
  checkPoint("the camera's position", position, 3);
  if (target) checkPoint("the camera's target", target, 3);
  if (fov !== undefined && !isWithin(fov, 0.1, 179)) refuse('fov', 'from 0.1 to 179 degrees', fov);
  if (orthographic && fov !== undefined) throw new RangeError('an orthographic camera has no fov');
  if (!orthographic && view)
    throw new RangeError('a camera in perspective takes no view; aim it, or make it orthographic');
}

function checkEmit({ count, time = 0 }: Emit): void {
  if (!(Number.isInteger(count) && count >= 1)) refuse("an emit's count", 'a whole number from 1', count);
  if (!isWithin(time, 0, FARTHEST)) refuse("an emit's time", '0 seconds or more', time);
}

/** Checks these options, and gives them alone. `inCharacters` is for a cast. */
export function resolveShot(
  options: ShotOptions & { pixelRatio?: number },
  inCharacters = false,
): ShotOptions {
  const { view, camera, fit, shutter = 0, emit, pixelRatio = 1 } = options;
  if (view) checkView(view);
  if (camera) checkCamera(camera, view);
  if (view && fit) throw new RangeError('fit finds the view, so it takes none');
  if (!isWithin(shutter, 0, 360)) refuse('shutter', 'from 0 to 360 degrees', shutter);
  if (!isWithin(pixelRatio, Number.MIN_VALUE, MOST_PIXEL_RATIO))
    refuse('pixelRatio', `above 0 and at most ${figure(MOST_PIXEL_RATIO)}`, pixelRatio);
  if (emit !== undefined && !Array.isArray(emit)) refuse('emit', 'a list, such as [{ count: 50 }]', emit);
  emit?.forEach(checkEmit);
  const inPixels = camera ? 'camera' : shutter > 0 ? 'shutter' : undefined;
  if (inCharacters && inPixels)
    throw new RangeError(`a cast is drawn in characters, and takes no ${inPixels}`);
  // A fit keeps only the direction, which the centre of a view that it sets aside must not tilt or turn.
  const aimed = camera && fit ? { ...camera, target: camera.target ?? ([0, 0, 0] as const) } : camera;
  return { view, camera: aimed, fit, shutter, emit };
}

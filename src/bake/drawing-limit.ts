// A few particles can be hours of drawing, if each is a large mesh or covers the picture.
import { figure, quote } from '../messages/wording.js';
import type { SpriteBatch } from '../render/batches.js';
import type { Camera } from '../render/camera.js';
import { boxOfSprite } from '../render/sprite-box.js';
import { toClip } from './framing/placement.js';

/** For one picture. Either takes the rasteriser about a minute. */
const MAX_DRAWN_TRIANGLES = 200_000_000;
const MAX_DRAWN_PIXELS = 10_000_000_000;
const SAMPLES = 1024;

interface Canvas {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio?: number;
}

const trianglesOf = ({ count, drawing }: SpriteBatch): number =>
  count * (drawing?.mesh ? drawing.mesh.indices.length / 3 : 2);

/** From a sample of the sprites, under an orthographic camera that looks down -z. It errs on the low side. */
function pixelsOf(batch: SpriteBatch, { view, projection }: Camera, canvas: Canvas): number {
  const { width, height, pixelRatio = 1 } = canvas;
  const toPixels = (value: number, axis: number): number =>
    ((projection[5 * axis] * (view[5 * axis] * value + view[12 + axis]) + projection[12 + axis] + 1) / 2) *
    (axis ? height : width);
  const scale = batch.sizeUnit === 'pixels' ? pixelRatio : Math.abs(toPixels(1, 1) - toPixels(0, 1));
  const stride = Math.ceil(batch.count / SAMPLES);
  let pixels = 0;
  for (let i = 0; i < batch.count; i += stride) {
    const [across, up] = [batch.width[i], batch.height[i]].map((side) => Math.abs(side) * scale);
    const box = boxOfSprite(batch, i, false);
    const [shownAcross, shownUp] = [width, height].map((side, axis) => {
      const reach = batch.sizeUnit === 'pixels' ? (axis ? up : across) / 2 : 0;
      const [from, to] = [toPixels(box[axis], axis) - reach, toPixels(box[axis + 2], axis) + reach];
      return Math.max(0, Math.min(side, to) - Math.max(0, from));
    });
    // A segment of a strip is as long as the way to its next point, whatever its size.
    const length = batch.joins?.[i]
      ? Math.abs(
          toPixels(Math.hypot(batch.x[i + 1] - batch.x[i], batch.y[i + 1] - batch.y[i]), 1) - toPixels(0, 1),
        )
      : 0;
    pixels += Math.min(across * (batch.joins ? length : up), shownAcross * shownUp) || 0;
  }
  return pixels * stride;
}

/** The same under any other camera, with each sprite taken as a square to the picture. */
function pixelsInSpace(batch: SpriteBatch, camera: Camera, canvas: Canvas): number {
  const { width, height, pixelRatio = 1 } = canvas;
  const stride = Math.ceil(batch.count / SAMPLES);
  let pixels = 0;
  for (let i = 0; i < batch.count; i += stride) {
    const [x, y, w] = toClip(camera, batch.x[i], batch.y[i], batch.z[i]);
    if (!(w > 0)) continue;
    const scale = batch.sizeUnit === 'pixels' ? pixelRatio : (camera.projection[5] * height) / 2 / w;
    const shown = (middle: number, size: number, side: number): number => {
      const [at, reach] = [((middle / w + 1) * side) / 2, (Math.abs(size) * scale) / 2];
      return Math.max(0, Math.min(side, at + reach) - Math.max(0, at - reach));
    };
    pixels += shown(x, batch.width[i], width) * (batch.joins ? 1 : shown(y, batch.height[i], height)) || 0;
  }
  return pixels * stride;
}

function check(
  batches: readonly SpriteBatch[],
  amounts: number[],
  most: number,
  what: string,
  advice: string,
): void {
  const total = amounts.reduce((sum, amount) => sum + amount, 0);
  if (total <= most) return;
  const { emitter, count } = batches[amounts.indexOf(Math.max(...amounts))];
  throw new RangeError(
    `the picture would draw ${figure(Math.round(total))} ${what}, and the limit is ${figure(most)}; ` +
      `the most are from the ${figure(count)} sprites of the emitter ${quote(emitter)}, so lower their number or ${advice}`,
  );
}

export function checkTriangles(batches: readonly SpriteBatch[]): void {
  check(batches, batches.map(trianglesOf), MAX_DRAWN_TRIANGLES, 'triangles', 'the triangles of their mesh');
}

/** Throws if one picture of these batches is past a limit. */
export function checkDrawing(batches: readonly SpriteBatch[], camera: Camera, canvas: Canvas): void {
  checkTriangles(batches);
  const sprites = batches.reduce((sum, { count }) => sum + count, 0);
  if (sprites * canvas.width * canvas.height <= MAX_DRAWN_PIXELS) return;
  const isFlat = camera.view[10] === 1 && !camera.projection[11];
  const pixels = batches.map((batch) => (isFlat ? pixelsOf : pixelsInSpace)(batch, camera, canvas));
  check(batches, pixels, MAX_DRAWN_PIXELS, 'pixels', 'their size, or the size of the picture');
}

import type { SpriteBatch, Vectors } from './batches.js';

export type Box = [left: number, bottom: number, right: number, top: number];

export const boxAround = (x: number, y: number, dx: number, dy = dx): Box => [x - dx, y - dy, x + dx, y + dy];

/** A quad's full sides, towards the texture's right and top. */
type Sides = [rightX: number, rightY: number, upX: number, upY: number];

/** `ySign` turns the host's y up. */
function sidesOf(batch: SpriteBatch, i: number, ySign: number): Sides {
  const width = batch.width[i];
  let height = batch.height[i];
  if (batch.type === 'quad') {
    const [right, up] = [batch.right, batch.up] as Vectors[];
    return [right.x[i] * width, ySign * right.y[i] * width, up.x[i] * height, ySign * up.y[i] * height];
  }
  let angle = ySign * batch.rotation[i];
  if (batch.type === 'stretched') {
    const direction = batch.direction as Vectors;
    const [x, y] = [direction.x[i], ySign * direction.y[i]];
    if (x || y) angle += Math.atan2(-x, y);
    height += (height < 0 ? -1 : 1) * (batch.stretch?.[i] ?? 0) * Math.hypot(x, y);
  }
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [cos * width, sin * width, -sin * height, cos * height];
}

/** What sprite `i` covers, seen down -z, in world units with y up. One with a size in pixels is a point. */
export function boxOfSprite(batch: SpriteBatch, i: number, yDown: boolean): Box {
  const ySign = yDown ? -1 : 1;
  const [x, y] = [batch.x[i], ySign * batch.y[i]];
  if (batch.sizeUnit === 'pixels') return boxAround(x, y, 0);
  if (batch.type === 'ribbon') return boxAround(x, y, Math.abs(batch.width[i]) / 2);
  const [rightX, rightY, upX, upY] = sidesOf(batch, i, ySign);
  const [u, v] = batch.pivot ?? [0, 0];
  return boxAround(
    x - u * rightX - v * upX,
    y - u * rightY - v * upY,
    (Math.abs(rightX) + Math.abs(upX)) / 2,
    (Math.abs(rightY) + Math.abs(upY)) / 2,
  );
}

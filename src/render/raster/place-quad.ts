import type { SpriteBatch, Vectors } from '../batches.js';
import type { Projector } from './projector.js';
import type { Quad } from './quad.js';

/** Pixels a second. Under this, what is left of a direction on screen is rounding. */
const SLOWEST = 1e-4;

/** Sets the shape of `quad` to that of sprite `i`, where `at` stands. */
export function placeQuad(batch: SpriteBatch, i: number, at: Projector, quad: Quad): void {
  if (batch.type === 'quad') lieInWorld(batch, i, at, quad);
  else faceCamera(batch, i, at, quad);

  const { pivot } = batch;
  quad.centerX = at.x;
  quad.centerY = at.y;
  if (pivot) {
    quad.centerX += 2 * (pivot[1] * quad.downX - pivot[0] * quad.rightX);
    quad.centerY += 2 * (pivot[1] * quad.downY - pivot[0] * quad.rightY);
  }
}

function faceCamera(batch: SpriteBatch, i: number, at: Projector, quad: Quad): void {
  const { scaleX, scaleY } = at;
  let clockwise = at.yDown ? batch.rotation[i] : -batch.rotation[i];
  let height = batch.height[i];
  if (batch.type === 'stretched') {
    at.carry(batch.direction as Vectors, i);
    if (Math.abs(at.vectorX) + Math.abs(at.vectorY) > SLOWEST) {
      const x = at.vectorX / scaleX;
      const y = at.vectorY / scaleY;
      const growth = (batch.stretch?.[i] ?? 0) * Math.sqrt(x * x + y * y);
      clockwise += Math.atan2(x, -y);
      height += height < 0 ? -growth : growth;
    }
  }
  const cos = Math.cos(clockwise) / 2;
  const sin = Math.sin(clockwise) / 2;
  quad.rightX = cos * batch.width[i] * scaleX;
  quad.rightY = sin * batch.width[i] * scaleY;
  quad.downX = -sin * height * scaleX;
  quad.downY = cos * height * scaleY;
}

/** Perspective is taken at the particle's position, so the quad stays a parallelogram. */
function lieInWorld(batch: SpriteBatch, i: number, at: Projector, quad: Quad): void {
  at.carry(batch.right as Vectors, i);
  quad.rightX = (at.vectorX * batch.width[i]) / 2;
  quad.rightY = (at.vectorY * batch.width[i]) / 2;
  at.carry(batch.up as Vectors, i);
  quad.downX = (-at.vectorX * batch.height[i]) / 2;
  quad.downY = (-at.vectorY * batch.height[i]) / 2;
}

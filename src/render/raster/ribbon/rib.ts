import type { SpriteBatch } from '../../batches.js';
import type { Projector } from '../projector.js';
import { Tint } from '../tint.js';

/** The line across a ribbon at one of its points, in device pixels, y down. */
export class Rib {
  x = 0;
  y = 0;
  /** The rib reaches `halfWidth` times this vector to either side. */
  acrossX = 0;
  acrossY = 0;
  halfWidth = 0;
  along = 0;
  readonly tint = new Tint();
  /** How much higher than wide a round thing is drawn. */
  aspect = 1;

  /** Stands at point `i`, with no direction yet. False if the camera cannot see its depth. */
  read(batch: SpriteBatch, i: number, at: Projector): boolean {
    if (!at.project(batch, i)) return false;
    this.x = at.x;
    this.y = at.y;
    this.halfWidth = (batch.width[i] * at.scaleX) / 2;
    this.aspect = at.scaleY / at.scaleX;
    this.along = batch.along?.[i] ?? 0;
    this.tint.read(batch, i);
    return true;
  }

  /** Lies across the mean of two segments' directions, or across `own` where the strip turns right round. */
  turn(own: Heading, other: Heading): void {
    const x = own.x + other.x;
    const y = own.y + other.y;
    const length = Math.sqrt(x * x + y * y);
    const hasMean = length > 1e-4;
    this.acrossX = hasMean ? -y / length : -own.y;
    this.acrossY = (hasMean ? x / length : own.x) * this.aspect;
  }
}

/** A unit vector, where round things are round. */
export interface Heading {
  x: number;
  y: number;
}

import type { Bounds, Matrix } from 'pixi.js';
import type { Instance } from '../../runtime/instance.js';
import type { World } from '../../runtime/world.js';

/**
 * Adds the bounds of every instance that is playing. `fromScreen` leads from the screen to the world. Says whether
 * they all have bounds.
 */
export function addInstances(bounds: Bounds, { effects }: World, fromScreen: Matrix): boolean {
  const { a, b, c, d } = fromScreen;
  // A texture is made of a layer at its own scale, whatever that is on the screen.
  const [pixelX, pixelY] = [Math.max(1, Math.hypot(a, c)), Math.max(1, Math.hypot(b, d))];
  let areBounded = true;
  for (const { instances } of effects) {
    for (let i = 0; i < instances.length; i++) {
      if (instances[i].isFinished) continue;
      const { box } = instances[i] as Instance;
      if (!Number.isFinite(box[0] + box[1] + box[2] + box[3] + box[7])) {
        areBounded = false;
        continue;
      }
      bounds.minX = Math.min(bounds.minX, -box[0] - box[7] * pixelX);
      bounds.maxX = Math.max(bounds.maxX, box[1] + box[7] * pixelX);
      bounds.minY = Math.min(bounds.minY, -box[2] - box[7] * pixelY);
      bounds.maxY = Math.max(bounds.maxY, box[3] + box[7] * pixelY);
    }
  }
  return areBounded;
}

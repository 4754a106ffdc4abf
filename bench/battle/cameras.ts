import { frameView, type Camera } from 'iskra/webgl2';
import { VIEW } from './battle.js';

const [x, y] = VIEW.center;

export const homeCamera = frameView({ center: [x, y], height: VIEW.height }, 1);

export const isInView = (spriteX: number): boolean => Math.abs(spriteX - x) < VIEW.height / 2;

/** A camera for each tenth of the instances: `VIEW`, and nine stretches of the row that the others stand in. */
export function tenthCameras(count: number): Camera[] {
  const width = (10 * count) / 9;
  const stretches = Array.from({ length: 9 }, (_, i) =>
    frameView({ center: [5000 + (i + 0.5) * width, y], height: VIEW.height }, width / VIEW.height),
  );
  return [homeCamera, ...stretches];
}

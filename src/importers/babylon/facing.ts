import type { DrawFile } from '../../compiler/schema/draw.js';
import { spanOf } from './read.js';
import type { System } from './system.js';
import { times, type Vector } from './terms.js';

const [UPRIGHT, STRETCHED, STRETCHED_LOCAL] = [2, 8, 9];

export interface Facing {
  readonly keys: DrawFile;
  /** In a right-handed scene, Babylon shows the back of a billboard that has an axis. */
  readonly isMirrored: boolean;
}

/** Whether its quads keep facing along the direction of their birth, and not along their velocity. */
export const facesItsStart = (system: System): boolean =>
  !system.get('isBillboardBased').flag(true) &&
  (system.isGpu || spanOf(system.field, 'EmitPower', 1).every((x) => !x));

/** `direction` is that of the birth. */
export function facingOf(system: System, direction: Vector): Facing {
  if (!system.get('isBillboardBased').flag(true)) {
    const way = facesItsStart(system) ? direction : 'velocity';
    const normal = times(system.isRightHanded ? 1 : -1, way) as Vector;
    // Babylon tips a direction that is straight up or down a little towards +x.
    const isVertical = typeof direction !== 'string' && !direction[0] && !direction[2];
    if (!isVertical) return { keys: { type: 'quad', normal }, isMirrored: false };
    const x = direction[1] < 0 ? 1 : -1;
    const heading =
      way === direction ? [x, 0, 0] : `cross(cross(normalize(velocity), vec3(${x}, 1000, 0)), velocity)`;
    return { keys: { type: 'quad', normal, heading }, isMirrored: false };
  }
  const mode = system.get('billboardMode').number(7);
  const keys = new Map<number, DrawFile>([
    [UPRIGHT, { axis: [0, 1, 0], facing: 'eye' }],
    [STRETCHED, { type: 'stretched' }],
    [STRETCHED_LOCAL, { axis: 'velocity', facing: 'eye' }],
  ]).get(mode);
  return { keys: keys ?? {}, isMirrored: system.isRightHanded && keys !== undefined };
}

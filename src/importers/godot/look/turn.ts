import type { Value } from '../../../compiler/modules/values/schema.js';
import type { DrawFile } from '../../../compiler/schema/draw.js';
import { transformKey } from '../../shared/transform.js';
import { product, sum } from '../../shared/values.js';
import { stepsPerSecond } from '../spawn.js';
import type { System } from '../system.js';
import { readParameter } from '../values/parameter.js';
import { valueOf } from '../values/print.js';
import type { Surface } from './surface.js';

export interface Turn {
  readonly draw: Pick<DrawFile, 'type' | 'axis' | 'orientation' | 'heading' | 'normal'>;
  readonly rotation?: Value;
}

const [Z_BILLBOARD, Y_TO_VELOCITY, BOTH] = [1, 2, 3];
export const [FACE_X, FACE_Y, FACE_Z] = [0, 1, 2];

/** Godot multiplies the present angular velocity by the age, and does not integrate it. */
function angleOf({ process, pace }: System, sign: number, spinShare = 1): Value | undefined {
  const spin = product(valueOf(readParameter(process, 'angular_velocity'), sign * pace * spinShare), 'age');
  return sum(valueOf(readParameter(process, 'angle'), sign), spin) || undefined;
}

/** Godot 3 adds the angle again in each step, so what counts is its mean so far. */
function yawOf(system: System): Value | undefined {
  if (!system.node.isGodot3) return angleOf(system, 1);
  const rate = angleOf(system, stepsPerSecond(system), 0.5);
  return rate && product(rate, 'age');
}

/** Only a flat system turns its sprites. Their y, which points down the texture, follows the velocity. */
export function turnIn2D(system: System): Turn {
  const { rotation, scale } = transformKey(system.frame) ?? {};
  // A billboard would not turn, mirror or stretch with its node.
  const type = rotation || Array.isArray(scale) ? 'quad' : undefined;
  if (system.flag('align_y'))
    return { draw: type ? { type, heading: 'velocity' } : { type: 'stretched' }, rotation: 180 };
  return { draw: { type }, rotation: system.isFlat ? angleOf(system, 1) : undefined };
}

function billboardOf(system: System, { billboard }: Surface): Turn | undefined {
  const alignment = system.node.number('transform_align');
  if (billboard === 'upright') return { draw: { axis: [0, 1, 0] } };
  if (billboard) return { draw: {}, rotation: billboard === 'particles' ? angleOf(system, -1) : undefined };
  if (alignment === BOTH) return { draw: { type: 'stretched' } };
  if (alignment === Z_BILLBOARD)
    return { draw: {}, rotation: system.isFlat ? angleOf(system, -1) : undefined };
  return undefined;
}

/** `face` is the axis that a quad faces along. A mesh has none. */
export function turnIn3D(system: System, surface: Surface, face?: number): Turn {
  const facing = billboardOf(system, surface);
  if (facing && face !== undefined) return facing;
  const { isFlat, flag, node } = system;
  const yaw = flag('rotate_y') && !isFlat ? yawOf(system) : undefined;
  const follows =
    node.number('transform_align') >= Y_TO_VELOCITY || (flag('align_y') && (isFlat || !flag('rotate_y')));
  // About y after a quarter turn about x is about z before it.
  const orientation = face === FACE_Y ? [-90, 0, yaw ?? 0] : [0, sum(face === FACE_X ? 90 : 0, yaw), 0];
  return {
    draw: {
      type: face === undefined ? 'mesh' : 'quad',
      orientation: orientation.some((angle) => angle !== 0) ? orientation : undefined,
      heading: follows ? 'velocity' : undefined,
      // Its x stays as near as it can to where it was.
      normal: follows && !isFlat ? 'cross(vec3(1, 0, 0), velocity) + vec3(0, 0, 0.0001)' : undefined,
    },
    rotation: isFlat && !follows ? angleOf(system, -1) : undefined,
  };
}

import { clamp01 } from '../../../math/clamp.js';
import { rangeOf, short } from '../../shared/numbers.js';
import type { Force } from '../../shared/types.js';
import { product } from '../../shared/values.js';
import { stepsPerSecond } from '../spawn.js';
import type { System } from '../system.js';
import { readCurve } from '../values/curve.js';
import { readSpan } from '../values/parameter.js';
import { curveValue, drawText, vectorText } from '../values/print.js';

/** The unit vector of Godot's curl noise. Its fourth dimension, which runs with time, is a drift here. */
function flowOf({ process, isFlat, is2D }: System): string {
  const frequency = 4 * Math.abs((Math.max(process.number('turbulence_noise_scale', 9), 0) / 10) ** 0.25 - 1);
  const [x, y, z] = process.vector('turbulence_noise_speed', [0, 0, 0]);
  const drift = [x, is2D ? -y : y, z + process.number('turbulence_noise_speed_random', 0.2)];
  const noise = `curlNoise(${short(frequency)} * position + time * ${vectorText(drift)})`;
  return `normalize(${noise}${isFlat ? ' * vec3(1, 1, 0)' : ''})`;
}

/** Each step turns the velocity by a share towards the flow, at a slightly greater speed. */
export function turbulenceOf(system: System): Force[] {
  const { process } = system;
  const [least, most] = readSpan(process, 'turbulence_influence', 0.1).map(clamp01);
  if (!process.flag('turbulence_enabled') || !most) return [];
  const gain = 1 + 0.2 * (1 - (least + most) / 2);
  const overLife = readCurve(process.resource('turbulence_influence_over_life'));
  const steps = stepsPerSecond(system);
  const steer = `${short(gain)} * length(velocity) * ${flowOf(system)} - velocity`;
  const value = product(rangeOf([least * steps, most * steps]), overLife && curveValue(overLife), steer);
  return [{ type: 'acceleration', value }];
}

/** Expressions that are added to the start point. */
export function displacementOf(system: System): string[] {
  const { process } = system;
  const length = 0.9 + 0.1 * (process.number('turbulence_noise_strength', 1) - 9);
  const [least, most] = readSpan(process, 'turbulence_initial_displacement');
  if (!process.flag('turbulence_enabled') || (!least && !most)) return [];
  return [`${drawText([least * length, most * length])} * ${flowOf(system)}`];
}

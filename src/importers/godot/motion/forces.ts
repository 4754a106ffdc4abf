import { invert, transformPoint, transformVector } from '../../../math/matrix.js';
import { unit, AXES } from '../../../math/vector.js';
import { short } from '../../shared/numbers.js';
import type { Force } from '../../shared/types.js';
import { product } from '../../shared/values.js';
import type { System } from '../system.js';
import { readCurve } from '../values/curve.js';
import { isZero, type Parameter, readParameter } from '../values/parameter.js';
import { curveValue, valueOf, vectorText } from '../values/print.js';
import { turbulenceOf } from './turbulence.js';

export function gravityOf({ gravity, pace, isLocal }: System): Force[] {
  const value = gravity.map((part) => short(part * pace ** 2));
  return value.some(Boolean) ? [{ type: isLocal ? 'acceleration' : 'gravity', value }] : [];
}

/** In 3D it turns about the way up, which is against gravity. */
function tangentialOf(system: System, parameter: Parameter): Force[] {
  const { is2D, isFlat, isGpu, isLocal, gravity, frame, pace } = system;
  const value = valueOf(parameter, pace ** 2);
  if (isFlat) return [{ type: 'tangential', value, axis: [0, 0, is2D ? -1 : 1] }];
  // A material keeps a trace of gravity for this purpose.
  const down = gravity.some(Boolean) ? gravity : [0, isGpu ? (is2D ? 1 : -1) : 0, 0];
  if (!down.some(Boolean)) return [];
  const axis = unit(isLocal ? down : transformVector(invert(frame), down)).map((part) =>
    short(is2D ? part : -part),
  );
  return [{ type: 'tangential', value, axis }];
}

const pivotOf = ({ process, birth }: System): number[] =>
  transformPoint(birth, process.vector('velocity_pivot', [0, 0, 0])).map(short);

/** In 3D only a curve says which axes it turns about. */
function orbitOf(system: System, parameter: Parameter): Force[] {
  const { is2D, isFlat, isGpu, pace, birth } = system;
  if (isFlat)
    return [{ type: 'orbit', value: valueOf(parameter, 360 * pace, 2), axis: [0, 0, is2D ? 1 : -1] }];
  if (!parameter.curves || !isGpu || system.process.isGodot3) return [];
  const center = pivotOf(system).some(Boolean) ? pivotOf(system) : undefined;
  return AXES.flatMap((axis, i): Force[] => {
    const value = valueOf(parameter, (is2D ? -360 : 360) * pace, i);
    return value === 0
      ? []
      : [{ type: 'orbit', value, center, axis: unit(transformVector(birth, axis)).map(short) }];
  });
}

/** A particle on the pivot leaves it in a random direction, and one that is drawn in stops there. */
function radialVelocityOf(system: System, parameter: Parameter): Force[] {
  const { isFlat, pace, attributes } = system;
  const pivot = pivotOf(system);
  const away = pivot.some(Boolean) ? `(position - ${vectorText(pivot)})` : 'position';
  const fastest = Math.max(...parameter.span);
  let direction = `${away} / max(length(${away}), ${short((-Math.min(...parameter.span) * pace) / 60)})`;
  if (fastest > 0) {
    attributes.nudge = `0.001 * vec3(random(-1, 1), random(-1, 1), ${isFlat ? 0 : 'random(-1, 1)'})`;
    direction = `normalize(${away} + nudge)`;
  }
  return [{ type: 'velocity', value: product(valueOf(parameter, pace), direction), space: 'local' }];
}

function directionalOf({ process, pace, is2D, isFlat, isLocal }: System): Force[] {
  const { span, curves } = readParameter(process, 'directional_velocity', 1);
  if (!curves) return [];
  const signs = [1, is2D ? -1 : 1, isFlat ? 0 : 1];
  const along = signs.map((sign, axis) => valueOf({ span: [1, 1], curves }, sign, axis));
  return [
    { type: 'velocity', value: product(valueOf({ span }, pace), along), space: isLocal ? 'local' : 'world' },
  ];
}

function dampingOf({ flag, pace }: System, parameter: Parameter): Force[] {
  if (!flag('damping_as_friction')) return [{ type: 'damping', value: valueOf(parameter, pace ** 2) }];
  return [{ type: 'drag', value: product(valueOf(parameter, 0.05), 'length(velocity)') }];
}

/** All but gravity, which alone does not depend on where a particle is and how it moves. */
export function steeringOf(system: System): Force[] {
  const { process, pace } = system;
  const from = (name: string, make: (system: System, parameter: Parameter) => Force[]): Force[] => {
    const parameter = readParameter(process, name);
    return isZero(parameter) ? [] : make(system, parameter);
  };
  const limit = readCurve(process.resource('velocity_limit_curve'));
  return [
    ...from('linear_accel', (_, each) => [
      { type: 'acceleration', value: product(valueOf(each, pace ** 2), 'normalize(velocity)') },
    ]),
    ...from('radial_accel', (_, each) => [{ type: 'radial', value: valueOf(each, pace ** 2) }]),
    ...from('tangential_accel', tangentialOf),
    ...from('damping', dampingOf),
    ...from('orbit_velocity', orbitOf),
    ...from('radial_velocity', radialVelocityOf),
    ...directionalOf(system),
    ...turbulenceOf(system),
    ...(limit ? [{ type: 'speedLimit' as const, value: curveValue(limit.mapped(pace)) }] : []),
  ];
}

import type { Value } from '../../../compiler/modules/values/schema.js';
import { clamp01 } from '../../../math/clamp.js';
import { DEGREES } from '../../../math/matrix.js';
import { AXES } from '../../../math/vector.js';
import { tidy } from '../../shared/numbers.js';
import type { Force } from '../../shared/types.js';
import { product, sum } from '../../shared/values.js';
import type { Fields } from '../files/fields.js';
import type { System } from '../system.js';
import { sizeForMotion } from './appearance.js';
import { externalForcesOf } from './external-forces.js';
import { curveIn } from './min-max-curve.js';
import { noiseVelocityOf } from './noise.js';

const GRAVITY = 9.81;
const XYZ = ['x', 'y', 'z'];

const isNothing = (vector: readonly Value[]): boolean => vector.every((part) => part === 0);
const isPlain = (vector: readonly Value[]): vector is number[] =>
  vector.every((part) => typeof part === 'number');

function gravityOf(system: System): Force[] {
  const modifier = curveIn(system.main, 'gravityModifier');
  if (modifier.isZero) return [];
  // Its curve runs over the system's duration, and acts on all particles at once.
  const share = `${system.link ? 'age' : 'time'} / ${tidy(system.duration)}`;
  const down = modifier.value(-GRAVITY * system.speed ** 2, () =>
    system.isLooping ? `fract(${share})` : share,
  );
  return [{ type: 'gravity', value: system.frame.world([0, down, 0]) }];
}

function orbitsOf(module: Fields, { frame, speed }: System): Force[] {
  const vector = (prefix: string, factor: number): Value[] =>
    frame.local(['X', 'Y', 'Z'].map((axis) => curveIn(module, prefix + axis).value(factor)));
  // A mirror reverses the sense of a turn.
  const [spin, offset] = [vector('orbital', -DEGREES * speed), vector('orbitalOffset', 1)];
  const center = isNothing(offset) ? undefined : offset;

  const orbits: Force[] = spin.flatMap((value, i) =>
    value === 0 ? [] : { type: 'orbit', value, axis: AXES[i], center },
  );
  if (orbits.length > 1 && isPlain(spin)) {
    const value = Math.hypot(...spin);
    orbits.splice(0, 3, { type: 'orbit', value, axis: spin.map((part) => part / value), center });
  }
  const radial = curveIn(module, 'radial').value(speed);
  if (radial === 0) return orbits;
  const middle = frame.local(
    ['X', 'Y', 'Z'].map((axis) => tidy(curveIn(module, `orbitalOffset${axis}`).mean)),
  );
  const away = center ? `normalize(position - vec3(${middle.join(', ')}))` : 'normalize(position)';
  return [...orbits, { type: 'velocity', value: product(radial, away), space: 'local' }];
}

function velocityOf(module: Fields, system: System): Force[] {
  const { frame, speed } = system;
  const linear = XYZ.map((axis) => curveIn(module, axis).value(speed));
  const space = module.flag('inWorldSpace') ? 'world' : 'local';
  const forces: Force[] = isNothing(linear) ? [] : [{ type: 'velocity', value: frame[space](linear), space }];
  forces.push(...orbitsOf(module, system));
  const modifier = curveIn(module, 'speedModifier', 1);
  if (modifier.least < -0.01) module.lose('speedModifier', 'approximated', 'below 0 it stops a particle');
  const value = modifier.most > 0 ? modifier.value() : 0;
  const isBelow = !modifier.isCurve && modifier.least < 0;
  if (value !== 1)
    forces.push({ type: 'speedOverLife', value: isBelow ? Math.max(0, modifier.mean) : value });
  return forces;
}

function forceOf(module: Fields, { frame, speed }: System): Force[] {
  const parts = XYZ.map((axis) => {
    const curve = curveIn(module, axis);
    if (!module.flag('randomizePerFrame')) return curve.value(speed ** 2);
    // Noise this quick scatters particles as far as a new draw in each frame does.
    const spread = curve.isCurve ? 0 : tidy(((curve.most - curve.least) / 2) * speed ** 2);
    return sum(curve.middle(speed ** 2), spread && `${spread} * noise(vec2(20 * age, random(0, 100)))`);
  });
  if (isNothing(parts)) return [];
  const isWorld = module.flag('inWorldSpace');
  return [
    isWorld
      ? { type: 'gravity', value: frame.world(parts) }
      : { type: 'acceleration', value: frame.local(parts) },
  ];
}

function limitOf(module: Fields, system: System): Force[] {
  const { frame, speed } = system;
  const forces: Force[] = [];
  // Unity takes this share of the excess in each 1/30 s.
  const dampen = 1 - (1 - clamp01(module.number('dampen'))) ** (speed / 2);
  const limit = (key: string): Value => {
    const curve = curveIn(module, key, 1);
    return curve.isCurve || curve.least >= 0 ? curve.value(speed) : Math.abs(curve.mean) * speed;
  };
  if (dampen > 0) {
    const isSeparate = module.flag('separateAxis');
    const order = frame.local([1, 2, 3]).map((axis) => XYZ[Math.abs(axis as number) - 1]);
    const value = isSeparate ? order.map(limit) : limit('magnitude');
    if (isSeparate && module.flag('inWorldSpace') && frame.direction([0, 1, 0])[1] < 0.999)
      module.lose('inWorldSpace', 'approximated', "the limits are along the system's own axes");
    const inWorld = isSeparate && module.flag('inWorldSpace') ? XYZ.map(limit) : value;
    forces.push({ type: 'speedLimit', value: inWorld, dampen: dampen < 1 ? dampen : undefined });
  }
  const drag = curveIn(module, 'drag');
  if (drag.most <= 0) return forces;
  const size = module.flag('multiplyDragByParticleSize', true) ? sizeForMotion(system) : undefined;
  const area = size === undefined ? 1 : product(Math.PI / 4, size, size);
  const slowing: Force = module.flag('multiplyDragByParticleVelocity', true)
    ? { type: 'drag', value: product(drag.value(), area, 'length(velocity)') }
    : { type: 'damping', value: product(drag.value(speed ** 2), area) };
  return [...forces, slowing];
}

const MODULES: Readonly<Record<string, (module: Fields, system: System) => Force[]>> = {
  VelocityModule: velocityOf,
  ForceModule: forceOf,
  ClampVelocityModule: limitOf,
  NoiseModule: noiseVelocityOf,
  ExternalForcesModule: externalForcesOf,
};

export function forcesOf(system: System): Force[] {
  const forces = Object.entries(MODULES).flatMap(([name, convert]) => {
    const module = system.fields.module(name);
    return module ? convert(module, system) : [];
  });
  return [...gravityOf(system), ...forces];
}

/** The share of the instance's velocity, or of its parent's, that a particle starts with. */
export function inheritedVelocityOf(system: System): Value | undefined {
  const module = system.fields.module('InheritVelocityModule');
  if (system.isLocal) return undefined;
  // Before Unity 5.3 it was a number of the main module.
  if (!module) return system.main.number('inheritVelocity') || undefined;
  const share = curveIn(module, 'm_Curve');
  if (share.isZero) return undefined;
  if (module.flag('m_Mode'))
    module.lose('m_Mode', 'approximated', 'a particle takes the velocity only at birth');
  if (share.isCurve) module.lose('m_Curve', 'approximated', 'the mean of its curve is used');
  return share.isCurve ? share.mean : share.value();
}

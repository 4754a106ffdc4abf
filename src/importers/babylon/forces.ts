import type { Value } from '../../compiler/modules/values/schema.js';
import { clamp01 } from '../../math/clamp.js';
import { decompose } from '../shared/transform.js';
import type { Force } from '../shared/types.js';
import { along, matrixOf, UNTURNED, type Axes } from './axes.js';
import { extentOf, overLife, readFactors, type Factors } from './gradients.js';
import { noiseOf } from './noise.js';
import type { Placement } from './placement.js';
import type { System } from './system.js';
import { isZero, plus, product, textOf, times, type Vector } from './terms.js';

/** In each frame that finds a particle over the limit, Babylon multiplies its whole velocity by the damping. */
function limitOf(system: System, axes: Axes): Force[] {
  // A local system measures speed in its emitter's units.
  const { scale } = decompose(matrixOf(axes));
  const unit = Math.cbrt(Math.abs(scale[0] * scale[1] * scale[2]));
  const gradient = system.get('limitVelocityGradients');
  const keys = readFactors(gradient, system.pace * unit);
  const damping = system.get('limitVelocityDamping');
  const keep = clamp01(damping.number(0.4));
  if (keys.length > 0 && keep !== damping.number(0.4))
    damping.lose('approximated', 'it is held between 0 and 1');
  if (keys.length === 0 || keep === 1) return [];
  if (scale.some((x) => Math.abs(Math.abs(x) - unit) > 0.01 * unit))
    gradient.lose('approximated', 'the limit is the same in all directions, though the emitter is stretched');
  const limits = keys.map(({ at, ends: [a, b] }) => ({
    at,
    ends: [Math.max(0, a), Math.max(0, b)] as const,
  }));
  return [{ type: 'speedLimit', value: overLife(limits, system), keep }];
}

/** Both gradients scale a particle's step, and leave its velocity as it is. */
function paceOf(system: System): Force[] {
  const drags = readFactors(system.get('dragGradients'));
  const gradients: Factors[] = [
    readFactors(system.get('velocityGradients')),
    drags.map(({ at, ends: [a, b] }) => ({ at, ends: [1 - a, 1 - b] as const })),
  ].filter(({ length }) => length);
  const factor = product(...gradients.map((keys) => overLife(keys, system)));
  if (factor === 1) return [];
  if (gradients.every((keys) => extentOf(keys)[0] >= 0)) return [{ type: 'speedOverLife', value: factor }];
  const extra: Value = { multiply: ['velocity', { add: [factor, -1] }] };
  return [{ type: 'velocity', value: extra }];
}

function pullsOf(system: System, { shift }: Placement): Vector[] {
  return system
    .get('attractors')
    .items()
    .flatMap((attractor) => {
      const strength = attractor.get('strength').number(0) * system.pace ** 2;
      const center = textOf(plus(system.vector(attractor.get('position')), shift));
      const pull = times(strength, `normalize(${center} - position)`);
      return strength ? `${textOf(pull)} / (1 + pow(distance(${center}, position), 2))` : [];
    });
}

export function forcesOf(system: System, placement: Placement): Force[] {
  // A local system keeps its velocities in the emitter's axes, and adds every force to them there.
  const axes = placement.isLocal ? placement.axes : UNTURNED;
  const gravity = along(axes, times(system.vector(system.get('gravity')), system.pace ** 2) as Vector);
  const pushes = [noiseOf(system) ?? [0, 0, 0], ...pullsOf(system, placement)].filter(
    (push) => !isZero(push),
  );
  return [
    ...(isZero(gravity)
      ? []
      : [{ type: placement.isLocal ? 'acceleration' : 'gravity', value: gravity } as const]),
    ...pushes.map((push) => ({ type: 'acceleration', value: along(axes, push) }) as const),
    ...limitOf(system, axes),
    ...paceOf(system),
  ];
}

// How a flat particle spins, and how a parent's turn passes to its sub-emitters.
import type { Value } from '../../compiler/modules/values/schema.js';
import { DEGREES } from '../../math/matrix.js';
import { sum } from '../shared/values.js';
import { bySpeed } from './by-speed.js';
import type { Draft, Turn } from './draft.js';
import type { Link } from './family.js';
import type { Reader } from '../shared/reader.js';
import { isConstant, readGenerator, valueOf } from './generators.js';
import { noiseTurnOf } from './noise.js';
import { startValueOf } from './spawn.js';
import { behaviorsOf } from './system.js';
import { type Attributes, product } from './terms.js';

export const isRotationIn3d = (field: Reader): boolean =>
  typeof field.data === 'object' && ['AxisAngle', 'Euler', 'RandomQuat'].includes(field.get('type').text(''));

/** What a rate of turn adds up to. */
export const turnedAt = (rate: Value): Value =>
  typeof rate === 'object' ? { integral: rate } : product(rate, 'age');

/** In degrees. A mesh has an orientation instead, and a trail has neither. */
export function rotationOf(draft: Draft): Value {
  const { system } = draft;
  const start = system.field.get('startRotation');
  const spins = behaviorsOf(system, 'RotationOverLife', 'RotationBySpeed');
  // Files from before three.quarks 0.12 carry it.
  for (const behavior of behaviorsOf(system, 'RotationOverLife', 'RotationBySpeed', 'Rotation3DOverLife'))
    behavior.get('dynamic').ignore();
  const isFlat = system.mode !== 'mesh' && system.mode !== 'trail';
  for (const unused of isFlat ? [] : spins) unused.ignore();
  if (system.mode !== 'mesh') for (const unused of behaviorsOf(system, 'Rotation3DOverLife')) unused.ignore();
  if (system.mode === 'trail' || (isFlat && isRotationIn3d(start))) start.ignore();
  if (!isFlat) return 0;

  const rates = spins.map((behavior) => {
    const rate = readGenerator(behavior.get('angularVelocity'));
    const isBySpeed = behavior.get('type').text() === 'RotationBySpeed';
    return turnedAt(isBySpeed ? bySpeed(draft, behavior, rate, DEGREES) : valueOf(rate, draft.life, DEGREES));
  });
  const first = isRotationIn3d(start) ? 0 : fixed(draft, 'startAngle', start, DEGREES);
  return sum(first, ...rates, ...noiseTurnOf(draft));
}

/** A start value for a key that is read when drawn, which must not see the clock go on. */
export function fixed(draft: Draft, name: string, field: Reader, factor: number): Value {
  const generator = readGenerator(field, 0);
  const value = startValueOf(draft, generator, factor);
  return generator.pieces ? draft.attributes.term(name, value) : value;
}

export function turnOfParent(
  { followsVelocity, field }: Link,
  parent: Draft,
  own: Attributes,
): Turn | undefined {
  const { system } = parent;
  if (followsVelocity)
    return (v) => {
      const z = own.once(
        'forward',
        'length(parent.velocity) > 0 ? normalize(parent.velocity) : vec3(0, 0, 1)',
      );
      const x = own.once(
        'right',
        `length(${z}.xy) > 0.0001 ? normalize(vec3(-${z}.y, ${z}.x, 0)) : vec3(1, 0, 0)`,
      );
      return `(${x} * (${v}).x + cross(${z}, ${x}) * (${v}).y + ${z} * (${v}).z)`;
    };
  if (system.mode === 'mesh')
    return (v) => {
      field.lose('approximated', "the sub-emitter does not turn with its parent's mesh");
      return v;
    };
  const start = system.field.get('startRotation');
  const isStill = isRotationIn3d(start) || isConstant(readGenerator(start, 0), 0);
  if (isStill && !behaviorsOf(system, 'RotationOverLife', 'RotationBySpeed').length) return undefined;
  return (v) => {
    const roll = own.once('roll', 'parent.rotation * PI / 180');
    return `vec3(cos(${roll}) * (${v}).xy + sin(${roll}) * vec2(-(${v}).y, (${v}).x), (${v}).z)`;
  };
}

// How a mesh particle lies: its start rotation, and after that its spin about an axis of its own.
import type { Value } from '../../compiler/modules/values/schema.js';
import { DEGREES } from '../../math/matrix.js';
import { AXES } from '../../math/vector.js';
import { sum } from '../shared/values.js';
import { type Draft, launchOf, type Turn } from './draft.js';
import type { Reader } from '../shared/reader.js';
import { constant, isConstant, meanOf, readGenerator, valueOf } from './generators.js';
import { fixed, isRotationIn3d, turnedAt } from './rotation.js';
import type { Start } from './shapes.js';
import { behaviorsOf } from './system.js';
import { call, plus, type Scalar, textOf, times, vec3 } from './terms.js';

export interface Orientation {
  orientation?: Value;
  normal?: Value;
  heading?: Value;
  tumble?: number;
  /** The emitter's key, where the others are those of `draw`. */
  rotation?: Value;
}

/** In degrees, about a unit vector. */
interface Step {
  readonly axis: readonly Scalar[];
  readonly angle: Value;
}

const ORDERS = ['XYZ', 'XZY', 'YXZ', 'YZX', 'ZXY', 'ZYX'];

/** A unit vector, and the sign that the angle takes so that a main axis is positive. */
function readAxis(field: Reader): [number[], number] {
  const axis = [...'xyz'].map((name) => field.get(name).number());
  const sign = Math.sign(axis.find(Boolean) ?? 0);
  return [sign ? axis.map((x) => (sign * x) / Math.hypot(...axis) || 0) : AXES[2], sign];
}

function readOrder(field: Reader): number[] {
  const order = field.get('eulerOrder').text('XYZ');
  if (!ORDERS.includes(order)) field.get('eulerOrder').refuse(`expected one of ${ORDERS.join(', ')}`);
  return [...order].map((name) => 'XYZ'.indexOf(name));
}

function readStart(draft: Draft, field: Reader): Step[] | 'random' {
  if (!isRotationIn3d(field)) return [{ axis: AXES[2], angle: fixed(draft, 'startAngle', field, DEGREES) }];
  const type = field.get('type').text();
  if (type === 'RandomQuat') return 'random';
  if (type === 'Euler')
    return readOrder(field).map((i) => ({
      axis: AXES[i],
      angle: fixed(draft, 'startAngle', field.get(`angle${'XYZ'[i]}`), DEGREES),
    }));
  const [axis, sign] = readAxis(field.get('axis'));
  return [{ axis, angle: fixed(draft, 'startAngle', field.get('angle'), sign * DEGREES) }];
}

/** Euler angles of a frame are small, so together they are one turn about their vector. */
function readSpin({ attributes, life }: Draft, field: Reader): Step | 'random' {
  const type = field.get('type').text();
  if (type === 'AxisAngle') {
    const [axis, sign] = readAxis(field.get('axis'));
    return { axis, angle: turnedAt(valueOf(readGenerator(field.get('angle')), life, sign * DEGREES)) };
  }
  if (type !== 'Euler') {
    field.lose('approximated', 'it tumbles fast, where three.quarks jumps by a random turn in each frame');
    return 'random';
  }
  readOrder(field);
  const rates = [...'XYZ'].map((name) => readGenerator(field.get(`angle${name}`)));
  const moving = rates.filter((rate) => !isConstant(rate, 0));
  if (moving.length < 2) {
    const i = Math.max(rates.indexOf(moving[0]), 0);
    return { axis: AXES[i], angle: turnedAt(valueOf(rates[i], life, DEGREES)) };
  }
  if (moving.some(({ pieces }) => pieces))
    field.lose('approximated', 'curves about several axes keep to their means');
  const spin = attributes.add(
    'spin',
    rates.map((rate) => valueOf(rate.pieces ? constant(meanOf(rate)) : rate, life, DEGREES)),
  );
  const axis = attributes.add('spinAxis', `normalize(${spin})`);
  return { axis: [...'xyz'].map((name) => `${axis}.${name}`), angle: `length(${spin}) * age` };
}

/** Steps that go about x, y and z, in that order. */
function asEuler(steps: readonly Step[]): Value[] | undefined {
  const angles: Value[] = [0, 0, 0];
  let last = 0;
  for (const { axis, angle } of steps) {
    const i = axis.indexOf(1);
    if (i < last) return undefined;
    angles[(last = i)] = sum(angles[i], angle);
  }
  return angles;
}

function turnBy({ attributes }: Draft, steps: readonly Step[]): Turn {
  const turns = steps.map(({ axis, angle }): Turn => {
    const [k, radians] = [vec3(axis), times(attributes.term('lean', angle), 1 / DEGREES)];
    const [sine, cosine] = [call('sin', radians), call('cos', radians)];
    return (v) => {
      const along = `${k} * dot(${k}, ${v})`;
      const turned = plus(along, times(cosine, `(${v} - ${along})`), times(sine, `cross(${k}, ${v})`));
      return attributes.add('turned', turned);
    };
  });
  return (vector) => turns.reduceRight((v, turn) => turn(v), vector);
}

/** With +z along `normal`, and the top as near to `up` as it can be. */
function aimedAt({ attributes }: Draft, normal: string, up: string): Turn {
  return (v) => {
    const z = attributes.once('face', `normalize(${normal})`);
    const x = attributes.once('across', `normalize(cross(${up}, ${z}))`);
    return `(${x} * (${v}).x + cross(${z}, ${x}) * (${v}).y + ${z} * (${v}).z)`;
  };
}

export function orientationOf(draft: Draft, { aims }: Start): Orientation {
  const { system, attributes } = draft;
  const behaviors = behaviorsOf(system, 'Rotation3DOverLife');
  for (const extra of behaviors.slice(1)) extra.lose('dropped', 'only the first spin of a mesh is kept');
  const read = behaviors.length ? readSpin(draft, behaviors[0].get('angularVelocity')) : undefined;
  if (read === 'random') {
    system.field.get('startRotation').ignore();
    return { tumble: 3600 };
  }
  const spins = read?.angle ? [read] : [];
  const start = readStart(draft, system.field.get('startRotation'));
  const steps = start === 'random' ? [] : start.filter(({ angle }) => angle);
  const euler = (angles?: Value[]): Orientation => (angles?.some(Boolean) ? { orientation: angles } : {});

  let [normal, up]: (string | undefined)[] = [];
  if (start === 'random') [normal, up] = [attributes.anyDirection('facing'), attributes.anyDirection('top')];
  else if (!steps.length && aims && !isConstant(system.speed, 0))
    normal = times(aims === 'position' && system.speed.high < 0 ? 1 : -1, launchOf(draft)) as string;
  else if (!steps.length && aims === 'position')
    normal = attributes.add('inwards', draft.parent ? 'parent.position - position' : '-position');
  const outer = start === 'random' ? undefined : draft.turn;
  const whole = asEuler([...steps, ...spins]);
  if (whole && !outer) return { normal, heading: up, ...euler(whole) };

  const inner = normal ? aimedAt(draft, normal, up ?? 'vec3(0, 1, 0)') : turnBy(draft, steps);
  const place = (name: string, v: string): string => attributes.add(name, outer ? outer(inner(v)) : inner(v));
  const aim = (z: string, y: string): Orientation => ({
    normal: place('front', z),
    heading: place('crown', y),
  });
  const spin = asEuler(spins);
  if (spin) return { ...aim('vec3(0, 0, 1)', 'vec3(0, 1, 0)'), ...euler(spin) };

  // The spin's axis is brought to z, where `rotation` turns, and is then aimed where it belongs.
  const [{ axis, angle }] = spins;
  const [x, y, z] = axis.map(textOf);
  const bearing = attributes.add('spinBearing', `atan2(${y}, ${x})`);
  return {
    ...aim(vec3(axis), `vec3(-sin(${bearing}), cos(${bearing}), 0)`),
    orientation: `vec3(0, atan2(length(vec2(${x}, ${y})), ${z}), ${bearing}) * -180 / PI`,
    rotation: angle,
  };
}

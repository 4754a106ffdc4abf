import { imageOf } from '../../schema/emitter.js';
import type { FromFile } from '../../schema/from.js';
import { iand, ixor, min, toFloat } from '../../ir/builder.js';
import { Stage, type F32, type U32 } from '../../ir/graph.js';
import type { Motion } from '../../ir/library/arc.js';
import { randomKey, scramble, uniform } from '../../ir/library/random.js';
import { plus, times, type Vector } from '../../ir/library/vector.js';
import { Mistake, quote } from '../../../messages/wording.js';
import { hashText } from '../../../math/hash.js';
import { Keys, within, type ParticleScope } from '../../modules/keys.js';
import { shapes } from '../../modules/registries.js';
import type { Start } from '../../modules/shapes/shape.js';
import { timeAt, type Instant } from '../clock.js';
import { createScope, silentMistake, type Context } from '../context.js';
import { carriedFromWorld, type Frame } from '../frame.js';
import { presentOf, Words, type Present } from '../inputs.js';
import { UNIFORMS } from '../../../plan/layout.js';
import { checkName } from '../names.js';
import { withBoundedPowers } from './lifetime.js';
import type { SpawnContext } from './spawn-context.js';

/** The values that are fixed when a particle is born. Its motion is in the effect's frame. */
export interface Birth extends Motion {
  readonly index: U32;
  readonly stroke: U32;
  readonly weight: F32;
  readonly instant: Instant;
  readonly lifetime: F32;
  /** The effect's frame for this particle: that of its birth, or for a local one the present one. */
  readonly frame: Frame;
  /** What later expressions see of the birth: `index`, the attributes and the parent. */
  readonly names: ReadonlyMap<string, () => Vector>;
  /** Its point on the shape of `arrive`. */
  readonly goal: Vector;
  /** The colour that a shape gave it. */
  readonly tint: Vector;
  readonly random: ParticleScope['random'];
}

const MAX_FORWARD_USES = 16;

const isZeroAtBirth = (name: string): boolean => name === 'age' || name === 'life';

/** Lets birth values use each other in any order, and refuses a cycle. `waiting` holds those that are being worked out. */
function createResolver(waiting: string[]): <T>(name: string, work: () => T) => () => T {
  return <T>(name: string, work: () => T) => {
    let result: { value: T } | undefined;
    return () => {
      if (result) return result.value;
      if (waiting.includes(name)) {
        const cycle = [...waiting.slice(waiting.indexOf(name)), name].map(quote).join(' needs ');
        throw new Mistake(`these depend on each other: ${cycle}`);
      }
      if (waiting.length > MAX_FORWARD_USES) {
        throw new Mistake(
          `more than ${MAX_FORWARD_USES} values each wait for a later one; put ${quote(name)} earlier`,
        );
      }
      waiting.push(name);
      try {
        return (result = { value: work() }).value;
      } finally {
        waiting.pop();
      }
    };
  };
}

export function emitterKeyOf(name: string, seed: U32): U32 {
  return scramble(ixor(seed, hashText(name.normalize())));
}

export function lowerBirth(context: Context, present: Present, spawn: SpawnContext): Birth {
  const { graph, file, place } = context;
  const { index, instant, paramWords, paramOffset } = spawn;
  const uniforms = new Words(graph, 'uniforms', Stage.birth);
  const emitterKey = emitterKeyOf(context.name, uniforms.integer(UNIFORMS.seed));
  const random: ParticleScope['random'] = (per, stream) =>
    uniform(randomKey(emitterKey, per === 'particle' ? spawn.key : (spawn[per] ?? 0)), hashText(stream));

  const names = new Map<string, () => Vector>();
  const waiting: string[] = [];
  const plainScope = createScope(context, {
    names,
    offers: (name) => !isZeroAtBirth(name) && !waiting.includes(name),
    spawn,
    random,
    paramWords,
    paramOffset,
    progress() {
      throw new Mistake(
        'a curve runs over a particle\'s life, but this is worked out once, at birth; give it an "over"',
      );
    },
  });
  const scope: ParticleScope = {
    ...plainScope,
    warningFor: (name) =>
      isZeroAtBirth(name)
        ? `${quote(name)} is always 0 here, since this is worked out once, at birth`
        : undefined,
  };
  // In the keys that add to the position and the velocity, those names mean the value so far.
  const keysWith = (name?: string, soFar?: () => Vector): Keys<typeof file> =>
    new Keys(file, place, {
      ...scope,
      lookUp: (used) => (used === name && soFar ? soFar() : scope.lookUp(used, name ? [name] : [])),
    });

  const once = createResolver(waiting);
  const startOn = (owner: Pick<typeof file, 'shape'> = {}, ...path: string[]): Start =>
    shapes.lower(owner.shape ?? { type: 'point' }, within(place, ...path, 'shape'), scope, {
      burstSize: spawn.burstSize,
      serial: spawn.serial,
      image: context.images.take(imageOf(owner), 'pixels'),
    });
  const start = once('shape', () => startOn(file));
  const placed = (): Vector => plus(spawn.center, start().point);
  const position = once('position', () => plus(placed(), keysWith('position', placed).vector('position')));
  const thrown = once('speed', () => {
    const share = new Keys<Partial<FromFile>>(file.from ?? {}, within(place, 'from'), scope).number(
      'inheritVelocity',
    );
    const atBirth = presentOf(graph, Stage.birth, context.pose);
    const ownMotion = carriedFromWorld(file.space === 'local' ? atBirth.frame : spawn.frame, atBirth.motion);
    const carried = plus(
      times(spawn.parentVelocity, share),
      times(ownMotion, keysWith().number('inheritVelocity')),
    );
    return plus(times(start().direction, keysWith().number('speed')), carried);
  });
  const velocity = once('velocity', () => plus(thrown(), keysWith('velocity', thrown).vector('velocity')));
  const lifetime = once('lifetime', () => {
    const wanted = keysWith().number('lifetime', 1);
    return file.maxLifetime === undefined
      ? withBoundedPowers(wanted, context.params)
      : min(wanted, file.maxLifetime);
  });

  const lasting = new Map(spawn.names).set('index', () => [toFloat(iand(index, 0xffffff))]);
  const attributes = new Keys(file.attributes ?? {}, within(place, 'attributes'), scope);
  const attributeValues = Object.keys(attributes.config).map((name) => {
    checkName([...attributes.place.path, name], context.report, context.params.has(name));
    const value = once(name, () => attributes.any(name));
    lasting.set(name, () => {
      const vector = value();
      if (!vector) throw silentMistake();
      return vector;
    });
    return value;
  });
  for (const [name, value] of lasting) names.set(name, value);
  names
    .set('position', position)
    .set('velocity', velocity)
    .set('lifetime', () => [lifetime()])
    .set('age', () => [0])
    .set('life', () => [0])
    .set('time', () => [timeAt(instant, uniforms.integer(UNIFORMS.hour))]);
  // Even an attribute that nothing uses has its mistakes reported.
  for (const value of attributeValues) value();

  const motion = spawn.launch({ position: position(), velocity: velocity() });
  const frame = file.space === 'local' ? present.frame : spawn.frame;
  const goal = startOn(file.arrive, 'arrive');
  return {
    ...motion,
    index,
    stroke: spawn.stroke,
    weight: spawn.weight,
    instant,
    lifetime: lifetime(),
    frame,
    goal: goal.point,
    tint: goal.color ?? start().color ?? [1, 1, 1, 1],
    names: lasting,
    random,
  };
}

import type { FromFile } from '../../effect/from-schema.js';
import {
  add,
  atMost,
  div,
  floor,
  iadd,
  imul,
  isub,
  less,
  mul,
  select,
  sub,
  toFloat,
} from '../../ir/builder.js';
import { Stage, type F32, type U32 } from '../../ir/graph.js';
import type { Motion } from '../../ir/library/arc.js';
import { clamp, toInteger } from '../../ir/library/scalar.js';
import type { Vector } from '../../ir/library/vector.js';
import { TICK } from '../../math/time.js';
import { timeOfHour } from '../clock.js';
import type { Context } from '../context.js';
import type { Lowered } from '../emitter.js';
import { motionFromWorld, motionToWorld, type Frame } from '../frame.js';
import { presentOf, Words } from '../inputs.js';
import { ROW } from '../layout.js';
import { lowerAppearance } from '../look.js';
import type { BroodPlan } from '../plan.js';
import { float, type Outputs } from '../record.js';
import type { Seed } from '../seed.js';
import { ageAtTick, lowerBroods } from './brood.js';
import { Inheritance } from './inheritance.js';

export interface Lineage {
  readonly seed: Seed;
  readonly inheritance: Inheritance;
  readonly broods: readonly BroodPlan[];
  /** How many child indices a parent owns. */
  readonly stride: number;
  readonly parentIndex: U32;
  /** In the parent's graph: `passed` and `size` of each brood. */
  readonly due: Outputs;
}

/** What expressions of a child see as `parent.…`, in the parent's graph. */
function namesOfParent(parent: Lowered, motion: Motion, age: F32, offset: F32): Map<string, () => Vector> {
  const { flight, present, context } = parent;
  // A carrier only stands in for the parent that it was born from.
  if (context.isCarrier)
    return new Map([...flight.birth.names].filter(([name]) => name.startsWith('parent.')));
  const time = timeOfHour({ tick: present.now.tick, offset }, present.hourStart);
  const appearance = (): ReturnType<typeof lowerAppearance> =>
    lowerAppearance(context, present, flight.birth, { ...motion, age, time });
  const own = [...flight.birth.names].filter(([name]) => !name.startsWith('parent.'));
  const values: [string, () => Vector][] = [
    ...own,
    ['age', () => [age]],
    ['lifetime', () => [flight.birth.lifetime]],
    ['life', () => [div(age, flight.birth.lifetime)]],
    ['size', () => appearance().size],
    ['rotation', () => [appearance().rotation]],
    ['color', () => appearance().color],
  ];
  return new Map(values.map(([name, value]) => [`parent.${name}`, value]));
}

/**
 * Ties a child to its parent. A parent owns a fixed run of child indices, and a child works its birth out
 * from the parent's record and its ordinal alone. That takes no atomics, so it runs on WebGL2 as it is.
 */
export function lowerLineage(parent: Lowered, child: Context, from: FromFile): Lineage {
  const { flight, present } = parent;
  const lowered = lowerBroods(parent, child, from).filter(({ width, rounds }) => width * rounds > 0);
  let stride = 0;
  const broods = lowered.map(({ width, rounds, countsExcess }) => ({
    base: (stride += width * rounds) - width * rounds,
    width,
    rounds,
    countsExcess,
  }));

  const ordinal = new Words(parent.context.graph, 'argument', Stage.particle).integer(0);
  const number = toFloat(ordinal);
  let age: F32 = 0;
  let place: F32 = 0;
  let burstSize: F32 = 0;
  for (const [i, { base, width }] of broods.entries()) {
    const round = width === 1 ? sub(number, base) : floor(div(add(sub(number, base), 0.5), width));
    const isThis = i === 0 ? 1 : atMost(base, number);
    burstSize = select(isThis, lowered[i].countsExcess ? 0 : lowered[i].size, burstSize);
    age = select(isThis, lowered[i].ageAt(round), age);
    place = select(isThis, width === 1 ? 0 : sub(sub(number, base), mul(round, width)), place);
  }
  const index = iadd(imul(flight.birth.index, stride >>> 0), ordinal);
  const impacts = from.on === 'collision' ? flight.impacts : undefined;
  const offset = impacts?.offset ?? clamp(sub(age, ageAtTick(parent, present.now)), 0, TICK);
  const motion = impacts?.motion ?? flight.at(age, offset).local;

  const inheritance = new Inheritance(child.graph, child.params);
  const takeMotion = ({ position, velocity }: Motion): Motion => ({
    position: inheritance.takeAll(position),
    velocity: inheritance.takeAll(velocity),
  });
  const { origin, rotation, scale } =
    parent.context.file.space === 'local' ? present.frameAt(offset) : flight.birth.frame;
  const frame: Frame = {
    origin: inheritance.takeAll(origin),
    rotation: inheritance.takeAll(rotation),
    scale: inheritance.take(scale),
  };
  const atBirth = presentOf(child.graph, Stage.birth);
  // A world-space child keeps its parent's frame. A local one lives in the instance's present frame.
  const changesFrame = child.file.space === 'local' && parent.context.file.space !== 'local';
  const inChildFrame = (seen: Motion): Motion =>
    changesFrame
      ? motionFromWorld(atBirth.frameAt(inheritance.take(offset)), motionToWorld(frame, takeMotion(seen)))
      : takeMotion(seen);
  const start = inChildFrame(motion);

  const parentNames = namesOfParent(parent, motion, age, offset);
  const eventMotion = (key: keyof Motion): Vector => parentNames.get(`parent.${key}`)?.() ?? motion[key];
  const event = inChildFrame({ position: eventMotion('position'), velocity: eventMotion('velocity') });
  const names = new Map<string, () => Vector>();
  for (const [name, value] of parentNames) names.set(name, () => inheritance.takeAll(value()));
  names.set('parent.position', () => event.position).set('parent.velocity', () => event.velocity);

  return {
    inheritance,
    broods,
    stride,
    parentIndex: inheritance.take(flight.birth.index),
    due: Object.fromEntries(
      lowered.flatMap(({ passed, size }, i) => [
        [`passed${i}`, float(passed)],
        [`size${i}`, float(size)],
      ]),
    ),
    seed: {
      index: inheritance.take(index),
      burst: inheritance.take(place === 0 ? index : isub(index, toInteger(place))),
      burstSize: inheritance.take(burstSize),
      serial: inheritance.take(select(less(0, burstSize), place, number)),
      instant: { tick: atBirth.now.tick, offset: inheritance.take(offset) },
      frame,
      center: start.position,
      carrying: event.velocity,
      paramWords: atBirth.row,
      paramSlot: ROW.params,
      names,
      launch: (own) => own,
    },
  };
}

import { isDrawnAs } from '../../schema/draw.js';
import type { FromFile } from '../../schema/from.js';
import { quotient, iadd, iselect, less, min, mul, select, sub, toBits } from '../../ir/builder.js';
import { Stage, type F32 } from '../../ir/graph.js';
import type { Motion } from '../../ir/library/arc.js';
import { clamp } from '../../ir/library/scalar.js';
import { minus, plus, type Vector } from '../../ir/library/vector.js';
import { TICK } from '../../../math/time.js';
import { timeAt } from '../clock.js';
import type { Context } from '../context.js';
import { motionFromWorld, motionToWorld, posed, vectorFromWorld, type Frame } from '../frame.js';
import { poseBetween } from '../pose.js';
import { presentOf } from '../inputs.js';
import { UNIFORMS } from '../../../plan/layout.js';
import { lowerColorAndSize } from '../draw/appearance.js';
import { float } from '../../record.js';
import {
  ageAtTick,
  isLeftBehind,
  lowerSpawnSources,
  cyclicScheduleOf,
  type SpawnSource,
} from './spawn-source.js';
import { needsCyclicSchedule } from '../spawn/schedule.js';
import { highWordOf } from './index-words.js';
import { lowerChildIndex } from './child-index.js';
import { Inheritance } from './inheritance.js';
import type { SubEmitterLink, Lowered } from '../lowered.js';

/** What expressions of a child see as `parent.…`, in the parent's graph. */
function namesOfParent(parent: Lowered, motion: Motion, age: F32, offset: F32): Map<string, () => Vector> {
  const { motionModel, present, context } = parent;
  // An event proxy passes on the values of the particle that had the event.
  if (context.isEventProxy)
    return new Map([...motionModel.birth.names].filter(([name]) => name.startsWith('parent.')));
  const time = timeAt({ tick: present.now.tick, offset }, present.hour);
  const appearance = (): ReturnType<typeof lowerColorAndSize> =>
    lowerColorAndSize(context, present, motionModel.birth, { ...motion, age, time });
  const own = [...motionModel.birth.names].filter(([name]) => !name.startsWith('parent.'));
  const values: [string, () => Vector][] = [
    ...own,
    ['age', () => [age]],
    ['lifetime', () => [motionModel.birth.lifetime]],
    ['life', () => [quotient(age, motionModel.birth.lifetime)]],
    ['size', () => appearance().size],
    ['rotation', () => [appearance().rotation]],
    ['color', () => appearance().color],
  ];
  return new Map(values.map(([name, value]) => [`parent.${name}`, value]));
}

/**
 * Links a sub-emitter to its parent. Each parent particle reserves a block of indices for its children, so they need
 * no shared counter: a child computes its birth from its parent's record and its own ordinal. That takes no atomics,
 * so it also runs on WebGL2.
 */
export function lowerSubEmitterLink(parent: Lowered, child: Context, from: FromFile): SubEmitterLink {
  const { motionModel, present } = parent;
  const lowered = lowerSpawnSources(parent, child, from).filter(({ width, rounds }) => width * rounds > 0);
  let stride = 0;
  const spawnSources = lowered.map(({ width, rounds, countsExcess, unbounded }) => ({
    base: (stride += width * rounds) - width * rounds,
    width,
    rounds,
    countsExcess,
    unbounded,
  }));
  const blockShift = 32 - Math.clz32(stride - 1);

  const index = lowerChildIndex(parent, spawnSources, stride, blockShift);
  const pick = (valueOf: (spawnSource: SpawnSource, round: F32) => F32): F32 =>
    index.spawnSources.reduce<F32>(
      (earlier, { isReached, round }, i) => select(isReached, valueOf(lowered[i], round), earlier),
      0,
    );
  const burstSize = pick(({ countsExcess, size }) => (countsExcess ? 0 : size));
  const age = pick((spawnSource, round) => spawnSource.ageAt(round));
  const impacts = from.on === 'collision' ? motionModel.impacts : undefined;
  const sinceTick = sub(age, ageAtTick(parent, present.now));
  const offset =
    impacts?.offset ??
    clamp(
      pick(({ travel }, round) => travel?.waypointOf(round).offset ?? sinceTick),
      0,
      TICK,
    );
  const atWaypoint = (point: Vector, key: 'moveLeft' | 'turnLeft'): Vector =>
    minus(
      point,
      point.map((_, axis) => pick(({ travel }, round) => travel?.waypointOf(round)[key][axis] ?? 0)),
    );
  const { position, velocity } = impacts?.motion ?? motionModel.at(age, offset).local;
  const motion = { position: atWaypoint(position, 'turnLeft'), velocity };

  const inheritance = new Inheritance(child.graph, child.params);
  const takeMotion = ({ position, velocity }: Motion): Motion => ({
    position: inheritance.takeAll(position),
    velocity: inheritance.takeAll(velocity),
  });
  const { origin, basis, scale } =
    parent.context.file.space === 'local' ? present.frameAt(offset) : motionModel.birth.frame;
  const parentFrame: Frame = {
    origin: inheritance.takeAll(atWaypoint(origin, 'moveLeft')),
    basis: basis.map((axis) => inheritance.takeAll(axis)),
    scale: inheritance.take(scale),
  };
  const step = poseBetween(parent.context.pose, child.pose);
  const frame = posed(parentFrame, step);
  const atBirth = presentOf(child.graph, Stage.birth, child.pose);
  // A world-space child keeps its parent's frame. A local one lives in the instance's present frame.
  const changesFrame = child.file.space === 'local' && parent.context.file.space !== 'local';
  const inChildFrame = (seen: Motion): Motion =>
    changesFrame
      ? motionFromWorld(
          atBirth.frameAt(inheritance.take(offset)),
          motionToWorld(parentFrame, takeMotion(seen)),
        )
      : step
        ? motionFromWorld(step, takeMotion(seen))
        : takeMotion(seen);
  const start = inChildFrame(motion);

  const parentNames = namesOfParent(parent, motion, age, offset);
  const eventMotion = (key: keyof Motion): Vector => parentNames.get(`parent.${key}`)?.() ?? motion[key];
  const event = inChildFrame({ position: eventMotion('position'), velocity: eventMotion('velocity') });
  const parentVelocity = isLeftBehind(parent, child)
    ? plus(event.velocity, vectorFromWorld(frame, atBirth.motion))
    : event.velocity;
  const names = new Map<string, () => Vector>();
  for (const [name, value] of parentNames) names.set(name, () => inheritance.takeAll(value()));
  names.set('parent.position', () => event.position).set('parent.velocity', () => parentVelocity);

  // A ribbon runs through each parent's children, from one block into the next.
  const isRibbon = isDrawnAs(child.file, 'ribbon') && spawnSources.some(({ unbounded }) => unbounded);
  const groups = isRibbon ? { group: index.first, groupHigh: highWordOf(parent) } : { group: index.high };
  const isBurst = less(0, burstSize);
  const cyclic = needsCyclicSchedule(child.file) ? cyclicScheduleOf(parent, child) : undefined;
  const cycle = cyclic?.atBirth(from.on === 'follow' ? sub(age, cyclic.delay) : 0, isBurst);
  for (const [name, value] of cycle?.names ?? []) names.set(name, () => inheritance.takeAll(value()));
  // What `quality` has taken of the parents is not taken of their children again. A weight is a little low.
  const wanted = mul(present.uniforms.float(UNIFORMS.quality), motionModel.birth.weight);
  const share = child.isSpared ? 1 : select(less(wanted, 0.99), wanted, 1);
  const oneIn = select(isBurst, min(quotient(1, share), burstSize), quotient(1, share));
  // A teleport parts a child from its parent if it takes only one of them along.
  const teleports =
    changesFrame || isLeftBehind(parent, child) ? atBirth.uniforms.float(UNIFORMS.teleports) : 0;

  return {
    inheritance,
    event: { ...motion, age },
    spawnSources,
    stride,
    isCapped: lowered.some(({ isCapped }) => isCapped),
    travel: lowered.at(-1)?.travel,
    high: inheritance.take(index.high),
    order: Object.fromEntries(
      Object.entries(groups).flatMap(([name, value]) =>
        value === 0 ? [] : [[name, { type: 'u32', value: inheritance.take(value) }]],
      ),
    ),
    due: Object.fromEntries([
      ['share', float(share)],
      ...lowered.flatMap(({ passed, size }, i) => [
        [`passed${i}`, float(passed)],
        [`count${i}`, float(size)],
      ]),
    ]),
    spawn: {
      index: inheritance.take(index.low),
      stroke: iadd(
        inheritance.take(iadd(index.stroke, motionModel.wrap?.strokeAt(age, offset) ?? 0)),
        toBits(teleports),
      ),
      key: inheritance.take(index.key),
      burst: inheritance.take(
        index.high === 0 ? index.burstKey : iselect(isBurst, index.burstKey, index.key),
      ),
      cycle: cycle && inheritance.take(cycle.key),
      burstSize: inheritance.take(burstSize),
      serial: inheritance.take(select(isBurst, index.place, index.number)),
      weight: inheritance.take(mul(motionModel.birth.weight, oneIn)),
      instant: { tick: atBirth.now.tick, offset: inheritance.take(offset) },
      frame,
      center: start.position,
      parentVelocity,
      paramWords: atBirth.uniforms,
      paramOffset: UNIFORMS.params,
      names,
      launch: (own) => own,
    },
  };
}

// When particles are born, and what the system's clock shows then.
import type { Value } from '../../compiler/modules/values/schema.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { rangeOf, short } from '../shared/numbers.js';
import type { Spawn } from '../shared/types.js';
import { product } from '../shared/values.js';
import { type Draft, largestOf } from './draft.js';
import { isInstant } from './family.js';
import { type Generator, isConstant, meanOf, sampled, valueAt, valueOf } from './generators.js';
import type { Burst } from './system.js';
import { plus, type Scalar, textOf } from './terms.js';

const FRAMES_PER_SECOND = 60;

export interface Schedule {
  readonly spawn: Spawn;
  readonly from?: EmitterFile['from'];
  /** Each is 1 for a birth that counts, and else 0. */
  readonly conditions: Scalar[];
}

/** Seconds since the system's start, over all its loops. A sub-emitter's is that of its parent. */
export const elapsedOf = ({ delay }: Draft): string => textOf(plus('time', -delay));

/** Seconds into the system's present loop, at a birth. */
function secondsOf({ system, link }: Draft): Scalar {
  if (isInstant(system) || link?.event === 'frame') return 0;
  if (link?.event === 'rest') return '(parent.age + cycleTime)';
  return system.isLooping && !link ? `mod(cycleTime, ${short(system.duration)})` : 'cycleTime';
}

/** The same from 0 to 1, which curves of start values run over. */
export function phaseOf(draft: Draft): Scalar {
  const [seconds, { duration }] = [secondsOf(draft), draft.system];
  return seconds === 0 || duration === 1 ? seconds : `${seconds} / ${short(duration)}`;
}

export const startValueOf = (draft: Draft, generator: Generator, factor = 1): Value =>
  valueOf(generator, generator.pieces ? phaseOf(draft) : 0, factor);

/** A start colour goes by seconds, and is back at its first key after one. A sub-emitter's stays there. */
export function colorPhaseOf(draft: Draft): Scalar {
  const seconds = draft.link ? 0 : secondsOf(draft);
  return seconds === 0 || draft.system.duration <= 1 ? seconds : `${seconds} > 1 ? 0 : ${seconds}`;
}

/** three.quarks rounds a count up, and reads a curve of it by seconds. */
function countOf({ count, time }: Burst, isChild: boolean): [number, number] {
  if (!count.pieces && !isConstant(count)) return [Math.max(count.low + 1, 0), Math.max(count.high + 1, 0)];
  const whole = Math.max(Math.ceil(short(valueAt(count, isChild ? 0 : time))), 0);
  return [whole, whole];
}

function burstsOf({ system, link }: Draft, length: number): Burst[] {
  return system.bursts.filter((burst) => {
    const isDue = burst.time < length;
    const mayCome = !link && !system.isLooping && burst.time < length + system.life.high;
    if (!isDue && mayCome)
      burst.field.lose(
        'dropped',
        'it is after the end, when three.quarks fires it only if particles are left',
      );
    return isDue && burst.chance > 0 && countOf(burst, Boolean(link))[1] > 0;
  });
}

function burstKeys(burst: Burst, isChild: boolean, early = 0): NonNullable<Spawn['bursts']>[number] {
  const [low, high] = countOf(burst, isChild);
  return {
    ...(burst.time > early && { time: burst.time - early }),
    count: rangeOf([low, high]),
    ...(burst.chance < 1 && { chance: burst.chance }),
  };
}

function flowOf(generator: Generator, phase: string): Spawn['rate'] {
  if (generator.pieces) return valueOf(generator, phase);
  return rangeOf([Math.max(generator.low, 0), generator.high]);
}

/** three.quarks measures the way in the world, and Iskra in the emitter's frame. */
const perDistanceOf = (draft: Draft): Value =>
  product(flowOf(draft.system.perDistance, textOf(phaseOf(draft))), largestOf(draft.frame.scale));

function ownSchedule(draft: Draft): Spawn {
  const { system, cue, delay } = draft;
  const { rate, perDistance, isLooping, duration } = system;
  const length = Math.min(isLooping ? Infinity : duration, cue ? cue.length + system.prewarm : Infinity);
  const bursts = burstsOf(draft, Math.min(duration, length)).map((burst) => ({
    ...burstKeys(burst, false),
    ...(isLooping && { every: duration }),
  }));
  if (cue && cue.start + length - system.prewarm + system.life.high > cue.end + 1e-3)
    cue.field.lose(
      'approximated',
      'particles live on at the end of the timeline, where a prefab removes them',
    );
  const phase = textOf(phaseOf(draft));
  const flows = rate.high > 0 || perDistance.high > 0;
  return {
    ...(delay > 0 && { delay }),
    ...(rate.high > 0 && { rate: flowOf(rate, phase) }),
    ...(perDistance.high > 0 && { perDistance: perDistanceOf(draft) }),
    ...(bursts.length > 0 && { bursts }),
    ...(length < Infinity && (flows || isLooping) && { duration: length }),
  };
}

/** The sub-emitter starts anew in each frame, so all that one run has emitted by now comes 60 times a second. */
function everyFrame(draft: Draft, chance: number): Spawn {
  const { system, link } = draft;
  const bursts = burstsOf(draft, system.duration);
  const rateAt = (share: number): number => {
    const seconds = share * system.duration;
    let each = Math.ceil(Math.max(meanOf(system.rate, share), 0) * seconds);
    for (const burst of bursts.filter(({ time }) => time <= seconds)) {
      const [low, high] = countOf(burst, true);
      each += Math.min(burst.chance, 1) * (low === high ? low : (low + high - 1) / 2);
    }
    return FRAMES_PER_SECOND * Math.min(chance, 1) * each;
  };
  if (isInstant(system)) return { rate: rateAt(0) };
  link?.field.lose('approximated', 'the runs that a particle has started end with its death');
  return { rate: sampled(rateAt, `cycleTime / ${short(system.duration)}`) };
}

/** What a sub-emitter emits for one event. `early` is how much of its time has passed by then. */
function childSchedule(draft: Draft, early: number, length: number): Spawn {
  const { rate, duration } = draft.system;
  const bursts = burstsOf(draft, duration).filter(({ time }) => !early || time > early);
  const phase = `${plus('cycleTime', early)} / ${short(duration)}`;
  return {
    ...(rate.high > 0 && { rate: rate.pieces ? valueOf(rate, phase) : Math.max(meanOf(rate), 0) }),
    ...(bursts.length > 0 && { bursts: bursts.map((burst) => burstKeys(burst, true, early)) }),
    ...(rate.high > 0 && { duration: Math.max(length, 0) }),
  };
}

/** From the parent's death to the end of the sub-emitter's duration, at the beat that its rate had before. */
function restOf(draft: Draft, life: Generator): Pick<Schedule, 'spawn' | 'conditions'> {
  const { rate, duration } = draft.system;
  const pace = meanOf(rate);
  const beat = isConstant(life) ? Math.ceil(short(life.low * pace)) - life.low * pace : 0.5;
  const delay = pace > 0 ? Math.max(short(beat / pace), 0) : 0;
  const spawn = childSchedule(draft, Math.max(meanOf(life), 1e-3) + delay, duration - life.low - delay);
  const isOpenEnded = !isConstant(life) && rate.high > 0;
  return {
    spawn: { ...(delay > 0 && { delay }), ...spawn },
    conditions: isOpenEnded ? [`step(parent.age + cycleTime, ${short(duration - delay)})`] : [],
  };
}

export function scheduleOf(draft: Draft): Schedule {
  const { system, link, parent } = draft;
  if (!link || !parent) return { spawn: ownSchedule(draft), conditions: [] };
  const { event, chance, field } = link;
  const [emitter, { life }] = [parent.name, parent.system];
  if (event === 'frame')
    return { from: { emitter, on: 'follow' }, spawn: everyFrame(draft, chance), conditions: [] };

  const conditions: Scalar[] = [];
  if (chance < 1) {
    const luck = parent.attributes.once(`luck${parent.system.behaviors.indexOf(field)}`, 'random(0, 1)');
    conditions.push(`step(parent.${luck}, ${short(chance)})`);
  }
  if (event === 'rest') {
    const rest = restOf(draft, life);
    return {
      from: { emitter, on: 'death' },
      spawn: rest.spawn,
      conditions: [...conditions, ...rest.conditions],
    };
  }
  const spawn = childSchedule(draft, 0, system.duration);
  if (event === 'death' || isInstant(system)) return { from: { emitter, on: event }, spawn, conditions };
  if (!isConstant(life) && spawn.bursts?.some(({ time = 0 }) => time > life.low))
    field.lose(
      'approximated',
      "a burst that may come after its parent's death is timed by the mean lifetime",
    );
  if (system.perDistance.high > 0) {
    spawn.perDistance = perDistanceOf(draft);
    spawn.duration = system.duration;
  }
  return { from: { emitter, on: 'follow' }, spawn, conditions };
}

/** The count that all of a system's bursts have, if they have the same. */
export function burstSizeOf({ system, link }: Draft): number | undefined {
  const counts = new Set(system.bursts.flatMap((burst) => countOf(burst, Boolean(link))));
  return counts.size === 1 ? [...counts][0] : undefined;
}

import type { Value } from '../../compiler/modules/values/schema.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { rangeOf, tidy, type Span } from '../shared/numbers.js';
import type { Spawn } from '../shared/types.js';
import { asWalked, curveOf, extentOf, readFactors } from './gradients.js';
import { amountOf } from './read.js';
import { FRAME_RATE, type System } from './system.js';
import { drawn, plus, textOf, times } from './terms.js';

/** When a system plays. */
export interface Timing {
  /** Seconds from the instance's start, or from a parent's event, to the system's own. */
  readonly delay: number;
  readonly role: 'root' | 'follow' | 'death';
}

/** Seconds for which a sub-emitter plays that Babylon would never stop. */
const ENDLESS = 10;
/** In frames. In a longer life, half a frame more is under one part in a hundred. */
const SHORT_LIFE = 50;
/** Past so many frames, one birth more or less is not worth counting them out. */
const MOST_COUNTED_FRAMES = 10_000;

const secondsOf = ({ delay, role }: Timing): string =>
  role === 'root' ? textOf(plus('time', -delay)) : 'cycleTime';

const progressOf = (system: System, timing: Timing): string =>
  textOf(times(secondsOf(timing), 1 / system.duration));

/** A gradient over `targetStopDuration`, whose keys are drawn once for all the system's particles. */
export function overDuration(system: System, timing: Timing, name: string, scale = 1): Value | undefined {
  const keys = readFactors(system.get(name), scale);
  if (keys.length === 0 || !system.duration) return undefined;
  const terms = asWalked(keys, system, system.duration).map(({ at, ends }) => {
    const term = drawn(ends);
    return [at, typeof term === 'string' ? term.replace('random', 'cycleRandom') : term] as const;
  });
  return curveOf(terms, progressOf(system, timing));
}

/** Babylon shows a particle for a whole number of frames, which adds to the count where lives are short. */
function inWholeFrames(system: System): Span {
  const frames = system.lifetime.map((seconds) => seconds * FRAME_RATE);
  // Its sub-emitters start where it is at the very end of its life.
  const hasChildren = system.get('subEmitters').items().length > 0;
  if (system.isGpu || hasChildren || frames[1] > SHORT_LIFE || frames[1] === 0) return system.lifetime;
  const shown = (count: number): number =>
    frames[1] - frames[0] < 1 ? Math.ceil(count - 1e-6) : count + 0.5;
  return [shown(frames[0]) / FRAME_RATE, shown(frames[1]) / FRAME_RATE];
}

/** With the most that it can be. */
export function lifetimeOf(system: System, timing: Timing): { value: Value; longest: number } {
  const keys = readFactors(system.get('lifeTimeGradients'), 1 / system.pace);
  if (keys.length === 0 || !system.duration) {
    const span = inWholeFrames(system);
    return { value: rangeOf(span), longest: span[1] };
  }
  const terms = keys.map(({ at, ends: [a, b] }) => [at, drawn([Math.max(0, a), Math.max(0, b)])] as const);
  return { value: curveOf(terms, progressOf(system, timing)), longest: extentOf(keys)[1] };
}

/** Babylon still emits in the frame that stops it, and carries over what is left of a birth. */
function birthsOf(system: System, rate: number): number {
  if (system.duration * FRAME_RATE > MOST_COUNTED_FRAMES) return Math.floor(rate * system.duration);
  const perFrame = system.get('emitRate').number(10) * system.updateSpeed;
  const end = system.get('targetStopDuration').number();
  let [births, excess] = [0, 0];
  for (let clock = 0; clock < end; clock += system.updateSpeed) {
    excess += perFrame % 1;
    births += Math.floor(perFrame) + (excess > 1 ? 1 : 0);
    if (excess > 1) excess--;
  }
  return births;
}

function steadily(system: System, rate: number, most: number): Spawn {
  const births = system.duration ? Math.min(most, birthsOf(system, rate)) : Infinity;
  if (rate === 0 || births === 0) return {};
  return {
    // Babylon's first birth waits for a whole one to build up, which shows at less than one a frame.
    ...(rate < FRAME_RATE && { delay: 1 / rate }),
    rate,
    ...(births < Infinity && { duration: (births - 0.5) / rate }),
  };
}

/** Without `emitRateControl`, the GPU adds particles at the rate and starts each anew when it dies. */
function recycling(system: System, timing: Timing, rate: number, capacity: number): Spawn {
  const [[shortest, longest], mean] = [system.lifetime, Math.max(system.meanLifetime, 1 / FRAME_RATE)];
  const seconds = `clamp(${secondsOf(timing)}, 0, ${tidy(capacity / rate + 2 * mean)})`;
  const lives = `${seconds} / ${tidy(mean)}`;
  const rounds = longest - shortest < 0.2 * mean ? `1 + floor(${lives})` : `max(1, 0.5 + ${lives})`;
  return { rate: textOf(times(rate, rounds)), ...(system.duration && { duration: system.duration }) };
}

/** A sub-emitter's capacity holds for each parent apart, which `maxParticles` does not. */
function withinCapacity(system: System, rate: number, capacity: number): Spawn {
  const seconds = system.duration || Infinity;
  if (rate * Math.min(seconds, system.meanLifetime) <= capacity) return steadily(system, rate, Infinity);
  if (seconds <= system.meanLifetime) return steadily(system, rate, capacity);
  system.get('capacity').lose('approximated', 'a lower rate keeps the sub-emitter within its capacity');
  return { rate: capacity / system.meanLifetime, ...(system.duration && { duration: seconds }) };
}

function scheduleOf(system: System, timing: Timing, capacity: number, animatedRate?: Value): Spawn {
  const manual = system.get('manualEmitCount');
  const recycles = system.isGpu && !system.get('emitRateControl').flag();
  if (manual.number(-1) >= 1) {
    const count = Math.min(capacity, Math.floor(manual.number()));
    const every = recycles && Math.max(system.meanLifetime, 1 / FRAME_RATE);
    // Babylon makes them at the end of its first frame. Iskra's births are half a frame older on average.
    const bursts = [{ time: 0.5 / FRAME_RATE, count, ...(every && { every }) }];
    return { bursts, ...(every && system.duration && { duration: system.duration }) };
  }
  if (manual.number(-1) > -1)
    manual.lose('approximated', 'a script says how many particles are born; they come at the saved emitRate');
  const changing = overDuration(system, timing, 'emitRateGradients', system.pace) ?? animatedRate;
  if (changing !== undefined)
    return { rate: changing, ...(system.duration && { duration: system.duration }) } as Spawn;
  const rate = Math.max(0, system.get('emitRate').number(10)) * system.pace;
  if (recycles && rate > 0) return recycling(system, timing, rate, capacity);
  return timing.role === 'root' ? steadily(system, rate, Infinity) : withinCapacity(system, rate, capacity);
}

export function emissionOf(
  system: System,
  timing: Timing,
  longestLife: number,
  animatedRate?: Value,
): Pick<EmitterFile, 'spawn' | 'maxParticles'> {
  const room = amountOf(system.get(system.isGpu ? 'activeParticleCount' : 'capacity'), Infinity);
  const capacity = Math.floor(Math.min(room, amountOf(system.get('capacity'), 1e6)));
  if (capacity === 0) return {};
  const { delay: wait = 0, ...spawn } = scheduleOf(system, timing, capacity, animatedRate);
  if (spawn.rate === undefined && !spawn.bursts) return {};
  if (timing.role === 'death' && !spawn.duration && (spawn.rate !== undefined || spawn.bursts?.[0].every)) {
    system
      .get('targetStopDuration')
      .lose('approximated', `the sub-emitter never stops; here it does after ${ENDLESS} s`);
    spawn.duration = ENDLESS;
  }
  const delay = timing.delay + (wait as number);
  const seconds = Math.min(longestLife, (spawn.duration as number | undefined) ?? Infinity);
  const fits = spawn.bursts ?? (typeof spawn.rate === 'number' && spawn.rate * seconds <= capacity);
  return {
    spawn: { ...(delay > 0 && { delay }), ...spawn },
    ...(timing.role === 'root' && !fits && { maxParticles: capacity }),
  };
}

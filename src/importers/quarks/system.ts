// What is known of a particle system before it becomes an emitter.
import type { Reader } from '../shared/reader.js';
import { type Generator, readGenerator } from './generators.js';
import type { Pose } from './pose.js';

const RENDER_MODES = ['billboard', 'stretched', 'mesh', 'trail', 'horizontal', 'vertical'] as const;

export interface Burst {
  readonly field: Reader;
  readonly time: number;
  readonly count: Generator;
  readonly chance: number;
}

/** A span of a prefab's timeline in which a system plays. */
export interface Cue {
  readonly field: Reader;
  readonly start: number;
  readonly length: number;
  /** Where the whole timeline ends. */
  readonly end: number;
}

export interface System {
  readonly name: string;
  readonly uuid: string;
  /** The object's `ps`. */
  readonly field: Reader;
  readonly pose: Pose;
  readonly isVisible: boolean;
  readonly cues: Cue[];
  readonly duration: number;
  readonly isLooping: boolean;
  /** The seconds that it has played when it first shows. */
  readonly prewarm: number;
  readonly isOnlyChild: boolean;
  readonly isInWorld: boolean;
  readonly mode: (typeof RENDER_MODES)[number];
  readonly life: Generator;
  readonly speed: Generator;
  readonly rate: Generator;
  readonly perDistance: Generator;
  readonly bursts: readonly Burst[];
  readonly behaviors: readonly Reader[];
}

function readBursts(list: Reader): Burst[] {
  let time = 0;
  return list.items().map((field) => {
    // Each waits for those before it in the list. three.quarks saves `cycle` and `interval`, but never repeats.
    time = Math.max(time, field.get('time').number(0));
    field.ignore('cycle', 'cycleCount', 'interval');
    return {
      field,
      time,
      count: readGenerator(field.get('count')),
      chance: field.get('probability').number(1),
    };
  });
}

export function readSystem(object: Reader, name: string, pose: Pose): System {
  const field = object.get('ps');
  if (!field.exists) field.refuse('expected an object');
  // `maxParticle` was the size of a buffer.
  field.ignore('version', 'autoDestroy', 'layers', 'maxParticle');
  const duration = field.get('duration').number(1);
  if (duration < 0) field.get('duration').refuse('expected a number of 0 or more');
  const isLooping = field.get('looping').flag(true);
  const [mode, behaviors] = [field.get('renderMode'), field.get('behaviors')];
  return {
    name,
    uuid: object.get('uuid').text(''),
    field,
    pose,
    isVisible: object.get('visible').flag(true),
    cues: [],
    // A shorter one lasts a frame all the same.
    duration: Math.max(duration, 1 / 60),
    isLooping,
    prewarm: field.get('prewarm').flag() && isLooping ? duration : 0,
    isOnlyChild: field.get('onlyUsedByOther').flag(),
    isInWorld: field.get('worldSpace').flag(),
    mode: RENDER_MODES[mode.number(0)] ?? mode.refuse('expected a whole number from 0 to 5'),
    life: readGenerator(field.get('startLife'), 5),
    speed: readGenerator(field.get('startSpeed'), 0),
    rate: readGenerator(field.get('emissionOverTime'), 10),
    perDistance: readGenerator(field.get('emissionOverDistance'), 0),
    bursts: readBursts(field.get('emissionBursts')),
    behaviors: behaviors.items(),
  };
}

export const behaviorsOf = ({ behaviors }: System, ...types: string[]): Reader[] =>
  behaviors.filter((behavior) => types.includes(behavior.get('type').text()));

/** Of behaviours that each set the same thing, the last has its way. */
export function lastOf(system: System, ...types: string[]): Reader | undefined {
  const all = behaviorsOf(system, ...types);
  all.slice(0, -1).forEach((overruled) => overruled.ignore());
  return all.at(-1);
}

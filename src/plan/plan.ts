import type { Evaluator } from './evaluator.js';
import type { Type } from './operations.js';
import type { Program } from './program.js';
import type { Amount } from './amount.js';
import type { BoundsPlan } from './bounds.js';
import type { CellPlan } from './cells.js';
import type { PlacedTable } from './bound-tables.js';
import type { TexturePlan } from './textures.js';
import type { LifetimePlan } from './lifetime.js';
import type { PosedMesh } from './pose.js';
import type { Params } from './params.js';
import type { DrawPlan } from './draw.js';

export interface BurstPlan {
  readonly time: number;
  readonly count: Amount;
  readonly every: number | undefined;
  /** How much later a round comes. Its argument is the round's number, and not the time. */
  readonly lag?: Amount;
}

export interface SchedulePlan {
  /** Bursts and the duration count from here. */
  readonly delay: number;
  readonly rate: Amount | undefined;
  readonly perDistance: Amount | undefined;
  readonly bursts: readonly BurstPlan[];
  readonly duration: Amount | undefined;
}

/**
 * A program that finds the particles for which something new has come up, such as a birth of a child that is due.
 * Its outputs `passed0` and on are counts. After its record, a particle has a counter for each, which holds how far
 * the CPU has dealt with it. `isNew` says that a count is ahead of its counter.
 */
export interface ScanPlan {
  readonly program: Program;
  /** The offset of the first of those counters. */
  readonly firstCounter: number;
}

/** The ordinals that a parent reserves for a source of children that has no bound. */
export const CHILD_BLOCK = 1024;

/** One source of a parent's children. Birth j of round r has the ordinal `base + r * width + j`. */
export interface SpawnSourcePlan {
  readonly base: number;
  readonly width: number;
  /** Later rounds make no births. */
  readonly rounds: number;
  /** Whether those later rounds count as dropped. They do for a rate, and not for a burst. */
  readonly countsExcess: boolean;
  /**
   * Which of the two has no bound, and is only the size of a block. Births past it use the same ordinals again,
   * with the number of their block above `blockShift`. Only the CPU makes them.
   */
  readonly unbounded: 'width' | 'rounds' | undefined;
}

/**
 * How an emitter is born from its parent. A family is run a tick at a time: with the uniforms' clock at the end
 * of the tick, or at the present for the last, each emitter is stepped, and then gets its births, parents first.
 */
export interface SubEmitterPlan {
  readonly parent: number;
  readonly spawnSources: readonly SpawnSourcePlan[];
  /** A child's index is its parent's times this, plus its ordinal. */
  readonly stride: number;
  /** The birth program's argument has the ordinal in this many low bits. */
  readonly blockShift: number;
  /**
   * From the parent's record and the uniforms, `passed<i>` and `count<i>` for spawn source i: the rounds that have come up,
   * and the births in one. A round is made once, when it is first seen to have passed. Of its births, those happen
   * that `keepsChild` picks for the output `share`.
   */
  readonly due: ScanPlan;
  /** Whether `maxChildren` stands in for the bound of a spawn source, which may then drop births. */
  readonly isCapped: boolean;
  /** With `maxParticles`: a birth's seconds into the tick and its lifetime, from the birth program's inputs. */
  readonly admission: { readonly offset: Evaluator; readonly lifetime: Evaluator } | undefined;
}

export type EventType = 'death' | 'collision' | 'arrive';

export const EVENT_TYPES: readonly EventType[] = ['death', 'collision', 'arrive'];

/** A count of events that closes its counter, and is no event itself. */
export const NO_MORE_EVENTS = 2 ** 30;

/**
 * What the host is told of an emitter's particles. They are played a tick at a time, like a family.
 * The scan gives `index`, and for type i `passed<i>`, which counts its events. Of the one in this tick it gives
 * the seconds into the tick and the motion, as in `deathOffset`, `deathPosition0` and `deathVelocity0`.
 */
export interface EventsPlan extends ScanPlan {
  readonly types: readonly EventType[];
}

/** An emitter as a back end sees it: a record, and programs over it. No behaviour is left to add. */
export interface EmitterPlan {
  readonly name: string;
  readonly isLocal: boolean;
  readonly closedForm: boolean;
  /** What its births read of the uniforms, and so of the instance as it is when they are run. */
  readonly birthsRead: { readonly motion: boolean; readonly params: boolean };
  readonly maxParticles: number | undefined;
  /** Bounds the living particles of one instance, with the default params. */
  readonly population: number;
  readonly schedule: SchedulePlan;
  readonly lifetime: LifetimePlan;
  /** Absent for an invisible emitter. */
  readonly draw: DrawPlan | undefined;

  /** It is the root of a family in which some are born on a skinned mesh. */
  readonly isPosed?: boolean;
  readonly subEmitter: SubEmitterPlan | undefined;
  readonly children: readonly number[];
  /** Where cell emitters follow these particles: gives the parts of a `PathSegment`, with a round for each tick. */
  readonly segment: ScanPlan | undefined;
  readonly events: EventsPlan | undefined;
  /**
   * Where children count the way of these local particles through the world: from a record and uniforms, to the first
   * words of the record. It ends each round of the family. Only the CPU runs it.
   */
  readonly travel: Program | undefined;

  /** The type of each word of a particle's record. */
  readonly words: readonly Type[];
  /** How many counters of scans follow them, on the CPU. */
  readonly counters: number;
  /** Which word holds its `index`. */
  readonly indexWord: number;
  /** From a span or a parent, an ordinal in it and the uniforms, to every word of the record, named by offset. */
  readonly birth: Program;
  /** From a record, the uniforms and the tick to begin, to the first words of the record, where `isBorn`. Absent with no state. */
  readonly step: Program | undefined;

  // These three read a record and the uniforms. Each has the output `alive`.
  /** Also gives `broken`: dead because the state stopped being finite. Here a parent is `alive` until its children are made. */
  readonly liveness: Program;
  /**
   * Gives the columns that `draw` reads, and their colour as a batch has it, in `color` and `brightness`. A child adds
   * `index`, and is sorted by `groupHigh` and `group` before that, where it has them. A strip adds the u32 `link`: two
   * living points in a row of one instance are joined if their links are equal, whatever dead lie between
   * them. Where a particle has several points, those are joined, and no others.
   */
  readonly sprite: Program;
  /** Gives the fields of a reading's particle. Like `segment` and `events`, it adds `indexHigh` to an index of two words. */
  readonly reading: Program;
  /** Where its particles light the scene: from a record and the uniforms, to `LIGHT`. Only the CPU runs it. */
  readonly light: Program | undefined;
}

/** An emitter of the file: one of the plan's, or a cell emitter, which may follow one of them. */
export type Member = {
  readonly name: string;
  /** Only in a stored plan: it is a further drawing of the member before it, and is decoded into `order` alone. */
  readonly isPass?: true;
} & (
  | { readonly emitter: number; readonly cells?: undefined }
  | { readonly cells: CellPlan; readonly parent: number | undefined }
);

/** What only some effects need. The player fetches the code for each when a plan declares it. */
export type Feature = 'children' | 'cells' | 'cap' | 'bursts' | 'distance' | 'timedRate' | 'sweeps';

/** An effect as the player knows it. `StoredPlan` is the same as plain data, and `decodePlan` leads from there to here. */
export interface EffectPlan {
  readonly features: readonly Feature[];
  readonly params: Params;
  /** Words that the params take in the uniforms or a span, with any `PARAM_BLOCKS`. */
  readonly paramWords: number;
  readonly prewarm: number;
  /** Some expression reads `time`. */
  readonly readsTime: boolean;
  readonly members: readonly Member[];
  /** The members and their passes, in the order in which they are drawn. */
  readonly order: readonly Member[];
  /** The sorted emitters whose particles interleave by depth: none, or two or more. */
  readonly interleaved: readonly number[];
  /** The particle emitters in drawing order, then the hidden ones that the compiler has added. */
  readonly emitters: readonly EmitterPlan[];
  readonly bounds: BoundsPlan;
  readonly textures: readonly TexturePlan[];
  /** The skinned meshes among them, if there are any. */
  readonly skins?: readonly PosedMesh[];
  /** What `lookup` reads. */
  readonly data: readonly number[];
  /** What it reads beyond that, once they are bound. */
  readonly tables?: readonly PlacedTable[];
}

/** Whether a root emitter is played a tick at a time, since others need to know what its particles do. */
export function headsFamily({ subEmitter, children, segment, events }: EmitterPlan): boolean {
  return !subEmitter && Boolean(children.length || segment || events);
}

/** An emitter and all that descend from it, each after its parent. */
export function familyOf(plan: EffectPlan, emitter: number): number[] {
  return [emitter, ...plan.emitters[emitter].children.flatMap((child) => familyOf(plan, child))];
}

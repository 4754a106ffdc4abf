import type { Type } from '../ir/operations.js';
import type { Program } from '../ir/program.js';
import type { LifetimePlan } from './lifetime.js';
import type { Params } from './params.js';
import type { SchedulePlan } from './schedule.js';

/** What the programs depend on besides the file. */
export interface Setting {
  readonly yDown: boolean;
  heightOverWidth(texture: string): number;
}

export interface DrawPlan {
  readonly texture: string;
  readonly blend: 'alpha' | 'add' | 'multiply' | 'screen';
  readonly sizeUnit: 'world' | 'pixels';
  readonly sort: 'none' | 'depth';
}

/** An emitter as a back end sees it: a record, and programs over it. No behaviour is left to add. */
export interface EmitterPlan {
  readonly name: string;
  readonly isLocal: boolean;
  readonly closedForm: boolean;
  readonly maxParticles: number | undefined;
  readonly schedule: SchedulePlan;
  readonly lifetime: LifetimePlan;
  /** Absent for an invisible emitter. */
  readonly draw: DrawPlan | undefined;

  /** The type of each word of a particle's record. */
  readonly words: readonly Type[];
  /** From a span, an ordinal in it and a row, to every word of the record. Outputs are named by slot. */
  readonly birth: Program;
  /** From a record, a row and the tick to begin, to the first words of the record. Absent with no state. */
  readonly step: Program | undefined;

  // These three read a record and a row. Each has the output `alive`.
  /** Also gives `broken`: dead because the state stopped being finite. */
  readonly census: Program;
  /** Gives `position0..2`, `size0..1`, `rotation` in radians, and `color0..3`, not clamped. */
  readonly sprite: Program;
  /** Gives the fields of a reading's particle. */
  readonly reading: Program;
}

export interface EffectPlan {
  readonly params: Params;
  /** Words that the params take in a row or a span. */
  readonly paramWords: number;
  readonly emitters: readonly EmitterPlan[];
}

// A bound table is data that a plan names and does not hold, such as a field. It is loaded among the effect's
// textures, under a name with a prefix, so it has a path in a compiled effect and goes to a bake's workers.
import type { Program } from './program.js';

/** What a loaded texture has as its `table`. */
export interface BoundTable {
  /** Up to `HEADER_WORDS - 1` numbers, which become constants of the programs. */
  readonly header: readonly number[];
  /** What `lookup` reads, in the programs that simulate. Those that draw or read a particle cannot reach it. */
  readonly words: Float32Array;
}

/** The source `bound` has this many words for each of a plan's textures: the `start` of its table, then the header. */
export const HEADER_WORDS = 64;

export interface PlacedTable {
  readonly name: string;
  /** Where `lookup` finds its first word. Tables follow the plan's `data` and each other, at multiples of 4. */
  readonly start: number;
  readonly words: Float32Array;
}

/** What a plan is decoded with, once its tables are loaded. */
export interface Binding {
  readonly tables: readonly PlacedTable[];
  /** The words of the source `bound`. */
  readonly constants: readonly number[];
  /** The plan's `marches`, decoded. */
  readonly marches: readonly Program[];
  /** The plan's `data` and the tables, as one list. */
  readonly data: readonly number[];
}

/** The word that `lookup` gives. */
export function wordAt(data: readonly number[], tables: readonly PlacedTable[], place: number): number {
  for (let i = tables.length - 1; i >= 0; i--)
    if (place >= tables[i].start) return tables[i].words[place - tables[i].start];
  return data[place];
}

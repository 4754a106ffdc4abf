import { get, set, type Code } from './encoding.js';
import type { Tables } from './tables.js';

/** Engines allow a function 50,000 locals, and an emitter may have twice as many constants. */
const MOST_HELD = 1024;

/**
 * The constants of one kernel, loaded once into the locals from `first` on. V8 keeps a load where it is written
 * and moves arithmetic to its use, so a constant that is loaded in the loop is spilled in every iteration. It
 * builds a `v128.const` anew each time, in four instructions.
 */
export class ConstantLocals {
  /** One for each local. */
  readonly loads: Code[] = [];
  private readonly locals = new Map<number, number>();

  constructor(
    private readonly tables: Tables,
    private readonly first: number,
  ) {}

  read(bits: number): Code {
    const { loads, locals, tables } = this;
    let local = locals.get(bits);
    if (local === undefined) {
      if (loads.length === MOST_HELD) return tables.constant(bits);
      locals.set(bits, (local = this.first + loads.length));
      loads.push(set(local, tables.constant(bits)));
    }
    return get(local);
  }
}

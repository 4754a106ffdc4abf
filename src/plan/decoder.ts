import { Amount } from './amount.js';
import type { Binding } from './bound-tables.js';
import { check, optional } from './checks.js';
import { decodeProgram, type InputSizes } from './decode-program.js';
import { Evaluator } from './evaluator.js';
import { UNIFORMS } from './layout.js';
import type { Type } from './operations.js';
import { numbered, type FlatProgram, type Program } from './program.js';
import type { StoredAmount } from './stored.js';

/** Decodes the programs of one plan, for a world whose y has this sign. */
export class Decoder {
  /** How many words an instance's uniforms have. */
  readonly uniforms: number;

  constructor(
    readonly paramWords: number,
    private readonly data: readonly number[],
    readonly ySign: number,
    private readonly binding?: Binding,
  ) {
    this.uniforms = UNIFORMS.params + paramWords;
  }

  program(
    stored: FlatProgram,
    sizes: InputSizes,
    names: readonly string[],
    types?: readonly Type[],
  ): Program {
    return decodeProgram(
      stored,
      { uniforms: this.uniforms, ...sizes },
      names,
      this.ySign,
      types,
      this.binding,
    );
  }

  /** A program that rewrites the first words of a record. Its outputs are their offsets, and `others`. */
  update(stored: FlatProgram, sizes: InputSizes & { record: number }, ...others: string[]): Program {
    const words = Object.keys(stored.outputs).length - others.length;
    check(words > 0 && words <= sizes.record);
    return this.program(stored, sizes, [...numbered('', words), ...others]);
  }

  evaluator(stored: FlatProgram, sizes: InputSizes, single?: boolean): Evaluator {
    return new Evaluator(this.program(stored, sizes, ['value']), this.data, single);
  }

  readonly amount = ({ value, bound }: StoredAmount): Amount => {
    const ofTime = (stored: FlatProgram): Evaluator => this.evaluator(stored, { argument: 1 });
    return new Amount(ofTime(value), optional(bound, ofTime));
  };
}

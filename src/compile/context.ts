import type { EmitterFile } from '../effect/emitter-schema.js';
import { MAX_OPERATIONS } from '../effect/limits.js';
import type { Finding } from '../effect/errors.js';
import type { Graph } from '../ir/graph.js';
import type { Vector } from '../ir/library/vector.js';
import { figure, Mistake, unknownName } from '../language/wording.js';
import type { Moment, Place } from '../modules/keys.js';
import type { Words } from './inputs.js';
import type { Params } from './params.js';

/** What every part of the lowering of one emitter shares. */
export interface Context {
  readonly graph: Graph;
  readonly file: EmitterFile;
  readonly name: string;
  readonly place: Place;
  readonly params: Params;
  report(finding: Finding): void;
}

/** Thrown past the keys that are left, since each of them would only add to it. */
export class TooComplex extends Error {
  constructor() {
    super(`the emitter needs more operations than the limit of ${figure(MAX_OPERATIONS)}`);
  }
}

/** For a value that fails only because one that it uses has a mistake, which is reported in its own place. */
export const followOn = (): Mistake => new Mistake('');

export interface Vocabulary extends Pick<Moment, 'random' | 'progress'> {
  /** Lazy, since at birth one value may use another. */
  readonly names: ReadonlyMap<string, () => Vector>;
  readonly paramWords: Words;
  readonly paramSlot: number;
}

export function createMoment(context: Context, vocabulary: Vocabulary): Moment {
  const { names, paramWords, paramSlot } = vocabulary;
  const checkSize = <T>(value: T): T => {
    if (context.graph.size > MAX_OPERATIONS) throw new TooComplex();
    return value;
  };
  return {
    lookUp(name) {
      const param = context.params.get(name);
      const value =
        names.get(name)?.() ?? (param && paramWords.vector(paramSlot + param.offset, param.default.length));
      if (value) return checkSize(value);
      throw new Mistake(unknownName('name', name, [...names.keys(), ...context.params.keys(), 'PI']));
    },
    random: (per, stream) => checkSize(vocabulary.random(per, stream)),
    progress: () => checkSize(vocabulary.progress()),
    report(path, { message, offset }) {
      if (message) context.report({ path, message, offset });
    },
  };
}

import type { EffectFile } from '../compiler/schema/effect.js';
import { EffectError } from '../messages/errors.js';
import { figure, unknownName } from '../messages/wording.js';
import { MAX_EMITTERS } from '../plan/limits.js';
import { stemOf } from './textures/folder.js';

const HOW_TO_PICK = '--list names them, and --effect NAME, or the option "effects", picks some';

interface ChoiceOptions {
  readonly name?: string;
  readonly effects?: readonly string[];
}

/** Ends a conversion that was run only for the names. */
export class Listed extends Error {
  constructor(readonly names: readonly string[]) {
    super();
  }
}

/** Which of a file's effects are converted. */
export class Choice {
  /** All that the file holds, once its format has told. */
  private names?: readonly string[];
  private chosen: string[] = [];

  constructor(
    private readonly options: ChoiceOptions,
    private readonly onlyLists = false,
  ) {}

  choose(names: readonly string[]): string[] {
    if (this.onlyLists) throw new Listed(names);
    this.names = names;
    const known = new Set(names);
    const wanted = new Set(this.options.effects ?? names);
    for (const name of wanted) if (!known.has(name)) this.refuse(unknownName('effect', name, names));
    return (this.chosen = names.filter((name) => wanted.has(name)));
  }

  /** Checks the converted effect, and gives the names. A file whose format told none holds one, named as the file. */
  finish({ emitters }: EffectFile): readonly string[] {
    if (!this.names) this.choose([stemOf(this.options.name ?? 'effect')]);
    if (emitters.length <= MAX_EMITTERS) return this.names!;
    const need = `more than the ${MAX_EMITTERS} emitters that an effect may have`;
    const { length } = this.chosen;
    return this.refuse(
      length > 1
        ? `its ${figure(length)} effects need ${need}; ${HOW_TO_PICK}`
        : `it needs ${need}; split it in the program that made it, and import the parts`,
    );
  }

  private refuse(message: string): never {
    throw new EffectError([{ file: this.options.name, path: '', message }]);
  }
}

import * as v from 'valibot';
import { Keys, type ParticleScope, type Place } from './keys.js';
import { choice, either, isRecord, object, type Schema, type Shaped } from './schema.js';

/** One entry of an effect file that is chosen by its `type`: its keys, their descriptions, and its IR. */
export interface Module<Config, Input, Result> {
  readonly type: string;
  readonly schema: Schema<Config>;
  lower(keys: Keys<Config>, input: Input): Result;
}

export type DefineEntries = v.ObjectEntries & { type: v.LiteralSchema<string, undefined> };

export type DefineModule<Input, Result> = <const E extends DefineEntries>(
  entries: E,
  lower: (keys: Keys<Shaped<E>>, input: Input) => Result,
) => Module<Shaped<E>, Input, Result>;

/** Gives the function that defines the modules of one kind, such as forces. */
export function kindOfModule<Input, Result>(): DefineModule<Input, Result> {
  return (entries, lower) => ({ type: entries.type.literal, schema: object(entries), lower });
}

type ConfigOf<M> = M extends { schema: Schema<infer Config> } ? Config : never;

export interface Registry<Config, Input, Result> {
  readonly schema: Schema<Config>;
  /** The module that `config` names. */
  find(config: Config): unknown;
  lower(config: Config, place: Place, scope: ParticleScope, input: Input): Result;
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each module has a config of its own
type AnyModule = Module<any, any, unknown>;

/** `all` is called only for a type that is not among the `common` ones, so it may be lazy. */
export function registry<M extends AnyModule>(
  kind: string,
  all: () => Record<string, M>,
  common: readonly NoInfer<M>[] = [],
): Registry<ConfigOf<M>, Parameters<M['lower']>[1], ReturnType<M['lower']>> {
  const sorted = (): M[] =>
    Object.keys(all())
      .sort()
      .map((name) => all()[name]);
  const find = (input: unknown): M | undefined => {
    const isMeant = ({ type }: M): boolean => isRecord(input) && input.type === type;
    return common.find(isMeant) ?? Object.values(all()).find(isMeant);
  };
  let wrongType: v.GenericSchema | undefined;
  const refusal = (types: string[]): v.GenericSchema =>
    v.objectWithRest({ type: choice(kind, types) }, v.any(), ({ input }) =>
      input === undefined ? 'this key is required' : `expected a ${kind}, such as { "type": "${types[0]}" }`,
    );
  return {
    schema: either(
      () => sorted().map(({ schema }) => schema),
      (input) => find(input)?.schema ?? (wrongType ??= refusal(sorted().map(({ type }) => type))),
    ),
    find,
    lower: (config, place, scope, input) =>
      (find(config) as M).lower(new Keys(config, place, scope), input) as ReturnType<M['lower']>,
  };
}

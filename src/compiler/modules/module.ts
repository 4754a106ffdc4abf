import * as v from 'valibot';
import { Keys, type ParticleScope, type Place } from './keys.js';
import { choice, either, isRecord, object, type Schema, type Shaped } from './schema.js';

/** One entry of an effect file that is chosen by its `type`: its keys, their descriptions, and its IR. */
export interface Module<Config, Input, Result> {
  readonly type: string;
  readonly schema: Schema<Config>;
  lower(keys: Keys<Config>, input: Input): Result;
}

type Entries = v.ObjectEntries & { type: v.LiteralSchema<string, undefined> };

export type DefineModule<Input, Result> = <const E extends Entries>(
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
  lower(config: Config, place: Place, scope: ParticleScope, input: Input): Result;
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each module has a config of its own
type AnyModule = Module<any, any, unknown>;

export function registry<M extends AnyModule>(
  kind: string,
  exported: Record<string, M>,
): Registry<ConfigOf<M>, Parameters<M['lower']>[1], ReturnType<M['lower']>> {
  const modules = new Map(
    Object.keys(exported)
      .sort()
      .map((name) => [exported[name].type, exported[name]]),
  );
  const wrongType = v.looseObject({ type: choice(kind, [...modules.keys()]) }, ({ input }) =>
    input === undefined
      ? 'this key is required'
      : `expected a ${kind}, such as { "type": "${[...modules.keys()][0]}" }`,
  );
  return {
    schema: either(
      [...modules.values()].map(({ schema }) => schema),
      (input) => (isRecord(input) && modules.get(input.type as string)?.schema) || wrongType,
    ),
    lower: (config, place, scope, input) =>
      (modules.get((config as { type: string }).type) as M).lower(
        new Keys(config, place, scope),
        input,
      ) as ReturnType<M['lower']>,
  };
}

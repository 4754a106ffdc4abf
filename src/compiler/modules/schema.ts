import * as v from 'valibot';
import { figure, quote, unknownName } from '../../messages/wording.js';
import { parseHexColor } from '../../math/color.js';

export type Schema<T> = v.GenericSchema<T>;
export type Shaped<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

export function isRecord(input: unknown): input is Record<string, unknown> {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

function show(input: unknown): string {
  if (typeof input === 'string') return `the text ${quote(input)}`;
  if (Array.isArray(input)) return `a list of ${input.length}`;
  if (typeof input === 'function') return 'a function';
  return isRecord(input) ? 'an object' : String(input);
}

export function expected(what: string): (issue: { input: unknown }) => string {
  return ({ input }) => `expected ${what}, but got ${show(input)}`;
}

/** The text goes into the JSON Schema and the reference page. The build keeps it out of a game's bundle. */
export function described<S extends v.GenericSchema>(text: string, schema: S): S {
  if (!text) return schema;
  // A pipe copies its first schema. Behind `lazy` a shared one stays itself, and is printed only once.
  const inner = schema.type === 'lazy' ? v.lazy(() => schema) : schema;
  return v.pipe(inner, v.description(text)) as v.GenericSchema as S;
}

const LARGEST_FLOAT = 3.4e38;

export function number(least = -LARGEST_FLOAT, most = LARGEST_FLOAT): Schema<number> {
  const tooLarge = expected('a number that fits a 32-bit float');
  return v.pipe(
    v.number(expected('a number')),
    v.minValue(least, least > -LARGEST_FLOAT ? expected(`${least} or more`) : tooLarge),
    v.maxValue(most, most < LARGEST_FLOAT ? expected(`no more than the limit of ${figure(most)}`) : tooLarge),
  );
}

export function wholeNumber(least: number, most: number): Schema<number> {
  return v.pipe(number(least, most), v.integer(expected('a whole number')));
}

export function text(): Schema<string> {
  return v.string(expected('text'));
}

export function hexColor(message: ReturnType<typeof expected>): Schema<string> {
  return v.pipe(
    v.string(message),
    v.check((input) => parseHexColor(input) !== undefined, message),
  );
}

export function flag(): Schema<boolean> {
  return v.boolean(expected('true or false'));
}

export function list<T>(item: Schema<T>): Schema<T[]> {
  return v.array(item, expected('a list'));
}

export function numbers(shortest: number, longest = shortest): Schema<number[]> {
  const message = expected(`a list of ${shortest}${longest > shortest ? ` to ${longest}` : ''} numbers`);
  return v.pipe(v.array(number(), message), v.minLength(shortest, message), v.maxLength(longest, message));
}

export function choice<const Name extends string>(kind: string, names: readonly Name[]): Schema<Name> {
  return v.picklist(names, ({ input }) =>
    typeof input === 'string'
      ? unknownName(kind, input, names)
      : expected(`one of ${names.map(quote).join(', ')}`)({ input }),
  );
}

export function refuse(what: string): Schema<never> {
  return v.custom<never>(() => false, expected(what));
}

const anyRecord = (): Schema<Record<string, unknown>> => v.custom(isRecord, expected('an object'));

/** Every unknown key is an issue of type `never`, whose message lists the known keys. */
export function object<const Entries extends v.ObjectEntries>(entries: Entries): Schema<Shaped<Entries>> {
  const keys = v.objectWithRest(entries, v.never(Object.keys(entries).join(' ')), 'this key is required');
  return v.pipe(anyRecord(), keys as unknown as Schema<never>) as v.GenericSchema as Schema<Shaped<Entries>>;
}

export function dictionary<T>(value: Schema<T>): Schema<Record<string, T>> {
  return v.pipe(
    anyRecord(),
    v.record(v.string(), value) as unknown as Schema<never>,
  ) as v.GenericSchema as Schema<never>;
}

/** A union as the JSON Schema reads it. It only ever checks a missing value, so `v.union` need not be downloaded. */
function plainUnion<T>(options: Schema<T>[]): Schema<T> {
  const check = v.lazy((): v.GenericSchema => (options.length > 1 ? refuse('a value') : options[0]));
  return { ...check, type: 'union', options } as v.GenericSchema as Schema<T>;
}

/**
 * A union that picks its option from the input's form, so that a mistake is reported against the option
 * that was meant. With no input, as when the JSON Schema is made, it is the plain union.
 */
export function either<T>(
  options: Schema<T>[] | (() => Schema<T>[]),
  pick: (input: unknown) => v.GenericSchema,
): Schema<T> {
  return v.lazy((input) =>
    input === undefined
      ? plainUnion(Array.isArray(options) ? options : options())
      : (pick(input) as Schema<T>),
  );
}

/**
 * A list that is refused for its length before any entry is looked at. The JSON Schema shows `item`; a caller
 * that checks the entries itself passes a looser `checked`.
 */
export function limitedList<T>(
  item: Schema<T>,
  plural: string,
  least: number,
  most: number,
  checked = item,
): Schema<T[]> {
  const tooShort = expected(`${least} or more ${plural}`);
  const [shown, usual] = [item, checked].map((entry) =>
    v.pipe(list(entry), v.minLength(least, tooShort), v.maxLength(most)),
  );
  return either([shown], (input) =>
    Array.isArray(input) && input.length > most
      ? v.custom(() => false, `there are ${figure(input.length)} ${plural}; the limit is ${figure(most)}`)
      : usual,
  );
}

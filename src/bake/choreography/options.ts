import { componentsOf, type ParamValue } from '../../plan/params.js';

/** A function of the effect's time in seconds, or an expression of `time` in the effect language. */
export type OfTime<Value> = string | ((time: number) => Value);

export interface ChoreographyOptions {
  /** Where the effect is: `[x, y, z]` or `[x, y]`. */
  position?: ArrayLike<number> | OfTime<ArrayLike<number>>;
  /** A quaternion `[x, y, z, w]`. An expression gives degrees: a number about z, or a vec3 of Euler angles XYZ. */
  rotation?: ArrayLike<number> | OfTime<ArrayLike<number>>;
  params?: Readonly<Record<string, ParamValue | OfTime<ParamValue>>>;
  /** @internal Errors name the options as the command line's flags. */
  areFlags?: boolean;
}

/** What changes with time in a bake. With no function in it, it is plain data that a worker can be sent. */
export interface Script extends ChoreographyOptions {
  readonly params: Readonly<Record<string, OfTime<ParamValue>>>;
  /** In a loop: its seconds, and those in which the functions come round. Rounding to whole frames sets them apart. */
  readonly loop?: { readonly duration: number; readonly period: number };
}

type Params = ChoreographyOptions['params'];

const changes = (value: unknown): boolean =>
  typeof value === 'function' || (typeof value === 'string' && !componentsOf(value));

/** The params that are neither functions nor expressions. */
export const constantsOf = (params: Params = {}): Record<string, ParamValue> =>
  Object.fromEntries(Object.entries(params).filter(([, value]) => !changes(value))) as Record<
    string,
    ParamValue
  >;

/** Undefined where nothing is moved or changes. */
export function scriptOf(options: ChoreographyOptions): Script | undefined {
  const { position, rotation, params = {}, areFlags } = options;
  const changing = Object.entries(params).filter(([, value]) => changes(value));
  if (position === undefined && rotation === undefined && changing.length === 0) return undefined;
  return { position, rotation, areFlags, params: Object.fromEntries(changing) as Script['params'] };
}

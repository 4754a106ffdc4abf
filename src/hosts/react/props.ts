import type { ParamValue } from '../../plan/params.js';
import { EVENT_TYPES, type EventType } from '../../plan/plan.js';
import type { ParticleEvent } from '../../runtime/instance.js';
import type { EffectSource } from '../../runtime/world.js';

/** One for each kind of event that an emitter can list in `events`, such as `onDeath`. */
export type EventProps = {
  [Type in EventType as `on${Capitalize<Type>}`]?: (event: ParticleEvent) => void;
};

/** What both components take. */
export interface CommonProps extends EventProps {
  /** An effect or a compiled one: as an object, or the URL of its file. */
  src: EffectSource;
  /** A change acts at once. One that is left out has its default. */
  params?: Readonly<Record<string, ParamValue | undefined>>;
  /** The effect has played to its end. */
  onFinish?: () => void;
  /** Told of every failure. What was playing plays on. Default: `console.error`. */
  onError?: (error: unknown) => void;
}

export const EVENT_PROPS = EVENT_TYPES.map(
  (type) => [type, `on${type[0].toUpperCase()}${type.slice(1)}` as keyof EventProps] as const,
);

/** The props that are options of `load`. */
export const LOADING = ['baseUrl', 'textures', 'meshes', 'fields', 'root', 'allowNetwork'] as const;

/** The props of `CommonProps`, which no element is given. */
export const COMMON_PROPS = ['src', 'params', 'onFinish', 'onError', ...EVENT_PROPS.map(([, prop]) => prop)];

export const pick = <Props, Key extends keyof Props>(props: Props, keys: readonly Key[]): Pick<Props, Key> =>
  Object.fromEntries(keys.map((key) => [key, props[key]])) as Pick<Props, Key>;

export const omit = (props: object, keys: readonly string[]): object =>
  Object.fromEntries(Object.entries(props).filter(([key]) => !keys.includes(key)));

/** The params that have a value. Lists are copied, since a program may change one in place and render again. */
export function paramsOf({ params }: CommonProps): Record<string, ParamValue> {
  const given = Object.entries(params ?? {}).filter(([, value]) => value !== undefined && value !== null);
  return Object.fromEntries(
    given.map(([name, value]) => [name, typeof value === 'object' ? Array.from(value) : value]),
  ) as Record<string, ParamValue>;
}

import type { EmitterFile, ParamValue } from 'iskra';
import {
  componentsOf,
  Keys,
  Mistake,
  toParamWords,
  type F32,
  type Params,
  type ParticleScope,
  type Value,
} from 'iskra/tools';

// Evaluates keys with the compiler's own modules: given a number for every name, constant folding yields plain
// numbers.

export type ParamNumbers = ReadonlyMap<string, readonly number[]>;

/** Every param's clamped value. A slider that no longer fits its param gives way to the default. */
export function resolveParams(params: Params, sliders: Readonly<Record<string, ParamValue>>): ParamNumbers {
  return new Map(
    Array.from(params, ([name, param]) => {
      const given = Object.hasOwn(sliders, name) ? componentsOf(sliders[name]) : undefined;
      const fits = given?.length === param.default.length && given.every((x) => isFinite(Math.fround(x)));
      return [
        name,
        fits ? toParamWords(params, name, asValue(given)).words.slice(0, given.length) : param.default,
      ];
    }),
  );
}

export const asValue = (numbers: readonly number[]): ParamValue =>
  numbers.length > 1 ? numbers : numbers[0];

export const ANYWHERE = { path: [], stream: '' };

interface Circumstances {
  readonly attributes?: EmitterFile['attributes'];
  readonly time?: number;
  /** The picture of the emitter's shape. */
  readonly image?: { readonly width: number; readonly height: number };
  /** Default: every range gives its upper end. */
  readonly random?: ((stream: string) => F32) | undefined;
}

/** The birth of an emitter's first particle. What only a running effect knows, such as a parent, reads as zero. */
export function constantScope(params: ParamNumbers, circumstances: Circumstances = {}): ParticleScope {
  const { attributes = {}, time = 0, image, random = () => 1 - 2 ** -24 } = circumstances;
  const origin = [0, 0, 0];
  const known = new Map<string, readonly number[]>([
    ...params,
    ...Object.entries({ time: [time], position: origin, velocity: origin, lifetime: [1] }),
    ...Object.entries({ age: [0], life: [0], index: [0] }),
  ]);
  const scope: ParticleScope = {
    names: () => [...known.keys()],
    lookUp(name) {
      if (!known.has(name) && Object.hasOwn(attributes, name)) {
        const value = new Keys(attributes, ANYWHERE, scope).any(name);
        if (value) known.set(name, value as number[]);
      }
      const value = known.get(name) ?? (image && name === 'imageAspect' && [image.width / image.height]);
      if (!value) throw new Mistake(`${name} is not known before the effect plays`);
      return value;
    },
    random: (_, stream) => random(stream),
    progress: () => 0,
    report() {},
  };
  return scope;
}

/** Reads the keys of one object of the file. What is no finite number reads as zero. */
export class Constants {
  private readonly keys: Keys<Record<string, Value | undefined>>;

  constructor(
    readonly config: Readonly<Record<string, unknown>>,
    scope: ParticleScope,
  ) {
    this.keys = new Keys(config as Record<string, Value | undefined>, ANYWHERE, scope);
  }

  number(key: string, fallback = 0): number {
    return this.sized(key, [1], [fallback])[0];
  }

  vector(key: string, fallback = [0, 0, 0]): number[] {
    return this.sized(key, [3], fallback);
  }

  /** With as many components as it is written with. */
  point(key: string, fallback: readonly number[] = [0, 0, 0]): number[] {
    return this.sized(key, [1, 2, 3], [...fallback]);
  }

  /** One number serves every axis. */
  extent(key: string, axes: number): number[] {
    const given = this.sized(key, [1, axes], [1]);
    return Array.from({ length: axes }, (_, i) => given[i] ?? given[0]);
  }

  private sized(key: string, sizes: number[], fallback: number[]): number[] {
    return this.keys.sized(key, sizes, fallback).map((x) => (Number.isFinite(x) ? (x as number) : 0));
  }
}

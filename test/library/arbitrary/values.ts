import fc, { type Arbitrary } from 'fast-check';

export const number = (min: number, max: number) =>
  fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
export const vector = (reach: number) =>
  fc.tuple(number(-reach, reach), number(-reach, reach), number(-reach, reach));
export const colour = fc.tuple(number(0, 1), number(0, 1), number(0, 1), number(0, 1));

export const ranged = <T>(low: Arbitrary<T>, high: Arbitrary<T>) =>
  fc.oneof(
    low,
    fc.record({ min: low, max: high }),
    fc.record({ pick: fc.tuple(low, high), weights: fc.constant([3, 1]) }),
  );

const easing = fc.constantFrom(
  'linear',
  'smooth',
  'easeOutCubic',
  'easeInOutSine',
  'easeInExpo',
  'easeOutBounce',
);
const oneCurve = <T>(value: Arbitrary<T>) =>
  fc.record({ curve: fc.tuple(...[0, 0.3, 1].map((life) => fc.tuple(fc.constant(life), value))), easing });
export const curve = <T>(value: Arbitrary<T>) =>
  fc.oneof(oneCurve(value), fc.record({ min: oneCurve(value), max: oneCurve(value) }));

type Keys = Record<string, Arbitrary<unknown>>;
export const keysOf = (required: Keys, optional: Keys = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required) });
export const typed = (type: string, required: Keys = {}, optional: Keys = {}) =>
  keysOf({ type: fc.constant(type), ...required }, optional);

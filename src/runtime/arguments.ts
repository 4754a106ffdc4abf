import { printable, quote, typeName, unknownName } from '../messages/wording.js';
import { basisOf, type Basis, type Vector3 } from '../math/basis.js';
import { componentsOf, type Params, type ParamValue } from '../plan/params.js';

// Checks what the host passes in, before anything is changed, and turns it to y up.

const isFloat = (x: unknown): boolean => typeof x === 'number' && Number.isFinite(Math.fround(x));

export function finiteNumbers(name: string, value: ArrayLike<number>, ...lengths: number[]): number[] {
  const numbers = typeof value === 'object' && value ? Array.from(value) : [];
  if (lengths.includes(numbers.length) && numbers.every(isFloat)) return numbers;
  const given = numbers.length ? `[${printable(numbers.slice(0, 16).join(', '))}]` : `no list`;
  throw new RangeError(`${name} must be a list of ${lengths.join(' or ')} finite numbers, but is ${given}`);
}

export function toVector(name: string, value: ArrayLike<number>, yDown: boolean): Vector3 {
  const [x, y, z = 0] = finiteNumbers(name, value, 2, 3);
  return [x, yDown ? -y : y, z];
}

/** With y down, the entries that mix y with another axis change their sign. They are the odd ones. */
const withYUp = (basis: Basis, yDown: boolean): Basis => basis.map((x, i) => (yDown && i % 2 ? -x : x));

export function toRotation(value: ArrayLike<number>, yDown: boolean): Basis {
  const basis = basisOf(finiteNumbers('rotation', value, 4));
  if (!isFloat(basis[0]))
    throw new RangeError('rotation must be a quaternion [x, y, z, w], but is all zeros');
  return withYUp(basis, yDown);
}

/** The axes of a 4×4 matrix. */
export function toAxes(value: ArrayLike<number>, yDown: boolean): Basis {
  const m = finiteNumbers('matrix', value, 16);
  if (m[3] || m[7] || m[11]) throw new RangeError('matrix must be column-major, with no perspective');
  return withYUp(
    m.filter((_, i) => i < 11 && i % 4 < 3),
    yDown,
  );
}

export function toPositive(name: string, value: number): number {
  if (isFloat(value) && Math.fround(value) > 0) return value;
  throw new RangeError(`${name} must be a finite number above 0, but is ${String(value)}`);
}

export function toNonNegative(name: string, value: number): number {
  if (Number.isFinite(value) && value >= 0) return value;
  throw new RangeError(`${name} must be a finite number, 0 or more, but is ${String(value)}`);
}

export function toComponents(name: string, value: ParamValue): number[] {
  const components = componentsOf(value);
  if (!components)
    throw new RangeError(`param ${quote(name)} must be numbers or a colour, but is ${quote(String(value))}`);
  if (typeof value === 'number' && !isFloat(value))
    throw new RangeError(`param ${quote(name)} must be finite, but is ${value}`);
  return finiteNumbers(`param ${quote(name)}`, components, ...(typeof value === 'number' ? [1] : [2, 3, 4]));
}

/** Words of one param, and where they go among those of all params. */
export interface ParamWords {
  readonly offset: number;
  readonly words: readonly number[];
}

export function toParamWords(params: Params, name: string, value: ParamValue): ParamWords {
  const param = params.get(name);
  if (!param) throw new RangeError(unknownName('param', String(name), [...params.keys()]));
  const components = toComponents(name, value);
  if (components.length !== param.default.length) {
    throw new RangeError(
      `param ${quote(name)} is ${typeName(param.default.length)}, but got ${typeName(components.length)}`,
    );
  }
  return {
    offset: param.offset,
    words: components.map((x, i) => Math.min(Math.max(x, param.min[i]), param.max[i])),
  };
}

export function toAllParamWords(params: Params, values?: Readonly<Record<string, ParamValue>>): ParamWords[] {
  return Object.entries(values ?? {}).map(([name, value]) => toParamWords(params, name, value));
}

/** The words of all params: those of `base`, with `values` in their places. */
export function withParams(
  params: Params,
  base: ArrayLike<number>,
  values?: Readonly<Record<string, ParamValue>>,
): number[] {
  const all = Array.from(base);
  for (const { offset, words } of toAllParamWords(params, values)) all.splice(offset, words.length, ...words);
  return all;
}

// Pieces of expressions and values, kept as short as their constants allow.
import type { Value } from '../../compiler/modules/values/schema.js';
import { short } from '../shared/numbers.js';
import { product as productOf } from '../shared/values.js';

/** A constant, or an expression that needs no brackets in a product. */
export type Scalar = number | string;

export const textOf = (term: Scalar): string => (typeof term === 'number' ? `${short(term)}` : term);

export function times(...factors: Scalar[]): Scalar {
  const constant = short(factors.reduce<number>((all, x) => (typeof x === 'number' ? all * x : all), 1));
  const rest = factors.filter((factor) => typeof factor === 'string');
  if (!constant || !rest.length) return constant;
  return [...(constant === 1 ? [] : [constant]), ...rest].join(' * ');
}

export function plus(...terms: Scalar[]): Scalar {
  const rest = terms.filter((term) => term !== 0);
  if (rest.every((term) => typeof term === 'number')) return short(rest.reduce((a, b) => a + b, 0));
  return rest.length === 1 ? rest[0] : `(${rest.map(textOf).join(' + ').replaceAll('+ -', '- ')})`;
}

export function random(from: number, to: number): Scalar {
  const [low, high] = [Math.min(from, to), Math.max(from, to)].map(short);
  return low === high ? low : `random(${low}, ${high})`;
}

export const call = (name: 'sin' | 'cos' | 'sqrt', term: Scalar): Scalar =>
  typeof term === 'number' ? short(Math[name](term)) : `${name}(${term})`;

export const vec3 = (parts: readonly Scalar[]): string => `vec3(${parts.map(textOf).join(', ')})`;

/** A list where all parts are constants. */
export const vectorOf = (parts: readonly Scalar[]): Value =>
  parts.every((part) => typeof part === 'number') ? parts.map(short) : vec3(parts);

/** Expressions are joined into one, and constants go into a range or a curve. */
export function product(...factors: Value[]): Value {
  const isScalar = (value: Value): value is Scalar => typeof value !== 'object';
  return productOf(times(...factors.filter(isScalar)), ...factors.filter((factor) => !isScalar(factor)));
}

/** An emitter's `attributes`, as they are gathered. */
export class Attributes {
  readonly all: Record<string, Value> = {};
  private readonly counts = new Map<string, number>();

  /** Gives the name that the value got. */
  add(wanted: string, value: Value): string {
    const count = (this.counts.get(wanted) ?? 0) + 1;
    this.counts.set(wanted, count);
    const name = count > 1 ? wanted + count : wanted;
    this.all[name] = value;
    return name;
  }

  /** For a value that is used twice, or inside an expression. A constant needs no name. */
  term(wanted: string, value: Value): Scalar {
    return typeof value === 'number' ? value : this.add(wanted, value);
  }

  /** For a name that has one meaning, however many ask for it. */
  once(name: string, value: Value): string {
    this.all[name] ??= value;
    return name;
  }

  /** A unit vector, with all directions as likely. */
  anyDirection(wanted: string): string {
    const [z, turn] = [this.add('tilt', 'random(-1, 1)'), this.add('turn', 'random(0, 2 * PI)')];
    return this.add(wanted, `vec3(sqrt(1 - ${z} * ${z}) * vec2(cos(${turn}), sin(${turn})), ${z})`);
  }
}

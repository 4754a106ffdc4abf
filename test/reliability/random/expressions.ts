import fc, { type Arbitrary } from 'fast-check';
import { FUNCTIONS } from '../../../src/compiler/language/functions.js';
import { number } from './numbers.js';

export type Scope = 'spawn' | 'birth' | 'flight';
export type Expressions = Record<Scope, Record<'scalar' | 'vector', Arbitrary<string>>>;

/** The language's functions that take so many numbers and give one. */
function functionsOf(count: number, hasRandom: boolean) {
  const names = [...FUNCTIONS].filter(
    ([name, { arity }]) => arity === count && !['cross', 'hsv', 'curlNoise'].includes(name),
  );
  return names.map(([name]) => name).filter((name) => hasRandom || !/random/i.test(name));
}

/** Well-typed expressions. Nothing keeps them finite: NaN and infinity must agree too. */
function expressionsOver(scalars: string[], vectors: string[], hasRandom = true) {
  const call = (names: string[], ...args: Arbitrary<string>[]) =>
    fc.tuple(fc.constantFrom(...names), ...args).map(([name, ...rest]) => `${name}(${rest.join(', ')})`);
  const infix = (operators: string[], left: Arbitrary<string>, right: Arbitrary<string>) =>
    fc.tuple(left, fc.constantFrom(...operators), right).map((parts) => `(${parts.join(' ')})`);

  return fc.letrec<{ scalar: string; vector: string }>((tie) => {
    const [s, v] = [tie('scalar'), tie('vector')];
    const depth = { maxDepth: 4, depthIdentifier: 'expression', withCrossShrink: true };
    return {
      scalar: fc.oneof(
        depth,
        fc.oneof(fc.constantFrom(...scalars), number(-3, 3).map(String)),
        call(['-', ...functionsOf(1, hasRandom)], s),
        call(functionsOf(2, hasRandom), s, s),
        call(functionsOf(3, hasRandom), s, s, s),
        call(['length', 'noise'], v),
        call(['dot'], v, v),
        infix(['+', '-', '*', '/'], s, s),
        fc
          .tuple(infix(['<', '<=', '>', '>=', '==', '!='], s, s), s, s)
          .map(([c, a, b]) => `(${c} ? ${a} : ${b})`),
      ),
      vector: fc.oneof(
        depth,
        fc.constantFrom(...vectors),
        call(['vec3', 'hsv'], s, s, s),
        call(['normalize', 'sin', 'abs', 'curlNoise'], v),
        call(['cross', 'min'], v, v),
        infix(['+', '-', '*'], v, fc.oneof(s, v)),
      ),
    };
  });
}

export const wild: Expressions = {
  spawn: expressionsOver(['heat', 'time'], ['wind'], false),
  birth: expressionsOver(['heat', 'time', 'index'], ['wind', 'wind.zyx']),
  flight: expressionsOver(['heat', 'time', 'age', 'life', 'trait'], ['position', 'velocity', 'wind']),
};

/** Finite and smooth, so that a rounding error stays one. */
export const tame: Expressions = {
  spawn: { scalar: fc.constantFrom('heat', 'sin(5 * time)'), vector: fc.constant('wind') },
  birth: {
    scalar: fc.constantFrom('heat', 'sin(time)', 'random(0, 2)', 'burstRandom(0, 2)', 'mod(index, 3)'),
    vector: fc.constantFrom('wind', 'vec3(sin(time), random(0, 1), 0)'),
  },
  flight: {
    scalar: fc.constantFrom('heat', 'heat * life', 'trait + age', 'sin(length(velocity))', 'sin(time)'),
    vector: fc.constantFrom('wind', '-2 * sin(position)', 'wind * life - sin(velocity)'),
  },
};

/** An expression of so many components. With a `range`, a number stays in it, unless it is NaN. */
export function expressionOf({ scalar, vector }: Expressions[Scope], components: number, range?: number[]) {
  if (components > 1) return vector.map((v) => [`(${v}).xy`, v, `vec4(${v}, heat / 2)`][components - 2]);
  if (!range) return scalar;
  const [low, high] = range;
  return scalar.map((s) => `mix(${low}, ${high}, clamp(0.3 + 0.3 * (${s}), 0, 1))`);
}

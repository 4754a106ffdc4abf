import fc, { type Arbitrary } from 'fast-check';
import { number } from './values.js';

const UNARY = ['-', 'abs', 'floor', 'fract', 'sqrt', 'exp', 'log', 'sin', 'cos', 'noise'];
const BINARY = ['min', 'max', 'step', 'mod', 'pow', 'atan2', 'random', 'burstRandom'];
const TERNARY = ['clamp', 'mix', 'smoothstep'];

/** Well-typed expressions. Nothing keeps them finite: NaN and infinity must agree too. */
function expressionsOver(scalars: string[], vectors: string[]) {
  const call = (names: string[], ...args: Arbitrary<string>[]) =>
    fc.tuple(fc.constantFrom(...names), ...args).map(([name, ...rest]) => `${name}(${rest.join(', ')})`);
  const infix = (operators: string[], left: Arbitrary<string>, right: Arbitrary<string>) =>
    fc.tuple(left, fc.constantFrom(...operators), right).map((parts) => `(${parts.join(' ')})`);

  return fc.letrec<{ scalar: string; vector: string }>((tie) => {
    const [s, v] = [tie('scalar'), tie('vector')];
    const depth = { maxDepth: 3, depthIdentifier: 'expression' };
    return {
      scalar: fc.oneof(
        depth,
        fc.oneof(fc.constantFrom(...scalars), number(-3, 3).map(String)),
        call(UNARY, s),
        call(BINARY, s, s),
        call(TERNARY, s, s, s),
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
        call(['vec3'], s, s, s),
        call(['normalize', 'sin', 'abs'], v),
        call(['cross', 'min'], v, v),
        infix(['+', '-', '*'], v, fc.oneof(s, v)),
      ),
    };
  });
}

export type Expressions = Record<'atBirth' | 'inFlight', Record<'scalar' | 'vector', Arbitrary<string>>>;

export const wild: Expressions = {
  atBirth: expressionsOver(['heat', 'time', 'index'], ['wind', 'wind.zyx']),
  inFlight: expressionsOver(['heat', 'time', 'age', 'life', 'trait'], ['position', 'velocity', 'wind']),
};

/** Finite and smooth, so that a rounding error stays one. */
export const tame: Expressions = {
  atBirth: {
    scalar: fc.constantFrom('heat', 'sin(time)', 'random(0, 2)', 'burstRandom(0, 2)', 'mod(index, 3)'),
    vector: fc.constantFrom('wind', 'vec3(sin(time), random(0, 1), 0)'),
  },
  inFlight: {
    scalar: fc.constantFrom('heat * life', 'trait + age', 'length(velocity)', 'sin(time)'),
    vector: fc.constantFrom('-2 * position', 'wind * life - velocity'),
  },
};

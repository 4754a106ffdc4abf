import fc, { type Arbitrary } from 'fast-check';
import { turn, type Vec3 } from '../conformance/numbers.js';
import type { Instance, World } from '../conformance/stage.js';

const number = (min: number, max: number) =>
  fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
const vector = (reach: number) =>
  fc.tuple(number(-reach, reach), number(-reach, reach), number(-reach, reach));
const colour = fc.tuple(number(0, 1), number(0, 1), number(0, 1), number(0, 1));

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

const atBirth = expressionsOver(['heat', 'time', 'index'], ['wind', 'wind.zyx']);
const inFlight = expressionsOver(['heat', 'time', 'age', 'life', 'trait'], ['position', 'velocity', 'wind']);

const ranged = <T>(low: Arbitrary<T>, high: Arbitrary<T>) =>
  fc.oneof(low, fc.record({ min: low, max: high }));
const curve = <T>(value: Arbitrary<T>) =>
  fc.tuple(value, value, value).map(([a, b, c]) => ({
    curve: [
      [0, a],
      [0.3, b],
      [1, c],
    ],
  }));
const typed = (type: string, keys: Record<string, Arbitrary<unknown>> = {}) =>
  fc.record({ type: fc.constant(type), ...keys });

const emitter = fc.record(
  {
    spawn: fc.record({
      rate: fc.oneof(number(5, 200), fc.constantFrom('20 * heat', '50 + 40 * sin(5 * time)')),
      perDistance: number(0, 3),
      bursts: fc.array(fc.record({ time: number(0, 1), count: fc.nat(70), every: number(0.25, 1) }), {
        maxLength: 2,
      }),
    }),
    attributes: fc.record({ trait: atBirth.scalar }),
    space: fc.constantFrom('world', 'local'),
    maxParticles: fc.integer({ min: 1, max: 300 }),
    shape: fc.oneof(
      typed('point'),
      typed('disc', { radius: number(0, 2) }),
      typed('sphere', { radius: number(0, 2) }),
      typed('box', { size: fc.tuple(number(0, 2), number(0, 2), number(0, 2)) }),
      typed('cone', { radius: number(0, 2), angle: number(0, 180) }),
    ),
    lifetime: ranged(number(0.25, 1), number(1, 2)),
    position: fc.oneof(vector(2), atBirth.vector),
    speed: fc.oneof(ranged(number(-2, 0), number(0, 5)), atBirth.scalar),
    velocity: fc.oneof(vector(2), atBirth.vector),
    forces: fc.array(
      fc.oneof(
        typed('gravity', { value: vector(10) }),
        typed('drag', { value: fc.oneof(ranged(number(0, 1), number(1, 50)), fc.constant('heat')) }),
        typed('acceleration', { value: fc.oneof(curve(vector(3)), inFlight.vector) }),
        typed('turbulence', { value: number(0, 5), frequency: number(0.25, 4) }),
      ),
      { maxLength: 4 },
    ),
    size: fc.oneof(
      curve(number(0, 2)),
      inFlight.scalar,
      inFlight.vector.map((v) => `(${v}).xy`),
    ),
    rotation: fc.oneof(ranged(number(-180, 0), number(0, 180)), inFlight.scalar),
    color: fc.oneof(
      ranged(colour, colour),
      curve(colour),
      inFlight.vector.map((v) => `vec4(${v}, life)`),
    ),
  },
  { requiredKeys: ['spawn', 'attributes'] },
);

export const effects = fc.array(emitter, { minLength: 1, maxLength: 2 }).map((emitters) =>
  structuredClone({
    version: 1,
    params: { heat: { default: 1, min: 0, max: 4 }, wind: { default: [1, 0, -0.5] } },
    emitters: emitters.map((keys, i) => ({ name: `emitter${i}`, ...keys })),
  }),
);

const quaternion = fc
  .tuple(vector(1), number(-180, 180))
  .map(([[x, y], angle]) => turn([x, y, 1] as Vec3, angle));
const call = (method: string, ...args: Arbitrary<unknown>[]) => fc.tuple(fc.constant(method), ...args);

/** A method's name and its arguments. `update` goes to the world, and the others to an instance. */
export const calls = fc.oneof(
  {
    weight: 8,
    arbitrary: call(
      'update',
      fc.integer({ min: 0, max: 400 }).map((ms) => ms / 1000),
    ),
  },
  call('moveTo', vector(5)),
  call('teleport', vector(5)),
  call('rotateTo', quaternion),
  call('setScale', number(0.25, 3)),
  call('set', fc.constant('heat'), number(0, 4)),
  call('set', fc.constant('wind'), vector(2)),
  call('emit', fc.nat(300), fc.record({ position: vector(5), velocity: vector(5) }, { requiredKeys: [] })),
  call('seek', number(0, 5)),
  fc.oneof(call('stop'), call('skip')),
  call('start'),
);

export function perform([method, ...args]: [string, ...unknown[]], world: World, fx: Instance) {
  const target = method === 'update' ? world : fx;
  Reflect.apply(Reflect.get(target, method), target, args);
}

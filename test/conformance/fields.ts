import { expect, it } from 'vitest';
import {
  column,
  cross,
  dot,
  expectNear,
  length,
  mean,
  minus,
  normalize,
  plus,
  range,
  times,
  turn,
  Z,
} from './numbers.js';
import {
  advance,
  burst,
  effectOf,
  onlyParticleOf,
  paramsOf,
  particlesOf,
  pluck,
  type Stage,
} from './stage.js';

const CENTER = [1, 2, -1];
const AXIS = [0, 0.6, 0.8];
const about = { center: CENTER, axis: times(AXIS, 5) };
const fromAxis = (offset: number[]) => minus(offset, times(AXIS, dot(offset, AXIS)));

/** Forces that depend on the place alone, beside their law at an offset from the centre. */
const LAWS: [force: object, law: (offset: number[]) => number[]][] = [
  [{ type: 'attractor', center: CENTER, softness: 0 }, (d) => times(normalize(d), -1)],
  [{ type: 'attractor', center: CENTER, softness: 0, falloff: 'inverse' }, (d) => times(d, -1 / dot(d, d))],
  // Plummer's sphere.
  [
    { type: 'attractor', center: CENTER, softness: 0.5, falloff: 'inverseSquare' },
    (d) => times(d, -((dot(d, d) + 0.25) ** -1.5)),
  ],
  [{ type: 'radial', center: CENTER }, normalize],
  [{ type: 'radial', ...about }, (d) => normalize(fromAxis(d))],
  [{ type: 'tangential', ...about }, (d) => normalize(cross(AXIS, d))],
  // Scully's vortex.
  [{ type: 'vortex', ...about, radius: 2 }, (d) => times(cross(AXIS, d), 4 / (4 + length(fromAxis(d)) ** 2))],
];

/** One effect for all the laws: the param `law` picks which is in force. */
const lawful = effectOf(
  {
    spawn: burst(1),
    lifetime: 200,
    position: 'at',
    velocity: 'launch',
    forces: [
      ...LAWS.map(([force], i) => ({ ...force, value: `law == ${i} ? strength : 0` })),
      { type: 'vortex', ...about, radius: 2, value: 0, pull: 'pull', lift: 'lift' },
    ],
  },
  paramsOf({ law: -1, strength: 1, pull: 0, lift: 0, at: CENTER, launch: [0, 0, 0] }),
);

export function fields({ load, play }: Stage) {
  it('pushes by the law of each attractor, radial, tangential and vortex force, either way', async () => {
    const { world, effect } = await load(lawful);
    const cases = LAWS.flatMap(([, law], i) =>
      [
        [2, 0, 0],
        [-0.5, 1, 3],
      ].map((offset, j) => {
        const strength = j ? -2 : 3;
        const fx = world.spawn(effect, { params: { law: i, strength, at: plus(CENTER, offset) } });
        return { fx, push: times(law(offset), strength) };
      }),
    );
    const draught = world.spawn(effect, { params: { pull: 3, lift: 4, at: plus(CENTER, [2, 0, 0]) } });
    cases.push({ fx: draught, push: plus([-3, 0, 0], times(AXIS, 2)) });
    world.update(1 / 60);
    for (const { fx, push } of cases) expectNear(times((await onlyParticleOf(fx)).velocity, 60), push);
  });

  it('leaves a particle at the very centre of any of them alone', async () => {
    const { world, effect } = await load(lawful);
    const instances = LAWS.map((_, law) => world.spawn(effect, { params: { law } }));
    advance(world, 0.1);
    for (const fx of instances)
      expectNear(await onlyParticleOf(fx), { position: CENTER, velocity: [0, 0, 0] });
  });

  it('holds a satellite on its circle round an attractor, with the period 2πr ÷ v', async () => {
    const speed = Math.sqrt((3 * 2 ** 2) / (2 ** 2 + 0.25) ** 1.5);
    const at = plus(CENTER, [2, 0, 0]);
    const { world, fx } = await play(lawful, { params: { law: 2, strength: 3, at, launch: [0, speed, 0] } });
    advance(world, (2 * Math.PI * 2) / speed, [0.25]);
    expectNear((await onlyParticleOf(fx)).position, at, 0.003);
  });

  it('brings a particle to the speed of the wind, in closed form and stepped alike', async () => {
    const blown = (value: unknown, space: string) => ({
      spawn: burst(1),
      lifetime: 2,
      forces: [{ type: 'wind', value, drag: 2, space }],
    });
    const emitters = [blown([3, 0, 0], 'world'), blown('air', 'world'), blown([0, -3, 0], 'local')];
    const { world, effect, fx } = await play(
      { version: 1, ...paramsOf({ air: [3, 0, 0] }), emitters },
      { rotation: turn(Z, 90) },
    );
    expect(effect.emitters.map(({ closedForm }) => closedForm)).toEqual([true, false, true]);
    advance(world, 1.005);
    const gained = 1 - Math.exp(-2 * 1.005);
    const expected = { position: [3 * (1.005 - gained / 2), 0, 0], velocity: [3 * gained, 0, 0] };
    for (const { particles } of (await fx.read()).emitters) expectNear(particles, [expected]);
  });

  it.each([false, true])('gives curl noise (flat: %s) its strength, and no divergence', async (flat) => {
    const [PLACES, STEP] = [1000, 0.004];
    // Six particles round each place, a step to either side along each axis.
    const { world, fx } = await play(
      effectOf({
        spawn: burst(6 * PLACES),
        attributes: { place: 'floor((index + 0.5) / 6)', side: 'index - 6 * floor((index + 0.5) / 6)' },
        position: `fract(place * vec3(0.8191725, 0.6710436, 0.5497005)) * 20 - 10 + ${STEP} * vec3(${range(3)
          .map((axis) => `side == ${2 * axis} ? 1 : side == ${2 * axis + 1} ? -1 : 0`)
          .join(', ')})`,
        forces: [{ type: 'curl', value: 2, flat }],
      }),
    );
    world.update(1 / 60);
    const field = pluck(await particlesOf(fx), 'velocity').map((velocity) => times(velocity, 60));
    const rms = (values: number[]) => Math.sqrt(mean(values.map((value) => value ** 2)));
    expectNear(rms(field.map(length)), 2, 0.2);
    const share = flat ? [Math.SQRT2, Math.SQRT2, 0] : range(3).map(() => 2 / Math.sqrt(3));
    expectNear(
      range(3).map((axis) => rms(column(field, axis))),
      share,
      0.2,
    );

    const stretches = range(PLACES).map((place) =>
      range(3).map((axis) => {
        const [ahead, behind] = field.slice(6 * place + 2 * axis);
        return (ahead[axis] - behind[axis]) / (2 * STEP);
      }),
    );
    const divergences = stretches.map(([x, y, z]) => Math.abs(x + y + z));
    expect(Math.max(...divergences)).toBeLessThan(0.01 * rms(column(stretches, 0)));
  });
}

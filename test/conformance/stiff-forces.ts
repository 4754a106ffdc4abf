import { it } from 'vitest';
import { expectNear, expectWithin, length, range } from './numbers.js';
import { advance, effectOf, onlyParticleOf, paramsOf, particlesOf, xsOf, type Stage } from './stage.js';

const push = (value: string) => [{ type: 'acceleration', value }];

export function stiffForces({ play }: Stage) {
  /** Twenty particles, born all over the first tick. */
  const throwing = (emitter: object, params = {}) =>
    play(effectOf({ spawn: { rate: 1200, duration: 1 / 60 }, lifetime: 10, ...emitter }, paramsOf(params)));

  it('rests at speed ÷ damping, for any damping that a param gives', async () => {
    const { world, effect } = await throwing(
      { velocity: [10, 0, 0], forces: push('-k * velocity') },
      { k: 1 },
    );
    const dampings = [20, 60, 150, 1000, 1e5];
    const instances = dampings.map((k) => world.spawn(effect, { params: { k } }));
    advance(world, 1);
    for (const [i, k] of dampings.entries()) {
      const particles = await particlesOf(instances[i]);
      expectWithin(xsOf(particles), 9.8 / k, 10.2 / k, 0);
      expectWithin(
        particles.map(({ velocity }) => length(velocity)),
        0,
        1e-3,
      );
    }
  });

  it('swings on a stiff spring as a cosine, and settles on one too fast to show', async () => {
    const { world, effect, fx } = await throwing(
      { position: [1, 0, 0], forces: push('-k * position') },
      { k: 20_000 },
    );
    const rigid = world.spawn(effect, { params: { k: 1e8 } });
    advance(world, 1);
    for (const { age, position } of await particlesOf(fx))
      expectNear(position[0], Math.cos(Math.sqrt(20_000) * age), 0.02);
    expectWithin(xsOf(await particlesOf(rigid)), 0, 0);
  });

  it('brakes under quadratic drag as the logarithm says', async () => {
    const { world, fx } = await throwing({
      velocity: [6, 8, 0],
      forces: push('-50 * length(velocity) * velocity'),
    });
    advance(world, 1);
    for (const { age, position } of await particlesOf(fx))
      expectNear(length(position) / (Math.log(1 + 500 * age) / 50), 1, 0.03);
  });

  it('stays where dry friction stops it', async () => {
    const { world, fx } = await throwing({
      velocity: [10, 0, 0],
      forces: push('-500 * normalize(velocity)'),
    });
    advance(world, 1);
    expectWithin(xsOf(await particlesOf(fx)), 0.098, 0.102);
  });

  it.each([5, 50, 200])('loses no particle to a dry friction of %d', async (friction) => {
    const { world, fx } = await throwing({
      spawn: { bursts: [{ count: 200 }] },
      shape: { type: 'sphere', radius: 0 },
      speed: 3,
      forces: push(`-${friction} * normalize(velocity)`),
    });
    advance(world, 1.5);
    const distances = (await particlesOf(fx)).map(({ position }) => length(position) * friction);
    expectNear(distances.length, 200, 0);
    expectWithin(distances, 4.4, 4.6);
  });

  it('follows the logarithm under extreme quadratic drag too', async () => {
    const forces = push('-5000 * length(velocity) * velocity');
    const { world, fx } = await throwing({ velocity: [60, 80, 0], forces });
    advance(world, 1);
    for (const { age, position } of await particlesOf(fx))
      expectNear(length(position) / (Math.log(1 + 5e5 * age) / 5000), 1, 0.03);
  });

  it.each([
    ['quadratic drag', 'vec3(0, -100, 0) - 2500 * length(velocity) * velocity', [0, -0.2, 0]],
    ['drag in a wind', '-50 * length(velocity - vec3(1, 0, 0)) * (velocity - vec3(1, 0, 0))', [1, 0, 0]],
    ['damping on one axis', 'vec3(-500 * velocity.x, -1 - 20 * velocity.y, 0)', [0, -0.05, 0]],
    ['damping along a slant', '-500 * dot(velocity, vec3(0.6, 0.8, 0)) * vec3(0.6, 0.8, 0)', [6.4, -4.8, 0]],
    [
      'a damping of many operations',
      `-150 * velocity * (1 + ${range(14, 1)
        .map((i) => `0.01 * noise(position * ${i})`)
        .join(' + ')})`,
      [0, 0, 0],
    ],
  ])('reaches the terminal velocity of %s', async (_, value, terminal) => {
    const { world, fx } = await throwing({
      spawn: { bursts: [{ count: 1 }] },
      velocity: [10, 0, 0],
      forces: push(value),
    });
    advance(world, 2);
    expectNear((await onlyParticleOf(fx)).velocity, terminal, 0.011);
  });

  it('breaks away from dry friction when a growing force passes it', async () => {
    const forces = push('vec3(0, -100 * min(2 * age, 1), 0) - 50 * normalize(velocity)');
    const { world, fx } = await throwing({ spawn: { bursts: [{ count: 1 }] }, velocity: [1, 0, 0], forces });
    advance(world, 1);
    // The excess grows to 50 from age 0.25 to 0.5, and then stays.
    expectNear((await onlyParticleOf(fx)).velocity[1], -31.25, 0.6);
  });

  it('sinks at gravity ÷ damping, and rests on a floor', async () => {
    const forces = [...push('-200 * velocity'), { type: 'gravity', value: [0, -100, 0] }];
    const spawn = { bursts: [{ count: 1 }] };
    const { world, fx } = await throwing({
      spawn,
      position: [0, 0.5, 0],
      forces,
      colliders: [{ type: 'plane' }],
    });
    advance(world, 0.505);
    expectNear(await onlyParticleOf(fx), { position: [0, 0.25, 0], velocity: [0, -0.5, 0] });
    advance(world, 1);
    expectNear((await onlyParticleOf(fx)).position, [0, 0, 0]);
  });

  it.each([
    { type: 'attractor', value: 5000 },
    { type: 'attractor', value: 100, falloff: 'inverseSquare' },
    { type: 'radial', value: -5000 },
    { type: 'vortex', value: 0, pull: 20_000, axis: [0, 0, 1] },
  ])('gains no energy from %j', async (force) => {
    const { world, fx } = await throwing({ position: [1, 0, 0], velocity: [0, 0.3, 0], forces: [force] });
    for (const frame of range(8)) {
      world.update(0.25);
      const distances = (await particlesOf(fx)).map(({ position }) => length(position));
      expectNear(distances.length, 20, 0, `the count in frame ${frame}`);
      expectWithin(distances, 0, 1.03);
    }
  });
}

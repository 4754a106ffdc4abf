import { it } from 'vitest';
import { expectNear, expectWithin } from './numbers.js';
import { effectOf, particlesOf, type Stage, xsOf } from './stage.js';

const fallFrom = (first: number, easing = 'linear') => ({
  curve: [
    [0, first],
    [0.2, 0],
  ],
  easing,
});
const paced = (value: unknown) => ({ forces: [{ type: 'speedOverLife', value }] });

export function steepKeys({ play }: Stage) {
  /** Those older than `age`, read within a tick and at its end. They are born at every point of a tick. */
  async function olderThan(age: number, emitter: object) {
    const { world, fx } = await play(
      effectOf({ spawn: { rate: 1009 }, lifetime: 0.1, velocity: [10, 0, 0], ...emitter }),
    );
    const particles = [];
    for (const dt of [0.105, 0.006, 0.2 - 0.111]) {
      world.update(dt);
      particles.push(...(await particlesOf(fx)));
    }
    return particles.filter((particle) => particle.age > age);
  }

  // Each distance is the integral of the speed over the first fifth of a life.
  it.each([
    ['a falling pace', paced(fallFrom(1)), 0.1],
    ['a pace that falls within a tick', { ...paced(fallFrom(1)), lifetime: 0.03 }, 0.03],
    ['an eased pace', paced(fallFrom(1, 'easeOutCubic')), 0.05],
    ['a pace that jumps', paced('life < 0.2 ? 1 : 0'), 0.2],
    ['a falling limit', { forces: [{ type: 'speedLimit', value: fallFrom(10) }] }, 0.1],
    [
      'a falling radial speed',
      {
        position: [1e-4, 0, 0],
        velocity: [0, 0, 0],
        forces: [{ type: 'orbit', value: 0, radialSpeed: fallFrom(10) }],
      },
      0.1001,
    ],
  ])('rests where %s leads', async (_, emitter, distance) => {
    const particles = await olderThan(0.0205, emitter);
    expectWithin(xsOf(particles), 0.998 * distance, 1.002 * distance);
    for (const { velocity } of particles) expectNear(velocity, [0, 0, 0]);
  });

  it('rests where a falling pace leads after a bounce', async () => {
    const wall = { type: 'plane', point: [0.03, 0, 0], normal: [-1, 0, 0], bounce: 1 };
    expectWithin(xsOf(await olderThan(0.04, { ...paced(fallFrom(1)), colliders: [wall] })), -0.042, -0.038);
  });

  it('gains the whole speed of a brief push', async () => {
    const forces = [{ type: 'acceleration', value: 'vec3(age < 0.02 ? 500 : 0, 0, 0)' }];
    for (const { velocity } of await olderThan(0.04, { forces })) expectNear(velocity, [20, 0, 0]);
  });
}

import { expect, it } from 'vitest';
import { expectNear, length, mean, minus, range, turn, Z } from './numbers.js';
import { advance, burst, effectOf, particlesOf, type Stage } from './stage.js';

const gravity = { type: 'gravity', value: [0, -4, 0] };

export function driftsAndBrakes({ play }: Stage) {
  async function after(seconds: number, emitter: object, options = {}) {
    const { world, fx } = await play(effectOf({ spawn: burst(1), lifetime: 2, ...emitter }), options);
    advance(world, seconds);
    return particlesOf(fx);
  }

  it('adds a velocity that no drag acts on, along local or world axes', async () => {
    const forces = [
      { type: 'drag', value: 2 },
      {
        type: 'velocity',
        value: {
          curve: [
            [0, [0, 0, 0]],
            [1, [12, 0, 0]],
          ],
        },
      },
      { type: 'velocity', value: [5, 0, 0], space: 'world' },
    ];
    const decay = Math.exp(-2);
    expectNear(
      await after(1, { velocity: [0, 0, 4], forces }, { rotation: turn(Z, 90) }),
      [{ position: [5, 3, 2 * (1 - decay)], velocity: [5, 6, 4 * decay] }],
      0.002,
    );
  });

  it('follows a velocity that depends on the position', async () => {
    const forces = [{ type: 'velocity', value: 'vec3(-position.y, position.x, 0)' }];
    expectNear(await after(1.5, { position: [2, 0, 0], forces }), [
      { position: [2 * Math.cos(1.5), 2 * Math.sin(1.5), 0] },
    ]);
  });

  it('damps at a steady rate, and stops after v² ÷ 2d', async () => {
    const emitter = { velocity: [3, 0, 4], forces: [{ type: 'damping', value: 4 }] };
    expectNear(await after(1, emitter), [{ position: [1.8, 0, 2.4], velocity: [0.6, 0, 0.8] }]);
    expectNear(await after(1.9, emitter), [{ position: [1.875, 0, 2.5], velocity: [0, 0, 0] }]);
  });

  it('holds a particle against a pull that is weaker than its damping', async () => {
    const emitter = { spawn: burst(2), forces: [gravity, { type: 'damping', value: '1 + 4 * index' }] };
    expectNear(await after(1, emitter), [{ position: [0, -1.5, 0] }, { position: [0, 0, 0] }]);
  });

  it('takes a share of the excess over a limit in each sixtieth of a second', async () => {
    const forces = [{ type: 'speedLimit', value: 2, dampen: 0.05 }];
    const rate = -60 * Math.log(0.95);
    const left = Math.exp(-rate * 0.5);
    expectNear(await after(0.5, { velocity: [0, 10, 0], forces }), [
      { position: [0, 1 + (8 * (1 - left)) / rate, 0], velocity: [0, 2 + 8 * left, 0] },
    ]);
  });

  it('keeps a share of the whole velocity in each tick that starts over a limit', async () => {
    const forces = [{ type: 'speedLimit', value: 2, keep: 0.5 }];
    // Three ticks take 10 to 5, 2.5 and 1.25, each along a straight line.
    const way = (7.5 + 3.75 + 1.875 + 27 * 1.25) / 60;
    expectNear(await after(0.5, { velocity: [0, 10, 0], forces }), [
      { position: [0, way, 0], velocity: [0, 1.25, 0] },
    ]);
  });

  it('limits each axis by itself', async () => {
    const forces = [gravity, { type: 'speedLimit', value: [1, 2, 9] }];
    expectNear(await after(1, { velocity: [-5, 0, 3], forces }), [
      { position: [-1, -1.5, 3], velocity: [-1, -2, 3] },
    ]);
  });

  it('gives a curlNoise with no divergence, and a root mean square of 1', async () => {
    // Each six particles lie either side of a point, on the three axes.
    const side = (axis: number) =>
      `(mod(index, 6) == ${2 * axis} ? 0.005 : mod(index, 6) == ${2 * axis + 1} ? -0.005 : 0)`;
    const position = `vec3(0.37, 0.61, 0.23) * mod(floor(index / 6) * vec3(1, 7, 13), 41) + vec3(${range(3).map(side)})`;
    const particles = await after(0, { spawn: burst(246), position, velocity: 'curlNoise(position)' });
    expectNear(Math.sqrt(mean(particles.map(({ velocity }) => length(velocity) ** 2))), 1, 0.2);
    const slopes = range(41).map((point) =>
      range(3).map((axis) => {
        const [ahead, behind] = particles.slice(6 * point + 2 * axis);
        return minus(ahead.velocity, behind.velocity)[axis] / 0.01;
      }),
    );
    expect(mean(slopes.map(length))).toBeGreaterThan(1);
    for (const [x, y, z] of slopes) expectNear(x + y + z, 0, 0.02);
  });
}

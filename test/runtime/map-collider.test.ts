import { cpu } from 'iskra';
import { describe, expect, it } from 'vitest';
import { expectNear } from '../conformance/numbers.js';
import { advance, burst, createStage, effectOf, onlyParticleOf, particlesOf } from '../conformance/stage.js';

const forces = [{ type: 'gravity', value: [0, -10, 0] }];

describe.each([true, false])('the map collider, with wasm: %s', (wasm) => {
  const { play } = createStage(() => cpu({ wasm }));

  it.each([false, true])('bounces off a floor to bounce² of its height, with yDown: %s', async (yDown) => {
    const file = effectOf({
      spawn: burst(1),
      lifetime: 5,
      forces,
      colliders: [{ type: 'map', bounce: 0.6 }],
    });
    const isSolid = (_, y) => (yDown ? y >= 20 : y < 10);
    const { world, fx } = await play(file, { position: [3.5, 15] }, { yDown, isSolid });
    advance(world, 1.6);
    expectNear((await onlyParticleOf(fx)).position, [3.5, yDown ? 20 - 1.8 : 10 + 1.8, 0]);
  });

  it('keeps particles of any speed in a room with diagonal walls, and asks only about cells beside it', async () => {
    const isInside = (x, y) => Math.abs(x) + Math.abs(y) < 6;
    const asked = new Set();
    const isSolid = (x, y) => (asked.add(Math.abs(x) + Math.abs(y)), Math.abs(x) + Math.abs(y) === 6);
    const emitter = {
      spawn: { rate: 301 },
      lifetime: 2,
      shape: { type: 'disc' },
      speed: 'pow(10, random(0, 4))',
      forces,
    };
    const { world, fx } = await play(
      effectOf({ ...emitter, colliders: [{ type: 'map', bounce: 0.9 }] }),
      {},
      { isSolid },
    );
    for (let frame = 0; frame < 100; frame++) {
      world.update(0.031);
      const cells = (await particlesOf(fx)).map(({ position: [x, y] }) => [Math.floor(x), Math.floor(y)]);
      // Between two bounces in one tick a particle is drawn on a straight line, which may cut a corner.
      expect(cells.filter(([x, y]) => Math.abs(x) + Math.abs(y) > 6)).toEqual([]);
    }
    fx.seek(3);
    const cells = (await particlesOf(fx)).map(({ position: [x, y] }) => [Math.floor(x), Math.floor(y)]);
    expect(cells).toHaveLength(601);
    expect(cells.filter(([x, y]) => !isInside(x, y))).toEqual([]);
    expect(Math.max(...asked)).toBe(6);
  });

  it('slides along a floor, and rests against a wall', async () => {
    const emitter = {
      spawn: burst(1),
      lifetime: 9,
      velocity: [4, 0, 0],
      forces,
      colliders: [{ type: 'map', bounce: 0 }],
    };
    const isSolid = (x, y) => y < 0 || x >= 210;
    const { world, fx } = await play(effectOf(emitter), { position: [200, 0.5] }, { isSolid });
    advance(world, 2);
    expectNear((await onlyParticleOf(fx)).position, [208, 0, 0], 0.01);
    advance(world, 2);
    const { position, velocity } = await onlyParticleOf(fx);
    expectNear({ position, velocity }, { position: [210, 0, 0], velocity: [0, 0, 0] }, 0.005);
    expect(isSolid(Math.floor(position[0]), Math.floor(position[1]))).toBe(false);
  });

  it('meets nothing in a world with no map', async () => {
    const { world, fx } = await play(
      effectOf({ spawn: burst(1), lifetime: 2, forces, colliders: [{ type: 'map' }] }),
    );
    advance(world, 1);
    expectNear((await onlyParticleOf(fx)).position, [0, -5, 0]);
  });
});

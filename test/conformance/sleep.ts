import { frameView } from 'iskra/raster';
import { expect, it } from 'vitest';
import { expectNear } from './numbers.js';
import { advance, burst, effectOf, paramsOf, type Instance, type Stage, type World } from './stage.js';

const draw = { type: 'none' };

/** Its steps read a param and the transform, and its births the instance's velocity. */
export const restless = {
  version: 1,
  params: { pull: { default: 1, min: 0, max: 3 } },
  emitters: [
    {
      name: 'pulled',
      spawn: { rate: '20 * pull', perDistance: 3 },
      lifetime: { min: 0.2, max: 0.5 },
      maxParticles: 12,
      speed: 1,
      inheritVelocity: 0.5,
      forces: [{ type: 'acceleration', value: '-9 * pull * position' }],
      draw,
    },
    {
      name: 'local',
      space: 'local',
      spawn: { rate: 13 },
      lifetime: 0.31,
      forces: [{ type: 'gravity', value: [0, -10, 0] }],
      draw,
    },
    {
      name: 'child',
      from: { emitter: 'local', on: 'death' },
      spawn: { bursts: [{ count: '1 + pull' }] },
      lifetime: 0.17,
      speed: 'pull',
      draw,
    },
  ],
};

/** One frame of a host that never leaves its instance alone. */
export function stir(world: World, fx: Instance, frame: number) {
  fx.set('pull', 1.5 + Math.sin(frame / 3));
  fx.moveTo([Math.sin(frame / 5), frame / 30]);
  fx.rotateTo([0, 0, Math.sin(frame / 20), Math.cos(frame / 20)]);
  if (frame % 9 === 4) fx.emit(2, { position: [3, 0], params: { pull: 2 } });
  world.update([0.013, 0.041, 0.007][frame % 3]);
}

export function sleep({ play }: Stage) {
  const away = [frameView({ center: [1e4, 0], height: 1 }, 1)];

  it.each([
    ['shorter', 8],
    ['longer', 70],
  ])('wakes with the same particles and counts after a sleep %s than a lifetime', async (_, frames) => {
    const [awake, culled] = [await play(restless), await play(restless)];
    for (let frame = 0; frame < 20 + frames; frame++) {
      if (frame === 20) culled.world.cullTo([]);
      for (const { world, fx } of [awake, culled]) stir(world, fx, frame);
    }
    expect(culled.world.stats).toMatchObject({ awake: 0, asleep: 1, particles: 0 });
    const expected = await awake.fx.read();
    expect(expected.emitters[0].dropped).toBeGreaterThan(0);
    expectNear(await culled.fx.read(), expected, 1e-4);
  });

  it('sleeps while no camera sees it, and wakes when it moves into view', async () => {
    const { world, fx } = await play(effectOf({ spawn: { rate: 10 }, lifetime: 0.45 }));
    world.cullTo(away);
    advance(world, 2, [0.25]);
    expect(world.stats).toMatchObject({ awake: 0, asleep: 1 });
    fx.teleport([1e4, 0]);
    world.update(0.1);
    expect(world.stats).toMatchObject({ awake: 1, asleep: 0 });
    const { born, particles } = (await fx.read()).emitters[0];
    expect([born, particles.map(({ position }) => position[0])]).toEqual([21, [0, 0, 0, 1e4]]);
  });

  it("finishes asleep, by its lifetimes' bound", async () => {
    const file = effectOf({ spawn: { rate: 'pace', duration: 0.5 }, lifetime: 1 }, paramsOf({ pace: 100 }));
    for (const each of [file, effectOf({ spawn: burst(50), lifetime: 1.5 })]) {
      const { world, fx } = await play(each);
      world.cullTo([]);
      advance(world, 1.45);
      expect(fx.isFinished).toBe(false);
      advance(world, 0.07);
      expect(fx.isFinished).toBe(true);
      expect((await fx.read()).emitters[0].born).toBe(50);
    }
  });
}

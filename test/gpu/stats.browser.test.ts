import { subsetOf } from 'iskra/adapter';
import { expect, it } from 'vitest';
import { advance, burst, effectOf } from '../conformance/stage.js';
import { callsDuring, DRAWS, named, namesOf } from './calls.js';
import { fireworks } from './effects.js';
import { squares } from './scenery.js';
import { buildShadersOnce, onBothApis } from './studio.js';

buildShadersOnce();

onBothApis(({ api, play, draw }) => {
  it('counts particles as a reading does and draw calls as the API does, with no wait', async () => {
    const { world, fx } = await play(fireworks, { params: { rate: 200 } });
    advance(world, 0.3);
    const living = (await fx.read()).emitters.map(({ particles }) => particles.length);
    const particles = () => world.stats.emitters.map(({ particles }) => particles);
    await expect.poll(particles, { interval: 5, timeout: 30_000 }).toEqual(living);

    for (const drawn of [world, subsetOf(world, [fx]) as never]) {
      world.update(1 / 60);
      const draws = named(await callsDuring(() => draw(drawn)), DRAWS).length;
      const calls = await callsDuring(() => expect(world.stats.drawCalls).toBe(draws));
      expect(world.stats.emitters.map(({ drawCalls }) => drawCalls)).toEqual([1, 1, 1, 1]);
      const onGl = calls.filter(({ target }) => target instanceof WebGL2RenderingContext);
      expect(namesOf(onGl, /^(finish|clientWaitSync|getBufferSubData|getError)$/)).toEqual([]);
      // Pixels that go into an array, and not to an offset in a buffer, make the host wait.
      expect(named(calls, /^readPixels$/).filter(({ args }) => args[6] !== 0)).toEqual([]);
    }
  });

  it('counts the draw calls of emitters that interleave by depth', async () => {
    const sorted = { draw: { sort: 'depth' } };
    const veils = { ...sorted, spawn: burst(1100), position: 'vec3(0, 0, index < 2 ? 1 : -2)' };
    const { world } = await play(squares(veils, sorted));
    world.update(0.1);
    const draws = named(await callsDuring(() => draw(world)), DRAWS).length;
    expect(draws).toBeGreaterThan(2);
    expect(world.stats).toMatchObject({
      drawCalls: draws,
      particles: 1101,
      emitters: [{}, { drawCalls: 1 }],
    });
  });

  it('gives the bytes that the device was asked for', async () => {
    const forces = [{ type: 'acceleration', value: '-4 * position' }];
    const { world } = await play(effectOf({ spawn: burst(16_384), speed: 1, forces, lifetime: 9 }));
    const calls = await callsDuring(() => world.update(1 / 60));
    const sizes =
      api === 'webgl2'
        ? named(calls, /^texStorage3D$/).map(({ args }) =>
            (args.slice(3) as number[]).reduce((a, b) => a * b, 16),
          )
        : named(calls, /^createBuffer$/).map(({ result }) => (result as GPUBuffer).size);
    expect(world.stats.bytes / sizes.reduce((a, b) => a + b)).toBeCloseTo(1, 1);
  });
});

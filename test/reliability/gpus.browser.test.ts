import { expect, it } from 'vitest';
import type { GpuSimulation } from '../../src/backends/gpu/simulation.js';
import { range } from '../conformance/numbers.js';
import { callsDuring, leftOver } from '../gpu/calls.js';
import { fireworks } from '../gpu/effects.js';
import { expectAlike } from '../gpu/scenery.js';
import { onBothApis } from '../gpu/studio.js';
import { latePlay, ribbons } from './late-play.js';

onBothApis((studio) => {
  latePlay(studio);

  it('draws ribbons, trails and children as at first while indices wrap', async () => {
    const { world, fx } = await studio.play(ribbons);
    const pictureAt = (time: number) => (fx.seek(time + 0.21), studio.picture(world));
    const early = await pictureAt(4);
    expect(early.data.some((byte, i) => i % 4 < 3 && byte > 0)).toBe(true);
    for (const bits of [24, 29, 30, 31, 32])
      expectAlike(await pictureAt(2 ** bits / 64), early, { mean: 0.1, worst: 4 });
  });

  it('takes no more storage after an hour of instances that come and go than after its first third', async () => {
    const { world, effect } = await studio.load(fireworks);
    // It keeps the stores from being freed between the waves.
    world.spawn(effect, { params: { rate: 0.01 }, timeScale: 0 }).emit(1);
    const wave = (number: number) => {
      const instances = range(9).map((i) =>
        world.spawn(effect, { params: { rate: 50 + 97 * ((number + i) % 11) } }),
      );
      world.update(0.05);
      instances.forEach((fx, i) => (i % 3 ? fx.stop() : fx.dispose()));
      world.update(120);
    };
    const { pools, storages } = effect.simulation as GpuSimulation;
    const held = () => [storages.length, ...pools.map(({ arena }) => arena.slots)];
    const first = await callsDuring(() => range(10).forEach(wave));
    const early = held();
    const rest = await callsDuring(() => range(20, 10).forEach(wave));
    held().forEach((size, i) => expect(size).toBeLessThanOrEqual(1.25 * early[i]));
    expect(leftOver([...first, ...rest]).sort()).toEqual(leftOver(first).sort());
  });
});

// Work that is put off, merged or moved gives what the CPU gives. load.test.ts counts its cost.
import type { Instance, World } from 'iskra';
import { expect, inject, it, vi } from 'vitest';
import { expectNear, range } from '../conformance/numbers.js';
import { burst } from '../conformance/stage.js';
import { fireworks } from './effects.js';
import { buildShadersOnce, onBothApis, onCpu } from './studio.js';

buildShadersOnce();

const draw = { type: 'none' };
const childOf = (emitter: string, name: string, keys: object, from = {}) => ({
  name,
  from: { emitter, on: 'death', ...from },
  lifetime: 0.21,
  speed: 1,
  draw,
  ...keys,
});

/** Its parents step, under a param. */
const cascade = {
  version: 1,
  params: {
    wide: { default: 2, min: 0, max: 30 },
    deep: { default: 1, min: 0, max: 7 },
    pull: { default: 1 },
  },
  emitters: [
    {
      name: 'root',
      spawn: { rate: 23 },
      lifetime: 0.13,
      speed: 1,
      inheritVelocity: 1,
      forces: [{ type: 'acceleration', value: '-pull * position' }],
      draw,
    },
    childOf('root', 'child', { spawn: { bursts: [{ count: 'wide' }] } }),
    childOf('child', 'grandchild', { spawn: { bursts: [{ count: 'deep' }] } }),
  ],
};

onBothApis(({ load }) => {
  async function twins(file: object, count: number) {
    const scenes = [await load(file), await onCpu.load(file)].map(({ world, effect }) => ({
      world,
      instances: range(count).map((seed) => world.spawn(effect, { seed })),
    }));
    const [gpu, cpu] = scenes;
    const readAll = ({ instances }) => Promise.all(instances.map((fx) => fx.read()));
    return {
      gpu,
      cpu,
      both: (move: (world: World, instances: Instance[]) => unknown) =>
        scenes.forEach(({ world, instances }) => move(world, instances)),
      expectSame: async (when: string) => expectNear(await readAll(gpu), await readAll(cpu), 0.002, when),
    };
  }

  it('keeps children and their counts as params ask for more of them', async () => {
    const { both, expectSame } = await twins(cascade, 2);
    for (const [wide, deep] of [
      [2, 1],
      [5, 1],
      [5, 3],
      [30, 7],
      [1, 2],
    ]) {
      both((world, [fx]) => {
        fx.set('wide', wide);
        fx.set('deep', deep);
        for (const dt of [0.011, 0.17, 0.1]) world.update(dt);
      });
      await expectSame(`${wide} and ${deep}`);
    }
  });

  it('gives each call between two updates the instance as it was then', async () => {
    const { both, expectSame } = await twins(cascade, 3);
    both((world, [a, b, c]) => {
      b.moveTo([1, 0]);
      world.update(0.31);
      a.seek(0.43);
      a.set('pull', 40);
      a.set('wide', 4);
      b.emit(2);
      b.teleport([3, 0]);
      b.emit(2);
      c.seek(0.29);
      c.skip();
      c.start();
      world.update(0.09);
    });
    await expectSame('after the update');
  });

  it.runIf(inject('isThorough')).each([
    ['parents that step', cascade],
    ['parents in closed form', fireworks],
  ])('plays a long pause, and then to the end: %s', async (_, file) => {
    const { both, expectSame } = await twins(file, 2);
    both((world) => [0.41, 2.53, 0.011].forEach((dt) => world.update(dt)));
    await expectSame('after the pause');
    both((world, [fx]) => (fx.stop(), [0.9, 0.02, 0.02, 0.02].forEach((dt) => world.update(dt))));
    await expectSame('at the end');
  });

  it('keeps the counts of children when it gives memory back', async () => {
    const file = {
      version: 1,
      params: { many: { default: 5 } },
      emitters: [
        { name: 'root', lifetime: 0.05, draw },
        childOf(
          'root',
          'child',
          { spawn: { bursts: [{ count: 'many' }] }, lifetime: 0.05 },
          { maxChildren: 3 },
        ),
      ],
    };
    const { gpu, both, expectSame } = await twins(file, 2);
    both((world, instances) => {
      for (const count of [700, 400]) {
        instances.forEach((fx) => fx.emit(count));
        range(3).forEach(() => world.update(0.1));
      }
    });
    const atPeak = gpu.world.stats.bytes;
    both(
      (world, [fx]) => (
        world.update(9),
        fx.emit(2),
        range(2).forEach(() => world.update(0.07)),
        world.update(2)
      ),
    );
    expect(gpu.world.stats.bytes).toBeLessThan(atPeak / 20);
    await expectSame('once it has shrunk');
    both((world, [fx]) => (fx.emit(9), world.update(0.07)));
    await expectSame('once it has grown again');
  });

  it('counts dropped births as the CPU does, whatever drops them', async () => {
    const file = {
      version: 1,
      params: { many: { default: 7 } },
      emitters: [
        { name: 'root', spawn: { rate: 50 }, maxParticles: 4, lifetime: 0.13, draw },
        childOf('root', 'burst', { spawn: { bursts: [{ count: 'many' }] } }, { maxChildren: 3 }),
        childOf('root', 'rate', { spawn: { rate: 'many * 20' } }, { on: 'follow', maxChildren: 5 }),
        { name: 'other', spawn: burst(5), lifetime: 0.1, draw },
        childOf('other', 'capped', { spawn: burst(3), maxParticles: 4 }),
      ],
    };
    const { gpu, cpu, both, expectSame } = await twins(file, 2);
    const expectSameDrops = () =>
      vi.waitFor(
        () => expect(gpu.instances.map((fx) => fx.dropped)).toEqual(cpu.instances.map((fx) => fx.dropped)),
        { timeout: 20_000 },
      );
    both((world) => range(7).forEach(() => world.update(0.071)));
    await expectSameDrops();
    both((world, [fx]) => (fx.stop(), world.update(0.9)));
    await expectSameDrops();
    await expectSame('once one has finished');
    const { emitters } = await cpu.instances[0].read();
    expect(emitters.map(({ dropped }) => dropped > 0)).toEqual([true, true, true, false, true]);
  });
});

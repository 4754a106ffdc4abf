import type { Instance, World } from 'iskra';
import { rasterize } from 'iskra/raster';
import { expect, it } from 'vitest';
import { expectNear, range } from '../conformance/numbers.js';
import type { Stage } from '../conformance/stage.js';
import { callsDuring, leftOver } from './calls.js';
import { fireworks } from './effects.js';
import { expectAlike } from './scenery.js';
import { buildShadersOnce, onBothApis, onCpu } from './studio.js';

buildShadersOnce();

type Scene = Awaited<ReturnType<Stage['load']>> & { instances: Instance[] };

/** The minimal standard generator of Park and Miller. It gives whole numbers under `limit`. */
const dice = (state: number) => (limit: number) => (state = (state * 48_271) % 2_147_483_647) % limit;

const spawn = ({ world, effect, instances }: Scene, rate: number) =>
  instances.push(world.spawn(effect, { position: [(instances.length % 5) - 2, 0], params: { rate } }));

const rasterized = (world: World) =>
  rasterize(world.sprites(), { width: 16, height: 16, view: { center: [0, 0], height: 16 } });

onBothApis(({ load, picture }) => {
  /** The same effect on the GPU and on the CPU, to be put through the same moves. */
  async function twins() {
    const scenes: Scene[] = [
      { ...(await load(fireworks)), instances: [] },
      { ...(await onCpu.load(fireworks)), instances: [] },
    ];
    const [gpu, cpu] = scenes;
    const readAll = ({ instances }: Scene) => Promise.all(instances.map((fx) => fx.read()));
    return {
      gpu,
      cpu,
      both: (move: (scene: Scene) => unknown) => scenes.forEach(move),
      expectSame: async (when: string) => expectNear(await readAll(gpu), await readAll(cpu), 0.002, when),
    };
  }

  it('keeps every particle as a rate rises a hundredfold, falls to nothing and rises again', async () => {
    const { both, expectSame } = await twins();
    both((scene) => [37, 53].forEach((rate) => spawn(scene, rate)));
    for (const rate of [37, 410, 3700, 3700, 37, 0, 0, 900]) {
      both(({ world, instances }) => {
        instances[0].set('rate', rate);
        for (const dt of [0.11, 0.13, 0.17]) world.update(dt);
      });
      await expectSame(`at a rate of ${rate}`);
    }
  });

  it.each([1, 2])('agrees with the CPU as instances come, seek, stop and go: seed %d', async (seed) => {
    const { gpu, cpu, both, expectSame } = await twins();
    const roll = dice(seed * 7919);
    both((scene) => range(8).forEach((i) => spawn(scene, 23 + 31 * i)));
    for (const round of range(60, 1)) {
      const [move, which, amount] = [roll(8), roll(gpu.instances.length), 1 + roll(400)];
      both((scene) => {
        const fx = scene.instances[which];
        [
          () => spawn(scene, amount),
          () => spawn(scene, amount),
          () => scene.instances.length > 1 && scene.instances.splice(which, 1)[0].dispose(),
          () => fx.seek(amount / 97),
          () => fx.set('rate', 3 * amount),
          () => fx.emit(amount, { emitter: amount % 2 ? 'stepped' : 'closed' }),
          () => (amount % 2 ? fx.stop() : fx.skip()),
          () => fx.start(),
        ][move]();
        scene.world.update(amount / 4001);
      });
      if (round % 10 === 0) await expectSame(`round ${round}`);
    }
    expectAlike(await picture(gpu.world), rasterized(cpu.world), { mean: 2, worst: 16 });
  });

  it('shows nothing of a disposed instance in the storage that the next takes over', async () => {
    const { gpu, cpu, both, expectSame } = await twins();
    both((scene) => {
      spawn(scene, 2000);
      scene.world.update(0.3);
      scene.instances.pop()!.dispose();
      spawn(scene, 10);
      scene.world.update(0.05);
    });
    await expectSame('the heir');
    expectAlike(await picture(gpu.world), rasterized(cpu.world), { mean: 2, worst: 16 });
  });

  it('takes no more storage for instance after instance', async () => {
    const { world, effect } = await load(fireworks);
    const playOnce = () => {
      const fx = world.spawn(effect, { seed: 1, params: { rate: 1000 } });
      world.update(0.05);
      fx.dispose();
    };
    const warm = await callsDuring(() => range(3).forEach(playOnce));
    const later = await callsDuring(() => range(50).forEach(playOnce));
    expect(warm).not.toEqual([]);
    expect(leftOver([...warm, ...later]).sort()).toEqual(leftOver(warm).sort());
  });
});

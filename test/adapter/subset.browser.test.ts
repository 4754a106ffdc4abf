import { cpu, createWorld } from 'iskra';
import { subsetOf } from 'iskra/adapter';
import { frameView } from 'iskra/raster';
import { expect, it, onTestFinished } from 'vitest';
import { burst } from '../conformance/stage.js';
import { readTexture } from '../gpu/rig-webgpu.js';
import { squares } from '../gpu/scenery.js';
import { buildShadersOnce, device, onBothApis, onWebgpu } from '../gpu/studio.js';

buildShadersOnce();

/** A parent, a child over it, and an emitter that its events keep on the CPU: each is one pixel of its own row. */
const FILE = squares(
  { size: 1, position: [0, 1, 0] },
  { size: 1, from: { emitter: 'square0', on: 'birth' }, spawn: burst(1), position: [0, -1, 0] },
  { size: 1, position: [0, -1, 0], events: ['death'] },
);
const SHOT = { width: 12, height: 3, camera: frameView({ center: [5.5, 0], height: 3 }, 4) };

const rowsOf = ({ width, height, data }) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (data[(y * width + x) * 4] > 200 ? '#' : '.')).join(''),
  );

async function rowOfInstances(backend) {
  const world = createWorld(backend);
  onTestFinished(() => world.dispose());
  const effect = await world.load(FILE);
  const all = Array.from({ length: 12 }, (_, x) => world.spawn(effect, { position: [x, 0, 0] }));
  world.update(0.1);
  return { world, all };
}

onBothApis(({ backend, picture }) => {
  it.each(['GPU', 'CPU'])(
    'draws only what a subset holds at the time, simulated on the %s',
    async (where) => {
      const { world, all } = await rowOfInstances(where === 'GPU' ? backend() : backend().drawing(cpu()));
      const chosen = new Set([all[7], all[2]]);
      const subset = subsetOf(world, chosen);
      const expectRows = async (drawn, row: string) =>
        expect(rowsOf(await picture(drawn, SHOT))).toEqual([row, row, row]);
      await expectRows(subset, '..#....#....');
      await expectRows(world, '############');
      chosen.add(all[0]);
      all[7].dispose();
      await expectRows(subset, '#.#.........');
      chosen.clear();
      await expectRows(subset, '............');
    },
  );
});

onWebgpu(({ backend }) => {
  it('keeps the whole world and ten subsets apart in one submission, frame after frame', async () => {
    const { world, all } = await rowOfInstances(backend());
    const drawn = [world, ...all.slice(0, 10).map((fx) => subsetOf(world, [fx]))];
    const size = [12, 3 * drawn.length];
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
    const texture = device.createTexture({ size, format: 'rgba8unorm', usage });
    onTestFinished(() => texture.destroy());
    const expected = drawn.flatMap((_, i) =>
      Array(3).fill(i ? '#'.padStart(i, '.').padEnd(12, '.') : '#'.repeat(12)),
    );
    for (let frame = 0; frame < 2; frame++) {
      world.update(0.1);
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginRenderPass({
        colorAttachments: [{ view: texture.createView(), loadOp: 'clear', storeOp: 'store' }],
      });
      const options = { ...SHOT, ...SHOT.camera, glClipSpace: true, target: { format: 'rgba8unorm' } };
      drawn.forEach((each, i) => {
        pass.setViewport(0, 3 * i, 12, 3, 0, 1);
        backend().draw(each, pass, options);
      });
      pass.end();
      device.queue.submit([encoder.finish()]);
      expect(rowsOf(await readTexture(device, texture))).toEqual(expected);
    }
  });
});

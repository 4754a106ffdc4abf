import { frameCells, loadGlyphs, rasterize } from 'iskra/raster';
import { expect, it } from 'vitest';
import { expectNear } from '../conformance/numbers.js';
import { burst } from '../conformance/stage.js';
import { pixel } from '../raster/scene.js';
import { expectAlike, squares } from './scenery.js';
import { buildShadersOnce, onBothApis, onCpu } from './studio.js';

buildShadersOnce();

const sort = 'depth';
// Before any effect, so that loading one has to fetch its glyphs.
const glyphs = await loadGlyphs();

onBothApis(({ api, play, picture }) => {
  it('interleaves the particles of sorted emitters, past the quads of one instance', async () => {
    // Only the two nearest of the veils are in the picture, and the glow lies between them.
    const position = 'index < 2 ? vec3(0, 0, 1 - index * 2) : vec3(100, 0, -2)';
    const { world } = await play(
      squares(
        { spawn: burst(1100), position, color: [1, 0, 0, 0.5], draw: { sort } },
        { color: '#0000ff', draw: { sort, blend: 'add' } },
      ),
    );
    world.update(0.1);
    expectNear(pixel(await picture(world)), [191, 0, 128, 255], 2);
  });

  it('keeps an only sorted emitter on the GPU where that can sort', async () => {
    const { effect } = await play(squares({ draw: { sort } }, {}));
    expect(effect.emitters.map(({ backend }) => backend === api)).toEqual([api === 'webgpu', true]);
  });

  it('draws glyphs from beyond ASCII as the rasteriser does', async () => {
    const levels = [{ color: '#ffffff', glyphs: ['★Ж火⣿'] }];
    const file = { version: 1, emitters: [{ name: 'text', type: 'cells', levels }] };
    const [gpu, cpu] = [await play(file), await onCpu.play(file)];
    for (const { world } of [gpu, cpu]) world.update(0.5);
    const shot = { width: 64, height: 128, camera: frameCells({ center: [0, 2], height: 8 }, 64, 128) };
    const batches = glyphs.spritesOfCells(cpu.world.cells());
    // The first two frames are the empty boxes.
    expect(Math.min(...batches[0].frame!.subarray(0, batches[0].count))).toBeGreaterThan(1);
    expectAlike(await picture(gpu.world, shot), rasterize(batches, shot), { mean: 2, worst: 16 });
  });
});

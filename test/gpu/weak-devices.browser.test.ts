import { cpu } from 'iskra';
import * as presets from 'iskra/presets';
import { describe, expect, inject, it } from 'vitest';
import { expectNear, range } from '../conformance/numbers.js';
import { advance, burst, createStage, emitterOf, particlesOf } from '../conformance/stage.js';
import { light, pixel } from '../raster/scene.js';
import { buildPipelinesOnce, buildProgramsOnce } from './build-once.js';
import { hasWebgpu } from './devices.js';
import { fireworks } from './effects.js';
import { forbidDeviceErrors, forbidGlErrors } from './errors.js';
import { expectPresetAlike } from './preset-picture.js';
import { webgl2Rig } from './rig-webgl2.js';
import { webgpuRig } from './rig-webgpu.js';
import { expectAlike, squares } from './scenery.js';
import type { Rig } from './shot.js';
import { createWeakContext, createWeakDevice } from './weak-devices.js';

function playsEverything(api: string, rig: Rig) {
  const { play } = createStage(() => rig.backend);

  it('simulates every kind of storage on the GPU, and draws what the CPU simulates', async () => {
    const gpu = await play(fireworks);
    const batch = await createStage(() => rig.backend.drawing(cpu())).play(fireworks);
    expect(gpu.effect.emitters.map(({ backend }) => backend)).toEqual([api, api, api, api]);
    for (const { world } of [gpu, batch]) advance(world, 0.5, [0.07]);
    expectNear(await gpu.fx.read(), await batch.fx.read());
    expectAlike(await rig.picture(gpu.world), await rig.picture(batch.world), { mean: 1, worst: 4 });
  });

  it('fills a grid of 41 columns, with more records than one row of a texture holds', async () => {
    const position = 'vec3(mod(index, 41) - 20, floor(index / 41) - 49.5, 0)';
    const { world, fx } = await play(squares({ spawn: burst(4100), position, size: 1 }));
    world.update(0.1);
    const places = (await particlesOf(fx)).map(({ position: [x, y] }) => (y + 49.5) * 41 + x + 20);
    expect(places).toEqual(range(4100));
    expect(light(await rig.picture(world, { width: 41, height: 100 }))).toBeCloseTo(4100, 0);
  });

  it('turns to the next frame of a flipbook at its very time', async () => {
    const texture = { width: 2, height: 1, data: Uint8Array.of(255, 0, 0, 255, 0, 0, 255, 255) };
    const { world } = await play(squares({}));
    const file = squares({ lifetime: 3, draw: { texture: 'two', flipbook: { columns: 2, rows: 1 } } });
    world.spawn(await world.load(file, { textures: { two: texture } })).seek(1.5);
    expect(pixel(await rig.picture(world), 8, 8)).toEqual([0, 0, 255, 255]);
  });

  it('counts the particles that are no numbers', async () => {
    const { world, fx } = await play(
      squares({ spawn: burst(3), position: 'vec3(index / (index * (index - 1)), 0, 0)' }),
    );
    world.update(0.1);
    expect(await emitterOf(fx)).toMatchObject({
      nonFinite: 2,
      particles: [{ index: 2, position: [1, 0, 0] }],
    });
  });

  const isChosen = ([name]: [string, unknown]) =>
    inject('isThorough') ? !/ascii|cell/i.test(name) : name === 'implosion';
  it.each(Object.entries(presets).filter(isChosen))('draws %s as the rasteriser does', (name, file) =>
    expectPresetAlike(name, file, { play, picture: rig.picture }),
  );
}

describe('the least WebGL2, with 256 bits a pixel', () => {
  const gl = createWeakContext();
  buildProgramsOnce(gl);
  forbidGlErrors(gl);
  playsEverything('webgl2', webgl2Rig(gl));
});

const device = hasWebgpu ? await createWeakDevice() : undefined;

describe.runIf(device)('WebGPU in compatibility mode', () => {
  if (!device) return;
  buildPipelinesOnce(device);
  forbidDeviceErrors(device);
  const rig = webgpuRig(device);
  playsEverything('webgpu', rig);

  it('sorts by depth on the GPU', async () => {
    const file = squares({
      spawn: burst(2),
      position: 'vec3(0, 0, -index)',
      color: 'vec4(index, 0, 1 - index, 1)',
      draw: { sort: 'depth' },
    });
    const { world, effect } = await createStage(() => rig.backend).play(file);
    world.update(0.1);
    expect(effect.emitters[0].backend).toBe('webgpu');
    expect(pixel(await rig.picture(world), 8, 8)).toEqual([0, 0, 255, 255]);
  });
});

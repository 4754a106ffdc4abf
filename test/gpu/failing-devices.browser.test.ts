// What a device cannot do ends in a remedy or an error, and never in a blank picture.
import { cpu } from 'iskra';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { burst, createStage } from '../conformance/stage.js';
import { light } from '../raster/scene.js';
import { createContext, createDevice, hasWebgpu } from './devices.js';
import { webgl2Rig } from './rig-webgl2.js';
import { webgpuRig } from './rig-webgpu.js';
import { squares } from './scenery.js';
import { shotOf, type Rig } from './shot.js';
import { createWeakContext, wrap } from './weak-devices.js';

afterEach(() => void vi.restoreAllMocks());

const playOn = (rig: Rig, file: object) => createStage(() => rig.backend).play(file);

/** Only the second emitter has this number in its shaders. */
const MARK = '4.125';
const TWO = squares({ position: [-4, 0, 0] }, { position: `vec3(${MARK} + index, 0, 0)`, size: 4 });
const spoilMarked = (source: string) => source.replaceAll(MARK, 'nowhere');

async function expectFallback(rig: Rig, isOnCpu: boolean[], reason: RegExp) {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const { world, effect } = await playOn(rig, TWO);
  world.update(0.1);
  expect(effect.emitters.map(({ backend }) => !backend.startsWith('webg'))).toEqual(isOnCpu);
  expect(light(await rig.picture(world))).toBeCloseTo(64 + 16, 0);
  expect(warn.mock.calls.join()).toMatch(reason);
}

describe('webgl2', () => {
  it('simulates on the CPU just the emitter whose shader fails', async () => {
    const gl = createContext();
    wrap(gl, 'shaderSource', (real, shader, source) => real(shader, spoilMarked(source)));
    await expectFallback(webgl2Rig(gl), [false, true], /square1.*nowhere/s);
    expect(gl.getError()).toBe(gl.NO_ERROR);
  });

  it('simulates on the CPU where no framebuffer of records is complete', () =>
    expectFallback(webgl2Rig(createWeakContext({ bitsPerPixel: 64 })), [true, true], /framebuffer/));

  it('simulates on the CPU a record with more layers than a texture has', async () => {
    const rig = webgl2Rig(createWeakContext({ MAX_ARRAY_TEXTURE_LAYERS: 4 }));
    const forces = [{ type: 'acceleration', value: '-position' }];
    const { world, effect } = await playOn(rig, squares({ forces, speed: { min: 0, max: 1 } }));
    world.update(0.1);
    expect(effect.emitters[0].backend).not.toBe('webgl2');
    expect(light(await rig.picture(world))).toBeCloseTo(64, 0);
  });

  it('refuses a texture that is too large, wherever the particles are simulated', async () => {
    const { backend } = webgl2Rig(createWeakContext());
    const textures = { wide: { width: 2049, height: 1, data: new Uint8Array(2049 * 4) } };
    for (const each of [backend, backend.drawing(cpu())]) {
      const { world } = await createStage(() => each).load(squares({}));
      await expect(world.load(squares({ draw: { texture: 'wide' } }), { textures })).rejects.toThrow(
        /emitters\[0\]\.draw.*2049×1.*MAX_TEXTURE_SIZE/,
      );
    }
  });

  it('throws when it is out of memory, and plays on once there is some', async () => {
    const gl = createContext();
    const rig = webgl2Rig(gl);
    const { world, effect } = await playOn(rig, squares({}));
    vi.spyOn(gl, 'texStorage3D').mockImplementation(() => {});
    expect(() => (world.update(0.1), rig.draw(world))).toThrow(/out of memory/);
    vi.restoreAllMocks();
    world.spawn(effect);
    world.update(0.1);
    expect(light(await rig.picture(world))).toBeCloseTo(64, 0);
    expect(gl.getError()).toBe(gl.NO_ERROR);
  });
});

describe.runIf(hasWebgpu)('webgpu', () => {
  it('simulates on the CPU just the emitter whose shader fails', async () => {
    const device = await createDevice();
    wrap(device, 'createShaderModule', (real, { code, ...rest }) =>
      real({ ...rest, code: spoilMarked(code) }),
    );
    await expectFallback(webgpuRig(device), [false, true], /square1.*nowhere/s);
  });

  it('simulates on the CPU what has too many records, and throws at too many sprites', async () => {
    const device = await createDevice();
    const limits = {
      maxTextureDimension2D: 4096,
      maxBufferSize: 2 ** 16,
      maxStorageBufferBindingSize: 2 ** 16,
    };
    const rig = webgpuRig(Object.defineProperty(device, 'limits', { value: limits }));
    const forces = [{ type: 'acceleration', value: '-position' }];
    const { world, effect, fx } = await playOn(rig, squares({ spawn: burst(1000), forces }));
    world.update(0.1);
    expect(effect.emitters[0].backend).not.toBe('webgpu');
    expect(light(await rig.picture(world))).toBeCloseTo(64, 0);
    fx.emit(5000);
    expect(() => rig.draw(world)).toThrow(/"square0" has 6,000 sprites.*maxStorageBufferBindingSize/);
  });

  it('throws once it has heard that it is out of memory', async () => {
    const device = await createDevice();
    const rig = webgpuRig(device);
    const { world } = await playOn(rig, squares({}));
    wrap(device, 'popErrorScope', (real) => real().then(() => new GPUOutOfMemoryError('no room')));
    world.update(0.1);
    await rig.picture(world);
    expect(() => rig.draw(world)).toThrow(/out of memory.*no room/);
  });

  it('throws once it has heard that a target is one that it cannot draw into', async () => {
    const device = await createDevice();
    const rig = webgpuRig(device);
    const { world } = await playOn(rig, squares({}));
    world.update(0.1);
    // Nothing blends into integers.
    const pass = device.createRenderBundleEncoder({ colorFormats: ['rgba8uint'] });
    const draw = () =>
      rig.backend.draw(world, pass, {
        ...shotOf().camera,
        width: 1,
        height: 1,
        target: { format: 'rgba8uint' },
      });
    draw();
    await vi.waitFor(() => expect(draw).toThrow(/drawing of square0 cannot use this target/));
  });
});

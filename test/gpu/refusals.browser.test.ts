import { createWorld, EffectError } from 'iskra';
import { afterEach, expect, it, vi } from 'vitest';
import { burst } from '../conformance/stage.js';
import { light } from '../raster/scene.js';
import { callsDuring, leftOver } from './calls.js';
import { squares } from './scenery.js';
import { shotOf } from './shot.js';
import { device, gl, onWebgl2, onWebgpu, type Studio } from './studio.js';

afterEach(() => void vi.restoreAllMocks());

/** Puts a mistake on line 3 of a shader, for the driver's own compiler to find. */
const spoil = (source: string, line: string) => source.split('\n').toSpliced(2, 0, line).join('\n');

/** Expects a failed load that leaves nothing behind, and gives its error. */
async function refusalOf(loading: () => Promise<unknown>): Promise<Error> {
  let error: unknown;
  const calls = await callsDuring(() => loading().catch((reason) => (error = reason)));
  expect(error).toBeInstanceOf(Error);
  expect(leftOver(calls)).toEqual([]);
  return error as Error;
}

async function expectToWorkAgain({ play, picture }: Studio) {
  vi.restoreAllMocks();
  const { world } = await play(squares({}));
  world.update(0.1);
  expect(light(await picture(world))).toBeCloseTo(64, 0);
}

onWebgl2((studio) => {
  it('says what draw takes', () => {
    const world = createWorld(studio.backend());
    const { camera } = shotOf();
    for (const given of [[], [world], [camera, world], [{}, camera], [null, camera]])
      expect(() => studio.backend().draw(...given)).toThrow('draw takes a world and a camera');
  });

  it('refuses a shader that fails, with its log and line', async () => {
    vi.spyOn(gl, 'shaderSource').mockImplementation((shader, source) =>
      WebGL2RenderingContext.prototype.shaderSource.call(
        gl,
        shader,
        spoil(source, 'const int broken = nowhere;'),
      ),
    );
    const { message } = await refusalOf(() => studio.load(squares({})));
    expect(message).toMatch(/\b3\b.*'nowhere' : undeclared identifier/);
    await expectToWorkAgain(studio);
  });
});

onWebgpu((studio) => {
  it('says what draw takes', () => {
    const world = createWorld(studio.backend());
    const pass = device.createRenderBundleEncoder({ colorFormats: ['rgba8unorm'] });
    const size = { width: 16, height: 16, glClipSpace: true };
    const options = { ...shotOf().camera, ...size };
    for (const given of [
      [],
      [world, options],
      [world, pass],
      [world, pass, size],
      [world, device, options],
      [{}, pass, options],
    ])
      expect(() => studio.backend().draw(...given)).toThrow('draw takes a world');
  });

  it('refuses a shader that fails, with its log and line', async () => {
    vi.spyOn(device, 'createShaderModule').mockImplementation(({ code, ...rest }) =>
      GPUDevice.prototype.createShaderModule.call(device, {
        ...rest,
        code: `\n\nconst broken = nowhere;\n${code}`,
      }),
    );
    const { message } = await refusalOf(() => studio.load(squares({})));
    expect(message).toMatch(/\b3\b.*unresolved value 'nowhere'/);
    await expectToWorkAgain(studio);
  });

  it("refuses more particles than the device's buffers hold, naming the limit", async () => {
    const error = await refusalOf(() =>
      studio.load(squares({ spawn: burst(16_000_000), speed: { min: 1, max: 2 } })),
    );
    expect(error).toBeInstanceOf(EffectError);
    expect(error.message).toMatch(/emitters\[0\].*maxStorageBufferBindingSize/);
  });
});

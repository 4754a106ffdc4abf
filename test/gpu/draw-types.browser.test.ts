import { cpu, createWorld, type World } from 'iskra';
import { type Camera, frameView, rasterize } from 'iskra/raster';
import type { WebGL2Backend } from '../../src/backends/webgl2/backend.js';
import type { WebGPUBackend } from '../../src/backends/webgpu/backend.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { expectNear, range } from '../conformance/numbers.js';
import { type Backend, burst } from '../conformance/stage.js';
import { light, pixel, texture, WHITE } from '../raster/scene.js';
import { readTexture } from './rig-webgpu.js';
import { centreOfLight, expectAlike, perspective, squares } from './scenery.js';
import { type Shot, shotOf } from './shot.js';
import { buildShadersOnce, device, gl, onBothApis, onWebgl2, onWebgpu } from './studio.js';

buildShadersOnce();

const [RED, GREEN, BLUE, BLACK] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 255],
];
/** No turn or mirror leaves it as it is. */
const textures = { quarters: texture(2, [RED, GREEN, BLUE, WHITE]) };

async function start(
  backend: Backend,
  file: object,
  { yDown = false, seconds = 0.1, places = [[0, 0]] } = {},
) {
  const world = createWorld(backend, { yDown });
  onTestFinished(() => world.dispose());
  const effect = await world.load(file, { textures });
  places.forEach((position, seed) => world.spawn(effect, { position, seed }));
  world.update(seconds);
  return world;
}

const spray = {
  spawn: burst(5),
  shape: { type: 'sphere', radius: 9 },
  velocity: 'vec3(random(-9, 9), random(-9, 9), random(-9, 9))',
  size: [7, 5],
  rotation: 'random(0, 360)',
  color: [1, 1, 1, 0.8],
};
const arcs = { ...spray, spawn: burst(3), size: 3, forces: [{ type: 'gravity', value: [0, -30, 0] }] };
const strip = {
  texture: 'quarters',
  widthAlong: '1 - along / 2',
  colorAlong: 'vec4(1, 1, 1, 1 - along / 2)',
};

const TYPES: Record<string, Parameters<typeof squares>> = {
  'a flipbook, plain and blended': [false, true].map((blend) => ({
    ...spray,
    draw: { texture: 'quarters', flipbook: { columns: 2, rows: 2, fps: 3, offset: 'index', blend } },
  })),
  'stretched quads with a pivot': ['world', 'pixels'].map((sizeUnit) => ({
    ...spray,
    draw: { texture: 'quarters', type: 'stretched', stretch: 0.6, pivot: [0.2, -0.5], sizeUnit },
  })),
  'tumbling quads': [{ ...spray, draw: { texture: 'quarters', type: 'quad', tumble: 90, pivot: [0.5, 0] } }],
  'a ribbon': [
    {
      spawn: { rate: 30 },
      lifetime: 0.4,
      position: 'vec3(12 * cos(index / 3), 12 * sin(index / 3), index / 3)',
      size: 4,
      draw: { ...strip, type: 'ribbon' },
    },
  ],
  'trails, stepped and in closed form': [
    { ...arcs, draw: { ...strip, type: 'trail', length: 0.5 } },
    {
      ...arcs,
      colliders: [{ type: 'plane', point: [0, -100, 0] }],
      draw: { ...strip, type: 'trail', length: 0.5, segments: 3, sizeUnit: 'pixels' },
    },
  ],
};

const SOURCES = [
  ['on the GPU', false],
  ['from the CPU', true],
] as const;

const SIDE = 64;
const upsideDown = ({ view, projection }: Camera): Camera => ({
  view,
  projection: Array.from(projection, (x, i) => (i % 4 === 1 ? -x : x)),
});

onBothApis(({ api, backend, picture }) => {
  const shoot = async (file: object, shot?: Partial<Shot>) => picture(await start(backend(), file), shot);

  describe.each(Object.entries(TYPES))('%s', (_, emitters) => {
    it.each(SOURCES)('%s: as the rasteriser draws', async (_, isBatch) => {
      const file = squares(...emitters);
      for (const yDown of [false, true]) {
        const setup = {
          yDown,
          seconds: 0.71,
          places: [
            [-9, 3],
            [9, -3],
          ],
        };
        const world = await start(isBatch ? backend().drawing(cpu()) : backend(), file, setup);
        const reference = await start(cpu(), file, setup);
        const slanted = perspective([12, 9, 30]);
        const flat = frameView({ center: [0, 0], height: SIDE }, 1, { yDown });
        for (const camera of [flat, yDown ? upsideDown(slanted) : slanted]) {
          const shot = { width: SIDE, height: SIDE, camera };
          const wanted = rasterize(reference.sprites(), { ...shot, yDown });
          expectAlike(await picture(world, shot), wanted, { mean: 2, worst: 16 });
        }
      }
    });
  });

  it('turns every type over with the projection, for a target that is upside down', async () => {
    const world = await start(backend(), squares(...Object.values(TYPES).flat()), { seconds: 0.71 });
    const shot = { width: SIDE, height: SIDE, camera: perspective([12, 9, 30]) };
    const upright = await picture(world, shot);
    const turned = await picture(world, { ...shot, camera: upsideDown(shot.camera) });
    const rows = range(SIDE).map((y) => [...turned.data.subarray(y * SIDE * 4, (y + 1) * SIDE * 4)]);
    expectAlike({ ...turned, data: Uint8Array.from(rows.reverse().flat()) }, upright, {
      mean: 0.5,
      worst: 32,
    });
  });

  it('keeps the light of a ribbon a quarter of a pixel wide, and passes over a dead particle', async () => {
    const file = squares({
      spawn: burst(7),
      position: 'vec3(index * 2 - 6, 0.3, 0)',
      lifetime: 'min(abs(index - 3), 1) + 0.01',
      size: 0.25,
      draw: { type: 'ribbon' },
    });
    const pixels = await shoot(file);
    expectNear(light(pixels), 6 * 2 * 0.25, 0.05);
  });

  it('draws a floor that reaches behind the camera', async () => {
    const floor = squares({ position: [0, -26, 0], size: 80, draw: { type: 'quad', normal: [0, 1, 0] } });
    const pixels = await shoot(floor, { camera: perspective([0, 0, 8]) });
    expect([11, 13, 15].map((y) => pixel(pixels, 8, y))).toEqual([BLACK, WHITE, WHITE]);
    // Its far edge is 48 away and 26 down, which is 4⅓ pixels under the horizon.
    expectNear(pixel(pixels, 8, 12)[0] / 255, 2 / 3, 0.1);
  });

  describe('depth sort', () => {
    it.each([
      ['first', 'index'],
      ['last', '1 - index'],
    ])('puts half red over half blue, with the red born %s', async (_, blue) => {
      const color = `vec4(1 - (${blue}), 0, ${blue}, 0.5)`;
      const file = squares({
        spawn: burst(2),
        position: `vec3(0, 0, -(${blue}))`,
        color,
        draw: { sort: 'depth' },
      });
      const world = await start(backend(), file);
      expectNear(pixel(await picture(world)), [128, 0, 64, 255], 1);
      expect(world.effects[0].emitters[0].backend).toBe(api === 'webgpu' ? 'webgpu' : 'wasm');
    });

    it('orders thousands among the dead as the rasteriser does, with ties by birth', async () => {
      const file = squares({
        spawn: burst(3001),
        lifetime: { min: 0.01, max: 0.3 },
        position: 'vec3(floor(random(-8, 8)), floor(random(-8, 8)), floor(random(-4, 4)))',
        size: 2,
        color: 'vec4(random(0, 1), random(0, 1), random(0, 1), 0.5)',
        draw: { sort: 'depth' },
      });
      const wanted = rasterize((await start(cpu(), file)).sprites(), {
        width: 16,
        height: 16,
        camera: shotOf().camera,
      });
      expectAlike(await shoot(file), wanted, { mean: 1, worst: 3 });
    });
  });

  describe('options for a host', () => {
    it('tint multiplies the colour and the alpha', async () => {
      const pixels = await shoot(squares({ color: [1, 0.8, 0.4, 1] }), { tint: [0.4, 1, 1, 0.5] });
      expectNear(pixel(pixels), [51, 102, 51, 255], 1);
    });

    it.each([
      [{}, 16],
      [{ type: 'quad' }, 16],
      [{ sizeUnit: 'pixels' }, 4],
    ])('sizeScale goes with a scale in the view, for %j', async (draw, area) => {
      const camera = { ...shotOf().camera, view: [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1] };
      const pixels = await shoot(squares({ position: [2, 0, 0], size: 2, draw }), { camera, sizeScale: 2 });
      expectNear([...centreOfLight(pixels), light(pixels)], [12, 8, area], 0.05);
    });

    it("logDepthFar hides a quad behind a wall whose depth is three.js's", async () => {
      const depthOf = (away: number) =>
        api === 'webgl2' ? Math.log2(1 + away) / Math.log2(101) : Math.log2(away) / Math.log2(100);
      const world = await start(backend(), squares({}));
      const before = async (wall: number) =>
        pixel(
          await picture(world, {
            camera: perspective([0, 0, 8]),
            wallDepth: depthOf(wall),
            logDepthFar: 100,
          }),
        );
      expect([await before(7.9), await before(8.1)]).toEqual([BLACK, WHITE]);
    });

    it.each([{ tint: [1, 1, 1] }, { sizeScale: NaN }, { logDepthFar: 0 }])(
      'refuses %j by name',
      async (shot) => {
        await expect(shoot(squares({}), shot)).rejects.toThrow(Object.keys(shot)[0]);
      },
    );
  });
});

const BRIGHT = squares({ color: [4, 2, 0.5, 0.5] });

onWebgl2(({ backend }) => {
  it.each(SOURCES)('keeps a colour over 1 in a float target, %s', async (_, isBatch) => {
    const world = await start(isBatch ? backend().drawing(cpu()) : backend(), BRIGHT);
    expect(gl.getExtension('EXT_color_buffer_float')).not.toBeNull();
    const [framebuffer, renderbuffer] = [gl.createFramebuffer(), gl.createRenderbuffer()];
    gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA16F, 1, 1);
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, renderbuffer);
    gl.viewport(0, 0, 1, 1);
    (backend() as WebGL2Backend).draw(world, shotOf({ width: 1, height: 1 }).camera);
    const texel = new Float32Array(4);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.FLOAT, texel);
    gl.deleteFramebuffer(framebuffer);
    gl.deleteRenderbuffer(renderbuffer);
    expectNear([...texel], [2, 1, 0.25, 0.5], 0.01);
  });
});

onWebgpu(({ backend }) => {
  /** Draws once for each camera, all in one submission, and gives each picture's one pixel as bytes. */
  function drawAll(world: World, format: GPUTextureFormat, cameras: Camera[]) {
    const encoder = device.createCommandEncoder();
    const targets = cameras.map((camera) => {
      const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
      const target = device.createTexture({ size: [1, 1], format, usage });
      onTestFinished(() => target.destroy());
      const pass = encoder.beginRenderPass({
        colorAttachments: [{ view: target.createView(), loadOp: 'clear', storeOp: 'store' }],
      });
      (backend() as WebGPUBackend).draw(world, pass, {
        ...camera,
        width: 1,
        height: 1,
        glClipSpace: true,
        target: { format },
      });
      pass.end();
      return target;
    });
    device.queue.submit([encoder.finish()]);
    return Promise.all(targets.map(async (target) => (await readTexture(device, target)).data));
  }

  it.each(SOURCES)('keeps a colour over 1 in a float target, %s', async (_, isBatch) => {
    const world = await start(isBatch ? backend().drawing(cpu()) : backend(), BRIGHT);
    const [{ buffer }] = await drawAll(world, 'rg16float', [shotOf({ width: 1, height: 1 }).camera]);
    const fromHalf = (bits: number) => 2 ** ((bits >> 10) - 15) * (1 + (bits & 1023) / 1024);
    expectNear(Array.from(new Uint16Array(buffer), fromHalf), [2, 1], 0.02);
  });

  it.each(SOURCES)('sorts for each of 150 cameras in one submission, %s', async (_, isBatch) => {
    const file = squares({
      spawn: burst(2),
      position: 'vec3(0, 0, index)',
      size: 100,
      color: 'vec4(index, 0, 1 - index, 1)',
      draw: { sort: 'depth' },
    });
    const world = await start(isBatch ? backend().drawing(cpu()) : backend(), file);
    // Each looks its own way, and only every third is behind, so no two that are 2ⁿ apart can share an order.
    const isBehind = (i: number) => i % 3 === 0;
    const cameras = range(150).map((i) => perspective([i / 150, 0, isBehind(i) ? -8 : 8]));
    const pictures = await drawAll(world, 'rgba8unorm', cameras);
    expect(pictures.map((bytes) => [...bytes])).toEqual(range(150).map((i) => (isBehind(i) ? BLUE : RED)));
  });
});

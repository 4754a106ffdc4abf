import { cpu, createWorld, type LoadOptions, type WorldOptions } from 'iskra';
import { frameView, rasterize } from 'iskra/raster';
import { describe, expect, it, onTestFinished } from 'vitest';
import { cross, expectNear, normalize, plus, range, times } from '../conformance/numbers.js';
import { burst, createStage, type SpawnOptions } from '../conformance/stage.js';
import { light, pixel, texture, WHITE } from '../raster/scene.js';
import { centreOfLight, depthAt, expectAlike, perspective, squares } from './scenery.js';
import type { Shot } from './shot.js';
import { buildShadersOnce, onBothApis } from './studio.js';

buildShadersOnce();

const [RED, GREEN, BLUE, BLACK] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 255],
];
const QUARTERS = { textures: { quarters: texture(2, [RED, GREEN, BLUE, WHITE]) } };
const TRANSPARENT = { background: [0, 0, 0, 0] } as const;

interface Setup {
  world?: WorldOptions;
  load?: LoadOptions;
  spawn?: SpawnOptions;
}

onBothApis(({ backend, play, picture }) => {
  async function shoot(file: object, shot?: Partial<Shot>, setup: Setup = {}) {
    const world = createWorld(backend(), setup.world);
    onTestFinished(() => world.dispose());
    world.spawn(await world.load(file, setup.load), setup.spawn);
    world.update(0.1);
    return picture(world, shot);
  }

  describe('colour', () => {
    it.each([false, true])('keeps opaque #cb70ff as it is, with linear: %s', async (linear) => {
      expectNear(pixel(await shoot(squares({ color: '#cb70ff' }), { linear })), [203, 112, 255, 255], 1);
    });

    it('premultiplies half-transparent white on a transparent target', async () => {
      const pixels = await shoot(squares({ color: [1, 1, 1, 0.5] }), TRANSPARENT);
      expectNear(pixel(pixels), [128, 128, 128, 128], 1);
      expect(pixel(pixels, 0, 0)).toEqual([0, 0, 0, 0]);
    });

    it('blends in linear light in a linear target, where a half is stored as 188', async () => {
      expectNear(
        pixel(await shoot(squares({ color: [1, 1, 1, 0.5] }), { linear: true })),
        [188, 188, 188, 255],
        1,
      );
    });

    it("keeps a half-transparent texel's hue in a linear target", async () => {
      const load = { textures: { tint: texture(1, [[203, 112, 255, 128]]) } };
      const pixels = await shoot(squares({ draw: { texture: 'tint' } }), { linear: true }, { load });
      // 203 and 112 are 0.597 and 0.162 in linear light; 128/255 of those encode as 149 and 81.
      expectNear(pixel(pixels), [149, 81, 188, 255], 1);
    });

    // By W3C Compositing and Blending, for (1, 0.2, 0.6) at alpha 0.6 on (0.2, 0.4, 0.8).
    it.each([
      ['alpha', [0.68, 0.28, 0.68]],
      ['add', [0.8, 0.52, 1]],
      ['multiply', [0.2, 0.208, 0.608]],
      ['screen', [0.68, 0.472, 0.872]],
    ])('blends by %s', async (blend, wanted) => {
      const file = squares({ color: [1, 0.2, 0.6, 0.6], draw: { blend } });
      const pixels = await shoot(file, { background: [0.2, 0.4, 0.8, 1] });
      expectNear(pixel(pixels), times([...wanted, 1], 255), 1);
    });

    it.each(['add', 'screen'])('gives light the least alpha that carries it, with %s', async (blend) => {
      const pixels = await shoot(squares({ color: [0.4, 0.2, 0, 1], draw: { blend } }), TRANSPARENT);
      expectNear(pixel(pixels), [102, 51, 0, 102], 1);
    });
  });

  describe('an orthographic camera', () => {
    it('puts +x to the right and +y up, on whole pixels of a wide target', async () => {
      const pixels = await shoot(squares({ position: [5, 3, 0], size: [4, 2] }), { width: 32 });
      expectNear(centreOfLight(pixels), [21, 5], 0.01);
      expectNear(light(pixels), 8, 0.05);
    });

    it('draws particles whose emitter is off screen', async () => {
      const pixels = await shoot(
        squares({ velocity: [-1000, 0, 0] }),
        {},
        { spawn: { position: [100, 0, 0] } },
      );
      expect(pixel(pixels)).toEqual(WHITE);
    });

    it.each([0, 0.25, 0.5])('keeps the light of a sprite half a pixel wide, at x = %d', async (x) => {
      expectNear(light(await shoot(squares({ position: [x, 0.3, 0], size: 0.5 }))), 0.25, 0.02);
    });

    it('draws neither the dead nor the invisible', async () => {
      expect(light(await shoot(squares({ lifetime: 0.05 }, { draw: { type: 'none' } })))).toBe(0);
    });
  });

  describe('a perspective camera', () => {
    it.each([
      ['the front', [0, 0, 1], [0, 1, 0]],
      ['behind', [0, 0, -1], [0, 1, 0]],
      ['the side', [1, 0, 0], [0, 1, 0]],
      ['above', [0, 1, 0], [0, 0, -1]],
      ['a corner below', [-1, -1, 1], [0, 1, 0]],
    ])('sees the whole face of a quad from %s', async (_, direction, up) => {
      const right = normalize(cross(up, direction));
      const position = plus(times(right, 4), times(cross(normalize(direction), right), 2));
      // At a distance of 16 a unit is half a pixel.
      const camera = perspective(times(normalize(direction), 16), up);
      const pixels = await shoot(squares({ position }), { camera });
      expectNear(centreOfLight(pixels), [10, 7], 0.02);
      expectNear(light(pixels), 16, 0.1);
    });

    it.each([
      ['world', 8, 8],
      ['world', 32, 2],
      ['pixels', 8, 8],
      ['pixels', 32, 8],
    ])('shows size 8 in %s, %d away, as %d pixels', async (sizeUnit, distance, side) => {
      const pixels = await shoot(squares({ draw: { sizeUnit } }), { camera: perspective([0, 0, distance]) });
      expectNear(light(pixels), side ** 2, 0.1);
    });

    it.each(['world', 'pixels'])('draws nothing behind it or past its far plane, in %s', async (sizeUnit) => {
      const file = squares(...[9, 20, -200].map((z) => ({ position: [0, 0, z], draw: { sizeUnit } })));
      expect(light(await shoot(file, { camera: perspective([0, 0, 8]), depthTest: false }))).toBe(0);
    });
  });

  it.each([
    ['pixels', 12],
    ['world', 6],
  ])("scales size 2 in %s by the instance's 3 and a pixel ratio of 2 to %d", async (sizeUnit, side) => {
    const pixels = await shoot(
      squares({ size: 2, draw: { sizeUnit } }),
      { pixelRatio: 2 },
      { spawn: { scale: 3 } },
    );
    expectNear(light(pixels), side ** 2, 0.1);
  });

  describe('depth', () => {
    const camera = perspective([0, 0, 8]);
    const nearThenFar = (draw = {}) =>
      squares({ color: '#ff0000', draw }, { color: '#0000ff', position: [0, 0, -1], size: 16 });

    it.each([
      [7.9, undefined, BLACK],
      [8.1, undefined, WHITE],
      [7.9, false, WHITE],
    ])('with a wall %d away and depthTest %s, shows a quad 8 away as %j', async (wall, depthTest, wanted) => {
      expect(pixel(await shoot(squares({}), { camera, wallDepth: depthAt(wall), depthTest }))).toEqual(
        wanted,
      );
    });

    it('is written only on request', async () => {
      expect(pixel(await shoot(nearThenFar(), { camera }))).toEqual(BLUE);
      expect(pixel(await shoot(nearThenFar(), { camera, depthWrite: true }))).toEqual(RED);
    });

    it('is not written by empty texels', async () => {
      const load = {
        textures: {
          half: texture(
            4,
            range(16).map((i) => (i % 4 < 2 ? WHITE : [0, 0, 0, 0])),
          ),
        },
      };
      const pixels = await shoot(nearThenFar({ texture: 'half' }), { camera, depthWrite: true }, { load });
      expect([pixel(pixels, 5, 8), pixel(pixels, 10, 8)]).toEqual([RED, BLUE]);
    });
  });

  describe('textures', () => {
    const corners = async (keys: object, yDown = false) => {
      const camera = frameView({ center: [0, 0], height: 16 }, 1, { yDown });
      const file = squares({ ...keys, draw: { texture: 'quarters' } });
      const pixels = await shoot(file, { camera }, { load: QUARTERS, world: { yDown } });
      return [pixel(pixels, 5, 5), pixel(pixels, 10, 5), pixel(pixels, 5, 10), pixel(pixels, 10, 10)];
    };

    it.each([false, true])('stand upright and turn counter-clockwise, with yDown: %s', async (yDown) => {
      expectNear(await corners({}, yDown), [RED, GREEN, BLUE, WHITE], 1);
      expectNear(await corners({ rotation: 90 }, yDown), [GREEN, WHITE, RED, BLUE], 1);
    });

    it('are mirrored by a negative size', async () => {
      expectNear(await corners({ size: '-8 * vec2(1, -1)' }), [GREEN, RED, WHITE, BLUE], 1);
    });

    it('are mipmapped: thin stripes far away are their average', async () => {
      const load = {
        textures: {
          stripes: texture(
            64,
            range(64 * 64).map((i) => (i % 4 === 0 ? WHITE : BLACK)),
          ),
        },
      };
      const pixels = await shoot(squares({ draw: { texture: 'stripes' } }), {}, { load });
      expectNear(pixel(pixels), [64, 64, 64, 255], 1.5);
    });

    it('leave no dark fringe where they fade into transparent black', async () => {
      const load = { textures: { fading: texture(2, [WHITE, [0, 0, 0, 0]]) } };
      const [red, , , alpha] = pixel(
        await shoot(squares({ draw: { texture: 'fading' } }), TRANSPARENT, { load }),
      );
      expectNear([red, alpha], [96, 96], 1.5);
    });
  });

  it("keeps an effect's up on the screen with yDown, and takes the host's y as down", async () => {
    const camera = frameView({ center: [0, 0], height: 16 }, 1, { yDown: true });
    const setup = { world: { yDown: true }, spawn: { position: [0, 5] } };
    expectNear(
      centreOfLight(await shoot(squares({ position: [0, 2, 0], size: 2 }), { camera }, setup)),
      [8, 11],
      0.01,
    );
  });

  describe('order', () => {
    it('puts the latest birth on top, however often the ring has wrapped', async () => {
      const color = 'vec4(mod(index, 256) / 255, 0, 0, 1)';
      const { world, fx } = await play(
        squares({ spawn: { rate: 970 }, lifetime: { min: 0.3, max: 0.5 }, size: 2, color }),
      );
      for (let frame = 0; frame < 20; frame++) {
        world.update(0.13);
        const { born } = (await fx.read()).emitters[0];
        expect(pixel(await picture(world))[0]).toBe((born - 1) % 256);
      }
    });

    it('puts the emitted over a burst that is due at the same time', async () => {
      const spawn = { bursts: [{ time: 0, count: 5 }] };
      const { world, fx } = await play(squares({ spawn, color: 'vec4(index / 255, 0, 0, 1)' }));
      fx.emit(3);
      world.update(0.1);
      expect(pixel(await picture(world))[0]).toBe(5 + 3 - 1);
    });

    it('goes by emitter, then by instance, whichever storage an instance took over', async () => {
      const params = { tint: { default: '#ffffff' } };
      const file = { ...squares({ color: 'tint' }, { color: 'tint', size: 2 }), params };
      const { world, effect, fx } = await play(file);
      world.spawn(effect, { position: [2, 0], params: { tint: '#ff0000' } });
      world.update(0.1);
      fx.dispose();
      world.update(0.1);
      world.spawn(effect, { params: { tint: '#0000ff' } });
      world.update(0.1);
      const pixels = await picture(world);
      expect([pixel(pixels, 10, 5), pixel(pixels, 10, 8)]).toEqual([BLUE, RED]);
    });

    it('keeps emitters that run on the CPU in their place', async () => {
      const file = squares(
        { color: '#ff0000', size: 12 },
        { color: '#00ff00', colliders: [{ type: 'map' }] },
        { color: '#0000ff', size: 4 },
      );
      const { world, effect } = await play(file, {}, { isSolid: () => false });
      world.update(0.1);
      expect(effect.emitters.map(({ backend }) => backend === 'wasm')).toEqual([false, true, false]);
      const pixels = await picture(world);
      expect([2, 4, 6].map((x) => pixel(pixels, x, 8))).toEqual([RED, GREEN, BLUE]);
    });
  });

  it('draws a world of the CPU back end as the rasteriser does', async () => {
    const spray = {
      spawn: burst(12),
      shape: { type: 'disc', radius: 6 },
      size: 3,
      rotation: 'random(0, 90)',
    };
    const { world } = await createStage(() => backend().drawing(cpu())).play(
      squares({ ...spray, color: '#ff8040c0', draw: { texture: 'soft' } }),
    );
    world.update(0.1);
    const wanted = rasterize(world.sprites(), {
      width: 16,
      height: 16,
      view: { center: [0, 0], height: 16 },
    });
    expectAlike(await picture(world), wanted, { mean: 2, worst: 8 });
  });
});

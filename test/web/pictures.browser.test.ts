import { cpu, createWorld } from 'iskra';
import { asciiFlame, implosion } from 'iskra/presets';
import { frameCells, frameView, loadGlyphs, rasterize } from 'iskra/raster';
import { describe, expect, test } from 'vitest';
import { attach, BACKENDS, frames, newCanvas, pixelAt, pixelsOf, PURPLE, square, start } from './support.js';

const [WIDTH, HEIGHT] = [96, 80];

async function rasterized(file: object, hasCells: boolean) {
  const world = createWorld(cpu());
  const effect = await world.load(file);
  world.spawn(effect, { seed: 7 }).seek(0.6);
  const batches = hasCells ? (await loadGlyphs()).spritesOfCells(world.cells()) : world.sprites();
  const camera = hasCells ? frameCells(effect.view, WIDTH, HEIGHT) : frameView(effect.view, WIDTH / HEIGHT);
  return rasterize(batches, { width: WIDTH, height: HEIGHT, camera }).data;
}

test('a fitted view holds the effect under the params that it starts with', async () => {
  const { emitters } = square({ position: 'vec3(reach, 0, 0)' });
  const file = { version: 1, params: { ...square().params, reach: { default: 0 } }, emitters };
  const canvas = newCanvas();
  const player = await start(canvas, file, { backend: 'canvas', paused: true, params: { reach: 50 } });
  player.instance.seek(1);
  player.draw();
  expect(pixelAt(canvas)).toEqual(PURPLE);
});

describe.each(BACKENDS)('on %s', (backend) => {
  test.each([
    ['sprites', implosion, false],
    ['glyphs', asciiFlame, true],
  ])("a detached canvas shows the rasteriser's %s", async (_, file, hasCells) => {
    const canvas = newCanvas(WIDTH, HEIGHT);
    const player = await start(canvas, file, { backend, seed: 7, paused: true, background: 'black' });
    player.world.update(0.6);
    player.draw();
    const [got, wanted] = [pixelsOf(canvas), await rasterized(file, hasCells)];
    const sum = (term) => wanted.reduce((total, byte, i) => total + (i % 4 < 3 ? term(byte, got[i]) : 0), 0);
    expect(player.backend).toBe(backend);
    expect(sum((a, b) => Math.abs(a - b)) / sum((a) => a)).toBeLessThanOrEqual(
      backend === 'canvas' ? 0 : 0.05,
    );
  });

  test('glyphs lie between the entries of a list that are drawn before and after them', async () => {
    const {
      emitters: [own],
      params,
    } = square();
    const draw = [{ texture: 'square', behind: true }, { texture: 'square' }];
    const file = {
      ...asciiFlame,
      params: { ...asciiFlame.params, ...params },
      emitters: [...asciiFlame.emitters, { ...own, name: 'cover', lifetime: 9, size: 1000, draw }],
    };
    const canvas = newCanvas(WIDTH, HEIGHT);
    const player = await start(canvas, file, { backend, seed: 7, paused: true, background: 'black' });
    player.world.update(0.6);
    player.draw();
    expect(pixelsOf(canvas).every((byte, i) => byte === PURPLE[i % 4])).toBe(true);
  });

  test('the nearer of two meshes covers, also by a hundredth of the view', async () => {
    const mesh = (z, color) =>
      square({ name: `at${z * 100}`, position: [0, 0, z], color, draw: { type: 'mesh' } }).emitters[0];
    const canvas = newCanvas();
    const file = { ...square(), emitters: [mesh(0.02, 'tint'), mesh(0, '#00ff00')] };
    const player = await start(canvas, file, { backend, paused: true });
    player.world.update(0.1);
    player.draw();
    expect(pixelAt(canvas)).toEqual(PURPLE);
  });

  test('the background is clear unless given, and a paused picture stays readable', async () => {
    const canvas = attach(newCanvas());
    const player = await start(canvas, square(), { backend, paused: true });
    player.instance.seek(1);
    player.draw();
    await frames();
    expect([pixelAt(canvas), pixelAt(canvas, 1, 1)]).toEqual([PURPLE, [0, 0, 0, 0]]);
    expect(player.world.time).toBe(0);

    player.background = 'rgb(16 32 48)';
    expect(pixelAt(canvas, 1, 1)).toEqual([16, 32, 48, 255]);
    player.background = '#ff000080';
    expect(pixelAt(canvas, 1, 1)).toEqual([255, 0, 0, 128]);
  });

  test('params, textures and a camera reach the picture', async () => {
    const canvas = newCanvas();
    const player = await start(canvas, square({ draw: { texture: 'cyan' } }), {
      backend,
      paused: true,
      params: { tint: '#ffff00' },
      textures: { cyan: { width: 1, height: 1, data: Uint8Array.of(0, 255, 255, 255) } },
      camera: ({ width, height }) => frameView({ center: [1, 0], height: 2 }, width / height),
    });
    player.instance.seek(1);
    player.draw();
    expect([pixelAt(canvas, 2), pixelAt(canvas)]).toEqual([
      [0, 255, 0, 255],
      [0, 0, 0, 0],
    ]);
  });

  test('the picture follows the CSS content box, and is redrawn while paused', async () => {
    const canvas = attach(
      newCanvas(),
      'box-sizing: border-box; width: 60px; height: 40px; padding: 4px; border: 1px solid',
    );
    const player = await start(canvas, square(), { backend, paused: true });
    player.instance.seek(1);
    expect([canvas.width, canvas.height]).toEqual([50, 30]);
    canvas.style.width = '90px';
    await expect.poll(() => canvas.width, { timeout: 10_000 }).toBe(80);
    // The square is half of 30 pixels wide, about the centre at 40.
    expect([pixelAt(canvas, 46), pixelAt(canvas, 49)[3]]).toEqual([PURPLE, 0]);
  });

  test('the still frame for reduced motion shows even a late, short effect', async () => {
    const canvas = attach(newCanvas());
    const late = square({ spawn: { bursts: [{ time: 5, count: 1 }] }, lifetime: 0.5 });
    await start(canvas, late, { backend, reducedMotion: true, background: 'white' });
    expect(pixelAt(canvas)).toEqual(PURPLE);
  });
});

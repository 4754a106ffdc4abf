import { cpu, createWorld } from 'iskra';
import { rasterize } from 'iskra/raster';
import { expect, it, onTestFinished } from 'vitest';
import { AGE, CASES, errorOf, fileOf, textures, type Case } from '../materials/cases.js';
import { pixel } from '../raster/scene.js';
import { expectAlike, perspective } from './scenery.js';
import { buildShadersOnce, onBothApis } from './studio.js';

buildShadersOnce();

// The programs are the rasteriser's, which draws every case. These have what only a shader could get wrong.
const CHOSEN = [
  'a dissolve after a shade',
  'what is no number reads as 0',
  'age and time scroll as exactly after a week',
];

onBothApis(({ backend, picture }) => {
  async function worldOf(quad: Omit<Case, 'wanted'>, isOnCpu = false) {
    const world = createWorld(isOnCpu ? backend().drawing(cpu()) : backend());
    onTestFinished(() => world.dispose());
    world.spawn(await world.load(fileOf(quad), { textures })).seek(quad.seconds ?? AGE);
    return world;
  }

  it.each(CHOSEN)('%s', async (name) => {
    expect(errorOf(await picture(await worldOf(CASES[name])), CASES[name])).toBeLessThan(2);
  });

  it("draws the material of a CPU's emitter", async () => {
    const quad = CASES[CHOSEN[2]];
    expect(errorOf(await picture(await worldOf(quad, true)), quad)).toBeLessThan(2);
  });

  it.each([
    { type: 'quad', orientation: [30, 40, 10] },
    { type: 'beam', to: 'position + vec3(4, 0.3, -3)' },
  ])("keeps a particle's whole numbers exact across a $type in perspective", async (draw) => {
    const value = 'vec4(index == 2 ? uv.y : 0, mod(index + 1 + step(2, uv.x), 2), fract(index * 3 + 5), 1)';
    const quad = {
      emitter: { spawn: { bursts: [{ count: 3 }] }, position: 'vec3(-1.5, index - 1, 0)', size: 0.9 },
      draw: { ...draw, material: [{ type: 'shade', value }] },
    };
    const shot = { width: 96, height: 96, camera: perspective([0.3, 0.2, 3.3]) };
    const wanted = rasterize((await worldOf(quad, true)).sprites(), shot);
    expectAlike(await picture(await worldOf(quad), shot), wanted, { mean: 2, worst: 16 });
  });

  it('decodes a shade for a linear target', async () => {
    const world = await worldOf({
      draw: { material: [{ type: 'shade', value: 'vec4(0.2 + 0 * uv.x, 1, 4, 0.25)' }] },
    });
    const encoded = (light: number) => 255 * (1.055 * light ** (1 / 2.4) - 0.055);
    const wanted = [((0.2 + 0.055) / 1.055) ** 2.4 / 4, 1 / 4, 1].map(encoded);
    const found = pixel(await picture(world, { linear: true }));
    wanted.forEach((byte, i) => expect(Math.abs(found[i] - byte)).toBeLessThan(2));
  });
});

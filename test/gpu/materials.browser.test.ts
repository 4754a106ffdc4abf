import { cpu, createWorld } from 'iskra';
import { expect, it, onTestFinished } from 'vitest';
import { AGE, CASES, errorOf, fileOf, textures, type Case } from '../materials/cases.js';
import { pixel } from '../raster/scene.js';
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

import { mkdirSync, writeFileSync } from 'node:fs';
import { cpu, createWorld } from 'iskra';
import { bakeGif } from 'iskra/bake';
import { encodePng, rasterize } from 'iskra/raster';

/** The presets of the README's banner, each with the second at which it is pictured. */
const MOMENTS: Record<string, number> = {
  campfire: 5.1,
  fireworks: 6.2,
  portal: 3.3,
  explosion: 0.22,
  'magic-swirl': 3.3,
};
const BANNER = Object.keys(MOMENTS);
/** Pixel sizes are meant for a picture this high. */
const USUAL_HEIGHT = 480;

async function picture(preset: string, width: number, height: number) {
  const world = createWorld(cpu());
  const effect = await world.load(new URL(`../presets/${preset}.json`, import.meta.url));
  world.spawn(effect).seek(MOMENTS[preset]);
  return rasterize(world.sprites(), { width, height, view: effect.view, pixelRatio: height / USUAL_HEIGHT });
}

async function banner(tileWidth: number, height: number) {
  const width = tileWidth * BANNER.length;
  const data = new Uint8Array(width * height * 4);
  for (const [column, preset] of BANNER.entries()) {
    const tile = await picture(preset, tileWidth, height);
    for (let row = 0; row < height; row++) {
      const line = tile.data.subarray(row * tileWidth * 4, (row + 1) * tileWidth * 4);
      data.set(line, (row * width + column * tileWidth) * 4);
    }
  }
  return { width, height, data };
}

function animation(preset: string) {
  const file = new URL(`../presets/${preset}.json`, import.meta.url);
  return bakeGif(file, { duration: 1.6, fps: 25, width: 240, height: 280, loop: true });
}

const folder = new URL('../docs/images/', import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL('presets.png', folder), encodePng(await banner(220, 260)));
writeFileSync(new URL('baked.gif', folder), await animation('portal'));

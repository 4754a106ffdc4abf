import { mkdirSync, writeFileSync } from 'node:fs';
import { cpu, createWorld } from 'iskra';
import { encodePng, rasterize } from 'iskra/raster';

const TILE = 300;
/** Pixel sizes are meant for a picture this high. */
const USUAL_HEIGHT = 480;
const MOMENTS: [preset: string, time: number][] = [
  ['smoke-burst', 2.3],
  ['teardrop-fire', 2],
  ['implosion', 2],
];

const width = TILE * MOMENTS.length;
const data = new Uint8Array(width * TILE * 4);
for (const [column, [preset, time]] of MOMENTS.entries()) {
  const world = createWorld(cpu());
  const effect = await world.load(new URL(`../presets/${preset}.json`, import.meta.url));
  world.spawn(effect).seek(time);
  const tile = rasterize(world.sprites(), {
    width: TILE,
    height: TILE,
    view: effect.view,
    pixelRatio: TILE / USUAL_HEIGHT,
  });
  for (let row = 0; row < TILE; row++) {
    data.set(tile.data.subarray(row * TILE * 4, (row + 1) * TILE * 4), (row * width + column * TILE) * 4);
  }
}
const folder = new URL('../docs/images/', import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL('presets.png', folder), encodePng({ width, height: TILE, data }));

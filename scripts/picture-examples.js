// Remakes docs/images/example-*.jpg. Each shows the JSON block that stands just before it in the manual.
import { readdirSync, readFileSync } from 'node:fs';
import { cpu, createWorld } from 'iskra';
import { rasterize } from 'iskra/raster';
import sharp from 'sharp';

const PICTURED_BLOCK = /```json\n([^`]*)```\n\n!\[.*\]\(images\/example-([\w-]+)\.jpg\)/g;
const SIZE = { width: 560, height: 280 };
const BACKGROUND = [0.06, 0.07, 0.1, 1];
/** The second at which an example is pictured, where that is not the usual one. */
const MOMENTS = { trails: 1.1, sword: 2.8, children: 1.55 };
const USUAL_MOMENT = 3.1;

async function picture(name, file) {
  const world = createWorld(cpu());
  const effect = await world.load(file);
  world.spawn(effect).seek(MOMENTS[name] ?? USUAL_MOMENT);
  const { data } = rasterize(world.sprites(), { ...SIZE, view: effect.view, background: BACKGROUND });
  world.dispose();
  await sharp(data, { raw: { ...SIZE, channels: 4 } })
    .jpeg({ quality: 88, chromaSubsampling: '4:4:4', mozjpeg: true })
    .toFile(`docs/images/example-${name}.jpg`);
}

for (const page of readdirSync('docs').filter((name) => name.endsWith('.md'))) {
  for (const [, json, name] of readFileSync(`docs/${page}`, 'utf8').matchAll(PICTURED_BLOCK))
    await picture(name, JSON.parse(json));
}

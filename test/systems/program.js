// A user's program for any runtime or bundler. It reaches each package that Iskra loads on demand.
import { cpu, createWorld } from 'iskra';
import { bakeGif } from 'iskra/bake';
import { importEffect } from 'iskra/import';
import { implosion } from 'iskra/presets/compiled';
import { decodeImage, encodePng, loadGlyphs, rasterize } from 'iskra/raster';
import { CellBuffer } from 'iskra/terminal';

async function played(source, options) {
  const world = createWorld(cpu());
  const effect = await world.load(source, options);
  world.spawn(effect);
  world.update(0.5);
  return { world, effect };
}

async function main() {
  const { world, effect } = await played('dot.json');
  const picture = rasterize(world.sprites(), { width: 8, height: 8, view: effect.view });
  const { data } = await decodeImage(encodePng(picture));
  const gif = await bakeGif('dot.json', { duration: 0.1, fps: 10, width: 8, height: 8 });
  const comet = await importEffect(globalThis.cometText);
  const cells = new CellBuffer(3, 1);
  cells.text(0, 0, '火a');
  const cellWorld = (await played('glyph.json')).world;
  return {
    backend: effect.emitters[0].backend,
    y: world.sprites()[0].y[0],
    middle: [...data.subarray(4 * 36, 4 * 37)],
    gif: String.fromCharCode(...gif.subarray(0, 6)),
    compiled: (await played(implosion)).world.count > 0,
    imported: (await played(comet.effect, comet.loadOptions)).world.count > 0,
    meshes: (await played('meshes.json')).world.count,
    glyphs: (await loadGlyphs()).spritesOfCells(cellWorld.cells()).length > 0,
    text: cells.toText(),
  };
}

main().then((result) => console.log(JSON.stringify(result)));

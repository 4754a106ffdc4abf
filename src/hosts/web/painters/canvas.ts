import { cpu } from '../../../backends/cpu/index.js';
import type { Glyphs } from '../../../raster/glyphs/glyphs.js';
import { loadGlyphs } from '../../../raster/glyphs/load.js';
import { Raster } from '../../../raster/raster.js';
import type { SpriteBatch } from '../../../runtime/sprites.js';
import type { World } from '../../../runtime/world.js';
import { TAKEN, Unavailable, type Painter } from './painter.js';

/** The CPU back end and the software rasteriser, so the picture is that of `iskra render`. */
export function openCanvas(canvas: HTMLCanvasElement): Painter {
  const context = canvas.getContext('2d');
  if (!context) throw new Unavailable(TAKEN);

  const simulator = cpu();
  const emitterOrder: string[] = [];
  let glyphs: Glyphs | undefined;
  let picture: { raster: Raster; image: ImageData } | undefined;

  function batchesOf(world: World): readonly SpriteBatch[] {
    if (!glyphs) return world.sprites();
    const placeOf = ({ emitter }: SpriteBatch): number => emitterOrder.indexOf(emitter);
    return [...glyphs.spritesOfCells(world.cells()), ...world.sprites()].sort(
      (a, b) => placeOf(a) - placeOf(b),
    );
  }

  const restored = (): void => painter.listener?.restored();
  canvas.addEventListener('contextrestored', restored);

  const painter: Painter = {
    name: 'canvas',
    backend: {
      async prepare(plan, ...rest) {
        emitterOrder.push(...plan.members.map(({ name }) => name));
        if (plan.members.some(({ cells }) => cells)) glyphs ??= await loadGlyphs();
        return simulator.prepare(plan, ...rest);
      },
    },
    // The particles live outside the context, so they play on through its loss.
    isLost: false,
    paint(world, camera, { width, height, pixelRatio }, background) {
      if (picture?.raster.width !== width || picture.raster.height !== height)
        picture = { raster: new Raster(width, height), image: new ImageData(width, height) };
      const { raster, image } = picture;
      raster.clear(background);
      raster.draw(batchesOf(world), camera, { pixelRatio });
      raster.toPixels(image);
      context.putImageData(image, 0, 0);
    },
    dispose() {
      canvas.removeEventListener('contextrestored', restored);
      context.clearRect(0, 0, canvas.width, canvas.height);
      picture = undefined;
    },
  };
  return painter;
}

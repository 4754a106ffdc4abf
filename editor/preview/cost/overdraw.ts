import type { SpriteBatch } from 'iskra';
import { Raster, type Camera } from 'iskra/raster';
import type { Size } from '../view/pose.js';

type Programs = NonNullable<SpriteBatch['drawing']>['programs'];

/** The layers for which each channel rises by one of its 255 steps. Where one is full, the next is read. */
const LAYERS_A_STEP = [1, 16, 256];

/** Every pixel counts the same, however clear it is, since a GPU shades them all. */
function counting(programs: Programs): Programs {
  const colors = [...LAYERS_A_STEP.map((layers) => 1 / 255 / layers), 1];
  const outputs: Programs['pixel']['outputs'] = {
    ...Object.fromEntries(colors.map((value, i) => [`color${i}`, { type: 'f32', value }])),
    cover: { type: 'f32', value: 1 },
    discard: { type: 'bool', value: 0 },
  };
  return { ...programs, pixel: { instructions: [], outputs } };
}

/** How many times the batches fill a picture of `size`, counted by drawing them at `scale` of it. */
export function countOverdraw(
  batches: readonly SpriteBatch[],
  camera: Camera,
  size: Size,
  scale = 1,
): number {
  const layers = batches.map(({ drawing, ...batch }): SpriteBatch => ({
    ...batch,
    blend: 'add',
    sort: 'none',
    drawing: drawing && { ...drawing, programs: counting(drawing.programs) },
  }));
  const [width, height] = [size.width, size.height].map((side) => Math.ceil(side * scale));
  const raster = new Raster(width, height);
  raster.clear();
  raster.draw(layers, camera, { pixelRatio: height / size.height });
  const { data } = raster.toPixels();
  let sum = 0;
  for (let at = 0; at < data.length; at += 4) {
    const channel = data[at] < 255 ? 0 : data[at + 1] < 255 ? 1 : 2;
    sum += data[at + channel] * LAYERS_A_STEP[channel];
  }
  return sum / (width * height);
}

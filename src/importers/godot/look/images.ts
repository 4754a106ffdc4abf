import { dataView } from '../../../images/bytes.js';
import { checkSize, type Pixels } from '../../../images/pixels.js';
import type { Item } from '../scene/item.js';
import { bytesOf } from '../text/variant.js';
import { halfAt } from '../../shared/half-float.js';

/** The texels of an `Image` that a scene holds, as numbers. */
export interface Texels {
  readonly width: number;
  readonly height: number;
  at(index: number): number[];
}

const FORMAT = /^(Lum|LumAlpha|Red|R|RedGreen|RG|RGB|RGBA)(8|Half|Float|)$/;
const CHANNELS: Record<string, number> = {
  Lum: 1,
  LumAlpha: 2,
  Red: 1,
  R: 1,
  RedGreen: 2,
  RG: 2,
  RGB: 3,
  RGBA: 4,
};

/** Of an `ImageTexture` or an `Image`. Throws an `Error` that says why not. */
export function readTexels(item: Item): Texels {
  if (item.file?.fault) throw new Error(item.file.fault);
  const data = (item.resource('image') ?? item).value('data');
  if (!(data instanceof Map)) throw new Error('it holds no image');
  const [width, height] = ['width', 'height'].map((side) =>
    Math.max(0, Math.floor(Number(data.get(side))) || 0),
  );
  checkSize('embedded', width, height);
  const format = data.get('format');
  const [, layout, depth] = FORMAT.exec(typeof format === 'string' ? format : '') ?? [];
  if (!layout) throw new Error('its image is compressed for a GPU; save it as a PNG');
  const [channels, size] = [CHANNELS[layout], depth === 'Float' ? 4 : depth === 'Half' ? 2 : 1];
  const view = dataView(bytesOf(data.get('data')));
  if (view.byteLength < width * height * channels * size) throw new Error('its image is cut short');
  const read = (at: number): number =>
    size === 4 ? view.getFloat32(at, true) : size === 2 ? halfAt(view, at) : view.getUint8(at) / 255;
  return {
    width,
    height,
    at(index) {
      const [r, g, b, a] = [0, 1, 2, 3].map((c) =>
        c < channels ? read((index * channels + c) * size) : undefined,
      );
      return layout.startsWith('Lum') ? [r!, r!, r!, g ?? 1] : [r!, g ?? 0, b ?? 0, a ?? 1];
    },
  };
}

export function paint(
  width: number,
  height: number,
  colorAt: (x: number, y: number) => readonly number[],
): Pixels {
  checkSize('generated', width, height);
  const data = new Uint8ClampedArray(width * height * 4);
  for (let i = 0; i < width * height; i++) {
    const color = colorAt(i % width, Math.floor(i / width));
    for (let c = 0; c < 4; c++) data[4 * i + c] = 255 * color[c];
  }
  return { width, height, data };
}

/** Clear outside the picture. */
export function colorOfPixel({ width, height, data }: Pixels, x: number, y: number): number[] {
  const isInside = x >= 0 && y >= 0 && x < width && y < height;
  const at = 4 * (y * width + x);
  return isInside
    ? [data[at] / 255, data[at + 1] / 255, data[at + 2] / 255, data[at + 3] / 255]
    : [0, 0, 0, 0];
}

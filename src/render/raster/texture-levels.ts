// The levels of a texture, a row at a time. Those of a large one are worked out only when they are read.
import type { TextureBinding } from '../../plan/draw.js';
import type { Pixels } from '../batches.js';
import { halveFrames } from '../frame-mipmaps.js';
import { halveWhole, mipmapsOf, shrink, type Level } from '../mipmaps.js';
import { prepareTexture, type Texture } from '../texture.js';

const MOST_EAGER_TEXELS = 2048 ** 2;
/** Of a larger texture, one pass gives all the levels up to this size. */
const MOST_COARSE_TEXELS = 512 ** 2;

export interface Rows {
  readonly width: number;
  readonly height: number;
  /** Premultiplied RGBA bytes. */
  row(y: number): Level['data'];
}

export interface TextureRows extends Omit<Texture, 'levels'> {
  readonly levels: readonly Rows[];
}

const rowsOf = ({ width, height, data }: Level): Rows => ({
  width,
  height,
  row: (y) => data.subarray(y * width * 4, (y + 1) * width * 4),
});

function sliceOf({ width, data, premultiplied, filter }: Pixels, top: number, bottom: number): Pixels {
  const [from, to] = [top * width * 4, bottom * width * 4];
  return {
    width,
    height: bottom - top,
    filter,
    data: data.subarray(from, to),
    premultiplied: premultiplied?.subarray(from, to),
  };
}

/** Each row is shrunk straight from the rows of the image that it covers. */
function shrunkRows(pixels: Pixels, width: number, height: number): Rows {
  return {
    width,
    height,
    row(y) {
      const [top, bottom] = [y, y + 1].map((edge) => (edge * pixels.height) / height);
      const first = Math.floor(top);
      const [fine] = mipmapsOf(sliceOf(pixels, first, Math.ceil(bottom)), undefined);
      if (width === pixels.width && height === pixels.height) return fine.data;
      const coarse = { width, height: 1, data: new Uint8ClampedArray(width * 4) };
      shrink(fine, [0, top - first, fine.width, bottom - first], coarse, [0, 0, width, 1]);
      return coarse.data;
    },
  };
}

function lazyLevels(pixels: Pixels): Rows[] {
  const levels = Array.from({ length: 32 - Math.clz32(Math.max(pixels.width, pixels.height)) }, (_, i) =>
    shrunkRows(pixels, pixels.width >> i || 1, pixels.height >> i || 1),
  );
  const first = levels.findIndex(({ width, height }) => width * height <= MOST_COARSE_TEXELS);
  let coarse: Rows[] | undefined;
  const halveCoarse = ({ width, height, row }: Rows): Rows[] => {
    const data = new Uint8Array(width * height * 4);
    for (let y = 0; y < height; y++) data.set(row(y), y * width * 4);
    return mipmapsOf({ width, height, data, premultiplied: data }, halveWhole).map(rowsOf);
  };
  return levels.map((level, i) =>
    i < first ? level : { ...level, row: (y) => (coarse ??= halveCoarse(levels[first]))[i - first].row(y) },
  );
}

export function textureRows(
  pixels: Pixels,
  binding: TextureBinding,
  frames: Float32Array | undefined,
): TextureRows {
  const { width, height } = pixels;
  if (frames || width * height <= MOST_EAGER_TEXELS) {
    const texture = prepareTexture(pixels, binding, frames && halveFrames(frames));
    return { ...texture, levels: texture.levels.map(rowsOf) };
  }
  const { repeats, filter } = prepareTexture(sliceOf(pixels, 0, 1), binding);
  const levels = lazyLevels(pixels).slice(0, filter === 'nearest' ? 1 : undefined);
  return { repeats, filter, levels, words: [width, height, levels.length - 1] };
}

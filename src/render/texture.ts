import type { TextureBinding } from '../plan/draw.js';
import type { Pixels } from './batches.js';
import { halveWhole, mipmapsOf, type Level } from './mipmaps.js';

/** An image as every renderer samples it. */
export interface Texture {
  /** `sample` mixes the two that lie round its level of detail, which it holds to those that there are. */
  readonly levels: readonly Level[];
  /** Else its edge goes on for ever. */
  readonly repeats: boolean;
  /** With `'nearest'` there is one level, so that pixel art keeps its colours at any size. */
  readonly filter: 'linear' | 'nearest';
  /** Its `TEXTURE_WORDS` of the `texture` source. */
  readonly words: readonly number[];
}

export const asPremultiplied = ({ width, height, data }: Pixels): Pixels => ({
  width,
  height,
  data,
  premultiplied: data,
});

/** For the first texture of a batch that has `frames`, `halve` is `halveFrames(frames)`. */
export function prepareTexture(
  pixels: Pixels,
  { repeats, premultiplied, filter = pixels.filter === 'nearest' ? 'nearest' : 'linear' }: TextureBinding,
  halve = halveWhole,
): Texture {
  const levels = mipmapsOf(
    premultiplied ? asPremultiplied(pixels) : pixels,
    filter === 'linear' ? halve : undefined,
  );
  return { levels, repeats, filter, words: [pixels.width, pixels.height, levels.length - 1] };
}

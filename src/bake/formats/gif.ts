import type { Film } from '../film.js';
import { Dither } from './dither.js';
import { endingWith, type FileFormat } from './format.js';
import { gifenc } from './gif-library.js';
import { choosePalette, isOpaque, type Palette, sampleColors } from './palette.js';

const TRAILER = 0x3b;

/** A film has one palette, and what a dither has worked out for it serves all its frames. */
const dithers = new WeakMap<Film, Dither>();

export const gif: FileFormat<Uint8Array, Uint8Array, Palette> = {
  noun: 'a GIF',
  // Browsers stretch a delay under 2/100 s to 10/100 s.
  mostFps: 50,
  survey: {
    sample: (film, frame) => sampleColors(film.picture(frame), film.settings.background),
    conclude: (samples, { background }) => choosePalette(samples, background),
  },

  *encode(film, [from, to], palette) {
    const { width, height, fps, background, frames } = film.settings;
    const dither = dithers.get(film) ?? new Dither(palette, isOpaque(background));
    dithers.set(film, dither);
    // Delays are whole hundredths. Rounding the times, and not the delays, keeps errors from adding up.
    const hundredthsAt = (frame: number): number => Math.round((100 * frame) / fps);
    for (let frame = from; frame < to; frame++) {
      const encoder = gifenc.GIFEncoder({ auto: false });
      const first = frame === frames[0];
      if (first) encoder.writeHeader();
      encoder.writeFrame(dither.apply(film.picture(frame)), width, height, {
        first,
        palette: first ? palette : undefined,
        delay: 10 * (hundredthsAt(frame + 1) - hundredthsAt(frame)),
        transparent: !isOpaque(background),
        transparentIndex: 0,
      });
      yield encoder.bytes();
    }
  },

  join: () => endingWith(Uint8Array.of(TRAILER)),
};

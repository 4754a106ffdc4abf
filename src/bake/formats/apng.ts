import { zlibSync } from 'fflate';
import { concat } from '../../images/bytes.js';
import { chunk, filterRows, header, words } from '../../images/png-parts.js';
import { endingWith, type FileFormat } from './format.js';

const FOREVER = 0;
/** Nothing is disposed of, and each frame replaces the last, alpha included. */
const REPLACE = Uint8Array.of(0, 0);

/** A frame's seconds as a fraction of two 16-bit numbers, in one word. */
function delayOf(fps: number): number {
  const numerator = Number.isInteger(fps) ? 1 : Math.min(1000, Math.floor(0xffff / fps));
  return (numerator << 16) | Math.round(numerator * fps);
}

export const apng: FileFormat<Uint8Array> = {
  noun: 'an APNG',

  *encode(film, [from, to]) {
    const { width, height, fps, frames } = film.settings;
    const control = (sequence: number) =>
      chunk('fcTL', words(sequence, width, height, 0, 0, delayOf(fps)), REPLACE);
    for (let frame = from; frame < to; frame++) {
      const data = zlibSync(filterRows(film.picture(frame)));
      const place = frame - frames[0];
      yield concat(
        place > 0
          ? [control(2 * place - 1), chunk('fdAT', words(2 * place), data)]
          : [
              header(width, height),
              chunk('acTL', words(frames[1] - frame, FOREVER)),
              control(0),
              chunk('IDAT', data),
            ],
      );
    }
  },

  join: () => endingWith(chunk('IEND')),
};

import { zlibSync } from 'fflate';
import { concat } from '../../images/bytes.js';
import { chunk, filterRows, header, words } from '../../images/png-parts.js';
import { endingWith, type FileFormat, ticksOf } from './format.js';

const FOREVER = 0;
/** Nothing is disposed of, and each frame replaces the last, alpha included. */
const REPLACE = Uint8Array.of(0, 0);

/** A frame's seconds as a fraction of two 16-bit numbers, in one word. Browsers cut a delay to whole milliseconds. */
function delayOf(frame: number, fps: number): number {
  const ticksPerSecond = 1000 / fps < 0xffff ? 1000 : 100;
  return (ticksOf(frame, fps, ticksPerSecond) << 16) | ticksPerSecond;
}

export const apng: FileFormat<Uint8Array> = {
  noun: 'an APNG',
  framesStandAlone: true,
  // Browsers stretch a delay under 11 ms to 100 ms. This rate's delays, 12 and 13, keep clear of that edge.
  mostFps: 80,

  *encode(renderer, [from, to]) {
    const { width, height, fps, frames } = renderer.settings;
    const control = (sequence: number, frame: number) =>
      chunk('fcTL', words(sequence, width, height, 0, 0, delayOf(frame, fps)), REPLACE);
    for (let frame = from; frame < to; frame++) {
      const data = zlibSync(filterRows(renderer.picture(frame)));
      const place = frame - frames[0];
      yield concat(
        place > 0
          ? [control(2 * place - 1, frame), chunk('fdAT', words(2 * place), data)]
          : [
              header(width, height),
              chunk('acTL', words(frames[1] - frame, FOREVER)),
              control(0, frame),
              chunk('IDAT', data),
            ],
      );
    }
  },

  join: () => endingWith(chunk('IEND')),
};

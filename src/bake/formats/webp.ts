// An animated WebP is the pictures of still ones, each in a chunk that says how long it shows.
import { encodeWebp } from '#image-decoder';
import { bytesOf, concat, dataView, latin1 } from '../../images/bytes.js';
import type { Settings } from '../settings.js';
import { type FileFormat, ticksOf } from './format.js';

const HAS_ALPHA = 0x10;
const IS_ANIMATED = 0x02;
/** Each frame replaces the last, alpha included. */
const REPLACE = 0x02;
const FOREVER = 0;
const PICTURE_CHUNKS = ['ALPH', 'VP8 ', 'VP8L'];
/** The format counts its bytes in 32 bits. */
const MOST_BYTES = 2 ** 32 - 2;

const littleEndian = (length: number, ...numbers: number[]): Uint8Array =>
  Uint8Array.from(numbers.flatMap((number) => Array.from({ length }, (_, i) => number >>> (8 * i))));

/** The contents are of an even length, so they need no padding. */
function chunk(type: string, ...contents: Uint8Array[]): Uint8Array {
  const length = contents.reduce((sum, part) => sum + part.length, 0);
  return concat([bytesOf(type), littleEndian(4, length), ...contents]);
}

function* pictureChunks(still: Uint8Array): Generator<Uint8Array> {
  for (let at = 12, end; at < still.length; at = end) {
    const length = dataView(still).getUint32(at + 4, true);
    end = at + 8 + length + (length % 2);
    if (PICTURE_CHUNKS.includes(latin1(still, at, at + 4))) yield still.subarray(at, end);
  }
}

function header({ width, height, background }: Settings, fileLength: number): Uint8Array {
  const flags = IS_ANIMATED | (background[3] < 1 ? HAS_ALPHA : 0);
  return concat([
    ...[bytesOf('RIFF'), littleEndian(4, fileLength - 8), bytesOf('WEBP')],
    chunk('VP8X', littleEndian(4, flags), littleEndian(3, width - 1, height - 1)),
    chunk('ANIM', littleEndian(4, 0), littleEndian(2, FOREVER)),
  ]);
}

export const webp: FileFormat<Uint8Array> = {
  noun: 'a WebP',
  framesStandAlone: true,
  // As for an APNG: browsers stretch a delay under 11 ms to 100 ms.
  mostFps: 80,

  async *encode(renderer, [from, to]) {
    const { width, height, fps } = renderer.settings;

    for (let frame = from; frame < to; frame++) {
      const still = await encodeWebp(renderer.picture(frame));
      const delay = ticksOf(frame, fps, 1000);
      const place = littleEndian(3, 0, 0, width - 1, height - 1, delay);
      yield chunk('ANMF', place, Uint8Array.of(REPLACE), ...pictureChunks(still));
    }
  },

  join(settings) {
    let length = 0;
    return {
      add(piece) {
        const bytes = length > 0 ? piece : concat([header(settings, 0), piece]);
        length += bytes.length;
        if (length > MOST_BYTES)
          throw new RangeError('a WebP holds at most 4 GB; make it shorter or smaller, or bake a video');
        return bytes;
      },
      end: () => new Uint8Array(),
      header: () => header(settings, length),
    };
  },
};

import { BLOCK } from '../frame-renderer.js';
import { endingWith, type FileFormat } from './format.js';

/** Several tasks of each worker wait in memory, and these frames are not compressed. */
const BYTES_A_TASK = 12e6;

/** Each piece is a frame's RGBA, with straight alpha, from the top left. */
export const raw: FileFormat<Uint8Array> = {
  noun: 'a stream of raw frames',
  framesStandAlone: true,

  spanLength({ width, height }) {
    let length = BLOCK;
    while (length > 1 && length * 4 * width * height > BYTES_A_TASK) length /= 2;
    return length;
  },

  *encode(renderer, [from, to]) {
    for (let frame = from; frame < to; frame++) yield new Uint8Array(renderer.picture(frame).data);
  },

  join: () => endingWith(new Uint8Array()),
};

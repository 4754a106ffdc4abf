import { encodePng } from '../../images/encode-png.js';
import type { Format } from './format.js';

/** Each piece is a PNG file. */
export const sequence: Format<Uint8Array> = {
  noun: 'a PNG sequence',
  framesStandAlone: true,
  *encode(renderer, [from, to]) {
    for (let frame = from; frame < to; frame++) yield encodePng(renderer.picture(frame));
  },
};

import { encodeMarkedPng } from '../../images/encode-png.js';
import type { Format } from './format.js';

/** Each piece is a PNG file, marked so that a later bake can tell it from a user's own. */
export const sequence: Format<Uint8Array> = {
  noun: 'a PNG sequence',
  *encode(film, [from, to]) {
    for (let frame = from; frame < to; frame++) yield encodeMarkedPng(film.picture(frame));
  },
};

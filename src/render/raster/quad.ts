import type { MipLevel } from './mipmaps.js';
import { Tint } from './tint.js';

/** One picture of an atlas, or a whole texture. */
export interface Frame {
  readonly levels: readonly MipLevel[];
  /** 1, or -1 where it is mirrored. */
  readonly signU: number;
  readonly signV: number;
}

const NO_FRAME: Frame = { levels: [], signU: 1, signV: 1 };

/** A textured parallelogram in device pixels, y down. One object is filled in again for every sprite. */
export class Quad {
  centerX = 0;
  centerY = 0;
  /** From the centre to the middle of the texture's right edge. */
  rightX = 0;
  rightY = 0;
  /** From the centre to the middle of the texture's bottom edge. */
  downX = 0;
  downY = 0;
  /** It shows `frame`, mixed with `fade` of `nextFrame`. */
  frame = NO_FRAME;
  nextFrame = NO_FRAME;
  fade = 0;
  readonly tint = new Tint();
}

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
  /** The part of the texture that it shows, in 0..1 from the top left. */
  u0 = 0;
  v0 = 0;
  u1 = 1;
  v1 = 1;
  /** The tint, premultiplied, in 0..1. */
  red = 1;
  green = 1;
  blue = 1;
  alpha = 1;
}

import { Picture } from './picture.js';
import { drawingOf } from './plain/drawing.js';

export type { Background } from './band.js';

/** A picture to draw sprites into, frame after frame, reusing its memory. It starts out transparent. */
export class Raster extends Picture {
  constructor(width: number, height: number) {
    super(width, height, drawingOf);
  }
}

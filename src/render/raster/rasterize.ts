import { frameView, type Camera } from '../camera.js';
import type { Pixels, SpriteBatch, View } from '../batches.js';
import type { DrawOptions } from './picture.js';
import { Raster, type Background } from './raster.js';

export interface RasterizeOptions extends DrawOptions {
  readonly width: number;
  readonly height: number;
  /** What to frame. Give this or `camera`. */
  readonly view?: View;
  /** Wins over `view`. */
  readonly camera?: Camera;
  /** Opaque black by default. */
  readonly background?: Background;
}

/** Draws one picture, with straight alpha. For many frames, keep a `Raster`. */
export function rasterize(batches: readonly SpriteBatch[], options: RasterizeOptions): Pixels {
  const { width, height, view, background } = options;
  const raster = new Raster(width, height);
  const camera = options.camera ?? (view && frameView(view, width / height, options));
  if (!camera) throw new TypeError('rasterize needs a view or a camera');
  raster.clear(background);
  raster.draw(batches, camera, options);
  return raster.toPixels();
}

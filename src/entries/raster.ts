export { decodeImage } from '../images/decode.js';
export { encodePng } from '../images/encode-png.js';
export type { DrawOptions } from '../raster/billboards.js';
export { Raster, type Background } from '../raster/raster.js';
export { rasterize, type RasterizeOptions } from '../raster/rasterize.js';
export { frameView, type Camera } from '../runtime/camera.js';
export type { Blend, Pixels, SpriteBatch, View } from '../runtime/sprites.js';

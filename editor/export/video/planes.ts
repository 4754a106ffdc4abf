// A browser would convert by a matrix of its own choice, and premultiply. So the encoder is handed finished planes.
import type { Pixels } from 'iskra/bake';

/** BT.709. */
const [RED, GREEN, BLUE] = [0.2126, 0.7152, 0.0722];
const NO_HUE = 128;

function planesOf({ width, height }: Pixels): Uint8ClampedArray {
  const hues = Math.ceil(width / 2) * Math.ceil(height / 2);
  return new Uint8ClampedArray(width * height + 2 * hues).fill(NO_HUE);
}

/** I420 in limited range. Four pixels share a hue, weighted by alpha so that clear ones do not grey an edge. */
export function colorPlanes(pixels: Pixels): Uint8ClampedArray {
  const { width, height, data } = pixels;
  const planes = planesOf(pixels);
  const hues = (planes.length - width * height) / 2;
  let hue = width * height;
  for (let top = 0; top < height; top += 2) {
    for (let left = 0; left < width; left += 2, hue++) {
      let [blue, red, cover] = [0, 0, 0];
      for (let y = top; y < Math.min(top + 2, height); y++) {
        for (let x = left; x < Math.min(left + 2, width); x++) {
          const at = 4 * (y * width + x);
          const luma = RED * data[at] + GREEN * data[at + 1] + BLUE * data[at + 2];
          planes[at / 4] = 16 + (219 * luma) / 255;
          blue += (data[at + 2] - luma) * data[at + 3];
          red += (data[at] - luma) * data[at + 3];
          cover += data[at + 3];
        }
      }
      if (cover === 0) continue;
      planes[hue] = NO_HUE + (112 * blue) / (255 * cover * (1 - BLUE));
      planes[hue + hues] = NO_HUE + (112 * red) / (255 * cover * (1 - RED));
    }
  }
  return planes;
}

/** WebM keeps alpha as the brightness of a second stream, in full range. */
export function alphaPlanes(pixels: Pixels): Uint8ClampedArray {
  const planes = planesOf(pixels);
  for (let i = 0; i < pixels.width * pixels.height; i++) planes[i] = pixels.data[4 * i + 3];
  return planes;
}

import type { Format } from '../../../bake/formats/format.js';
import { raw } from '../../../bake/formats/raw.js';
import type { Pixels } from '../../../images/pixels.js';

/** VP9 keeps one hue for each 2×2 pixels. The black of a clear pixel would take the colour out of an edge. */
function colorClearPixels({ width, height, data }: Pixels): void {
  for (let y = 0; y < height; y += 2) {
    const down = y + 1 < height ? 4 * width : 0;
    for (let x = 0; x < width; x += 2) {
      const a = 4 * (y * width + x);
      const b = x + 1 < width ? a + 4 : a;
      const c = a + down;
      const d = b + down;
      const cover = data[a + 3] + data[b + 3] + data[c + 3] + data[d + 3];
      if (cover === 0 || (data[a + 3] && data[b + 3] && data[c + 3] && data[d + 3])) continue;
      const block = [a, b, c, d];
      for (let channel = 0; channel < 3; channel++) {
        const mean = block.reduce((sum, at) => sum + data[at + channel] * data[at + 3], 0) / cover;
        for (const at of block) if (data[at + 3] === 0) data[at + channel] = Math.round(mean);
      }
    }
  }
}

// Each piece is a raw frame, for ffmpeg.
const video: Format<Uint8Array> = { ...raw, noun: 'a video' };

export const mov = video;

export const webm: Format<Uint8Array> = {
  ...video,
  *encode(renderer, [from, to]) {
    for (let frame = from; frame < to; frame++) {
      const picture = renderer.picture(frame);
      const data = new Uint8Array(picture.data);
      colorClearPixels({ ...picture, data });
      yield data;
    }
  },
};

export const mp4: Format<Uint8Array> = {
  ...video,
  check({ width, height, background }) {
    if (background[3] < 1)
      throw new RangeError('an .mp4 has no alpha; give an opaque --background, or bake a .mov or a .webm');
    const even = [width, height].map((side) => side + (side % 2)).join('x');
    if (width % 2 || height % 2)
      throw new RangeError(
        `size ${width}x${height}: the sides of an .mp4 must be even, such as ${even}; a .mov or a .webm takes any`,
      );
  },
};

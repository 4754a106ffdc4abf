import type { Pixels } from './batches.js';

function premultiply({ width, height, data }: Pixels): Pixels {
  const scaled = new Uint8Array(data);
  for (let i = 0; i < data.length; i++) if ((i & 3) < 3) scaled[i] = (data[i] * data[i | 3] + 127) / 255;
  return { width, height, data: scaled };
}

/** Sums one row at a time, so that a large texture needs no more memory than its levels. */
function halve(fine: Pixels): Pixels {
  const [width, height] = [Math.max(1, fine.width >> 1), Math.max(1, fine.height >> 1)];
  const data = new Uint8Array(width * height * 4);
  const sums = new Uint16Array(width * 4);
  const counts = new Uint8Array(width);
  for (let row = 0, y = 0, from = 0; row < height; row++) {
    sums.fill(0);
    counts.fill(0);
    for (; y * height < (row + 1) * fine.height; y++) {
      for (let x = 0; x < fine.width; x++) {
        const to = Math.floor((x * width) / fine.width);
        counts[to]++;
        for (let channel = 0; channel < 4; channel++) sums[to * 4 + channel] += fine.data[from++];
      }
    }
    for (let i = 0; i < sums.length; i++) data[row * sums.length + i] = sums[i] / counts[i >> 2] + 0.5;
  }
  return { width, height, data };
}

/** Premultiplied, so that clear texels lend no colour. Made here because WebGPU has no call for it. */
export function mipmapsOf(pixels: Pixels): Pixels[] {
  const levels = [premultiply(pixels)];
  for (let level = levels[0]; level.width * level.height > 1;) levels.push((level = halve(level)));
  return levels;
}

import type { Pixels } from '../../render/batches.js';

/**
 * Gives each clear pixel the colour of its most opaque neighbour. An engine that filters straight alpha mixes
 * that colour in, and black would show as a dark rim.
 */
export function bleed({ width, height, data }: Pixels): void {
  const lent = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = 4 * (y * width + x);
      const alpha = data[from + 3];
      if (alpha === 0) continue;
      for (let row = Math.max(0, y - 1); row <= y + 1 && row < height; row++) {
        for (let column = Math.max(0, x - 1); column <= x + 1 && column < width; column++) {
          const to = row * width + column;
          if (data[4 * to + 3] > 0 || lent[to] >= alpha) continue;
          lent[to] = alpha;
          for (let c = 0; c < 3; c++) data[4 * to + c] = data[from + c];
        }
      }
    }
  }
}

import { expect, test } from 'vitest';
import { buildMipmaps } from '../../src/render/raster/mipmaps.js';

test('the finest levels of a large texture take memory only once they are read, and hold the same colour', () => {
  const side = 4098;
  // Orange at an alpha of 0.2.
  const data = new Uint8Array(new Uint32Array(side * side).fill(0x330080ff).buffer);
  const before = process.memoryUsage().arrayBuffers;
  const levels = buildMipmaps({ width: side, height: side, data });
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(data.length / 4);
  for (const { texels, one } of levels) {
    const last = Array.from(texels.subarray(-4), (value) => Math.round((255 * value) / one));
    expect(last).toEqual([51, 26, 0, 51]);
  }
});

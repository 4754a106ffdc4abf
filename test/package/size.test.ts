import { expect, test } from 'vitest';
import { measureBundle, SIZE_LIMIT } from '../../bench/harness/bundle-size.js';

const size = await measureBundle();

test('a bundle of createWorld, webgl2 and a preset is within its limit', () => {
  expect(size.upFront).toBeLessThanOrEqual(SIZE_LIMIT);
});

test('playing a preset on WebGL2 fetches no CPU back end, cells, decoder or JSON parser', () => {
  const parts = new Map(size.parts);
  expect(parts.get('src/compiler')).toBeGreaterThan(0);
  for (const part of [
    'src/codegen/wasm',
    'src/backends/cpu/kernels',
    'src/cells',
    'image-dimensions',
    'jsonc-parser',
  ])
    expect(parts.get(part) ?? 0, part).toBe(0);
});

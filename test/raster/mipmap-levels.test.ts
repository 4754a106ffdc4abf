import { expect, test } from 'vitest';
import { halveFrames } from '../../src/render/frame-mipmaps.js';
import { halveWhole, type Level, mipmapsOf } from '../../src/render/mipmaps.js';
import { texture } from './scene.js';

const greys = (width: number, values: number[]) =>
  texture(
    width,
    values.map((x) => [x, x, x, 255]),
  );
const redsOf = ({ data }: Level) => [...data].filter((_, i) => i % 4 === 0);

test.each([5, 1])('five texels, %d to a row, keep their light in the middle', (width) => {
  const levels = mipmapsOf(greys(width, [0, 0, 255, 0, 0]), halveWhole);
  expect(levels.slice(1).map(redsOf)).toEqual([[51, 51], [51]]);
});

test('a frame that lies within another keeps its own texels', () => {
  const sheet = greys(6, [0, 0, 0, 90, 90, 90, 0, 0, 0, 90, 90, 90]);
  const [, half] = mipmapsOf(sheet, halveFrames(Float32Array.of(0.5, 0, 1, 1, 0, 0, 1, 1)));
  expect(redsOf(half).slice(1)).toEqual([90, 90]);
});

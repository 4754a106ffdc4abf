import { expect, it } from 'vitest';
import { BUILTIN_TEXTURES, type BuiltinTexture } from '../../src/images/builtin-names.js';
import { builtinTexture } from '../../src/images/builtin.js';

const alphas = (name: BuiltinTexture) => [...builtinTexture(name).data].filter((_, i) => i % 4 === 3);
const meanAlpha = (name: BuiltinTexture) =>
  alphas(name).reduce((sum, a) => sum + a) / alphas(name).length / 255;

it.each(BUILTIN_TEXTURES)('%s is square, white everywhere and painted once', (name) => {
  const { width, height, data } = builtinTexture(name);
  expect([height, data.length]).toEqual([width, width * width * 4]);
  expect(data.every((byte, i) => i % 4 === 3 || byte === 255)).toBe(true);
  expect(builtinTexture(name).data).toBe(data);
});

it.each(['soft', 'smoke'] as const)('%s is clear all along its border', (name) => {
  const side = builtinTexture(name).width;
  const onBorder = (i: number) => [i % side, Math.floor(i / side)].some((at) => at === 0 || at === side - 1);
  expect(new Set(alphas(name).filter((_, i) => onBorder(i)))).toEqual(new Set([0]));
  expect(meanAlpha(name)).toBeGreaterThan(0.1);
});

it('soft falls steadily from an opaque middle', () => {
  const side = builtinTexture('soft').width;
  const radius = alphas('soft').slice((side * side + side) / 2, (side * side) / 2 + side);
  expect(radius[0]).toBe(255);
  expect(radius).toEqual(radius.toSorted((a, b) => b - a));
});

it('square fills its quad, and disc a quarter of π of it', () => {
  expect(meanAlpha('square')).toBe(1);
  expect(Math.abs(meanAlpha('disc') - Math.PI / 4)).toBeLessThan(0.015);
});

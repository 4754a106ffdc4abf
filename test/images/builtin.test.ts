import { expect, it } from 'vitest';
import { BUILTIN_TEXTURES, type BuiltinTexture } from '../../src/images/builtin-names.js';
import { builtinTexture } from '../../src/images/builtin.js';

const alphas = (name: BuiltinTexture) => [...builtinTexture(name).data].filter((_, i) => i % 4 === 3);
const meanAlpha = (name: BuiltinTexture) =>
  alphas(name).reduce((sum, a) => sum + a) / alphas(name).length / 255;

const MASKS = BUILTIN_TEXTURES.filter((name) => !['flames', 'puffs', 'logo', 'noise'].includes(name));

it.each(MASKS)('%s is square, white everywhere and painted once', (name) => {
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

it('beam is the same all along u, and falls to nothing across v', () => {
  const { width, height } = builtinTexture('beam');
  const all = alphas('beam');
  const rows = Array.from({ length: height }, (_, y) => [...new Set(all.slice(y * width, (y + 1) * width))]);
  expect(rows.flat()).toHaveLength(height);
  expect([rows[0], rows[height - 1]]).toEqual([[0], [0]]);
  expect(rows[height / 2][0]).toBeGreaterThan(250);
});

it.each([
  ['glow', 1],
  ['flare', 1],
  ['ring', 1],
  ['snowflake', 1],
  ['logo', 1],
  ['flames', 4],
  ['puffs', 4],
] as const)('%s shows in each of its %i frames, and is clear at their edges', (name, frames) => {
  const { width, height } = builtinTexture(name);
  const side = width / frames;
  const strongest = new Array(frames).fill(0);
  let edge = 0;
  for (const [i, alpha] of alphas(name).entries()) {
    const [x, y] = [i % width, Math.floor(i / width)];
    const frame = Math.floor(x / side);
    strongest[frame] = Math.max(strongest[frame], alpha);
    if (x % side === 0 || x % side === side - 1 || y === 0 || y === height - 1) edge = Math.max(edge, alpha);
  }
  expect(edge).toBe(0);
  expect(Math.min(...strongest)).toBeGreaterThan(128);
});

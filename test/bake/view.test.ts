import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cpu, createWorld } from 'iskra';
import type { Pixels } from 'iskra/bake';
import { describe, expect, test } from 'vitest';
import { iskra } from '../cli/run.js';
import { scratch } from '../cli/scratch.js';
import { difference, framesOf, pixelAt, readPng } from './support.js';

const SIDE = 64;
const one = { spawn: { bursts: [{ count: 1 }] } };
const square = { texture: 'square' };

/** All that is drawn lies inside the picture, and fills most of it. */
function expectFramed(frames: Pixels[]): void {
  const lit = frames.flatMap((frame) =>
    Array.from({ length: SIDE ** 2 }, (_, i) => [i % SIDE, Math.floor(i / SIDE)]).filter(
      ([x, y]) => pixelAt(frame, x, y)[0] > 0,
    ),
  );
  const used = [...new Set(lit.flat())];
  expect(Math.min(...used)).toBeGreaterThan(0);
  expect(Math.max(...used)).toBeLessThan(SIDE - 1);
  expect(Math.max(...used) - Math.min(...used)).toBeGreaterThan(0.7 * SIDE);
}

const shoot = (effect: object, options = {}) =>
  framesOf(effect, { duration: 1, fps: 10, start: 0.01, width: SIDE, height: SIDE, ...options });

describe.each([
  ['a pivot', [{ ...one, draw: { ...square, pivot: [0.5, -0.5] } }]],
  ['a turned sprite', [{ ...one, rotation: 45, draw: square }]],
  [
    'a turned, mirrored pivot',
    [{ ...one, size: [-1, 3], rotation: 60, draw: { ...square, pivot: [0.5, 0.5] } }],
  ],
  [
    'a stretched sprite that brakes',
    [
      {
        ...one,
        size: 0.2,
        velocity: [3, 4, 0],
        forces: [{ type: 'drag', value: 20 }],
        draw: { ...square, type: 'stretched', stretch: 1, pivot: [0, 0.5] },
      },
    ],
  ],
  [
    'a quad in space',
    [
      {
        ...one,
        size: [1, 3],
        rotation: 30,
        draw: { ...square, type: 'quad', normal: [1, 1, 1], pivot: [0.5, 0.5] },
      },
    ],
  ],
  ['a ribbon', [{ spawn: { rate: 20 }, velocity: [2, 2, 0], draw: { ...square, type: 'ribbon' } }]],
  ['a trail', [{ ...one, velocity: [2, 2, 0], draw: { ...square, type: 'trail' } }]],
  [
    'one large sprite among many small ones',
    [
      ...Array.from({ length: 8 }, () => ({ spawn: { rate: 500 }, size: 0.01 })),
      { ...one, size: 3, draw: { ...square, pivot: [0, -0.5] } },
    ],
  ],
])('the view that is fitted to %s', (_, emitters) => {
  const effect = { version: 1, emitters };

  test('holds it', async () => expectFramed(await shoot(effect)));

  test('is the same where y runs down', async () => {
    const [up, down] = await Promise.all(
      [false, true].map(async (yDown) => (await createWorld(cpu(), { yDown }).load(effect)).view),
    );
    [...up.center, up.height].forEach((x, i) => expect([...down.center, down.height][i]).toBeCloseTo(x, 4));
  });
});

test('a bake, a render and a terminal frame the effect under their params', async () => {
  const effect = {
    version: 1,
    params: { power: { default: 1 } },
    emitters: [{ spawn: { bursts: [{ count: 200 }] }, shape: { type: 'ring', radius: 'power' }, size: 0.2 }],
  };
  const frames = await shoot(effect, { params: { power: 3 } });
  expectFramed(frames);
  const folder = scratch({ 'a.json': JSON.stringify(effect) });
  iskra(`render a.json -o a.png --time 0.01 --size ${SIDE}x${SIDE} --param power=3`, folder);
  expect(difference(readPng(readFileSync(join(folder, 'a.png'))), frames[0])).toBe(0);
  const { stdout } = iskra('play a.json --duration 0.5 --param power=30', folder);
  expect(stdout.trim().split('\n').length).toBeGreaterThan(15);
});

import { expect, inject, test } from 'vitest';
import { CLEAR, difference, effectOf, framesOf, light, pixelAt, preset } from './support.js';

const one = { spawn: { bursts: [{ count: 1 }] }, lifetime: 10, draw: { texture: 'square' } };
/** 8 pixels to a unit. */
const strip = { width: 128, height: 16, fps: 10, duration: 0.1, start: 1 };
/** At 1 s it is in the middle. */
const flying = (speed, keys) =>
  effectOf({ ...one, position: [-speed, 0, 0], velocity: [speed, 0, 0], ...keys });
const rowOf = (frame, channel = 0) =>
  Array.from({ length: frame.width }, (_, x) => pixelAt(frame, x, 8)[channel]);

test.each([
  [100, 360, 1],
  [100, 180, 0.25],
  [30, 90, 0.5],
])(
  'at speed %s and %s degrees, a square %s wide keeps its light in an even streak',
  async (speed, shutter, size) => {
    const [sharp] = await framesOf(flying(speed, { size }), strip);
    const [blurred] = await framesOf(flying(speed, { size }), { ...strip, shutter });
    const [way, side] = [(8 * speed * shutter) / 3600, 8 * size];
    // The share of the time for which the square covers a point.
    const cover = (x) =>
      Math.max(0, Math.min(x + side / 2, way / 2) - Math.max(x - side / 2, -way / 2)) / way;
    rowOf(blurred).forEach((byte, x) => expect(Math.abs(byte - 255 * cover(x + 0.5 - 64))).toBeLessThan(4));
    expect(light(blurred) / light(sharp)).toBeCloseTo(1, 1);
  },
);

test('one fast particle is smooth among many slow ones that come and go', async () => {
  const crowd = { ...one, spawn: { rate: 3000 }, lifetime: { min: 0.1, max: 2 }, size: 0.25 };
  const isFast = 'index == 2900';
  const effect = effectOf({
    ...crowd,
    position: `${isFast} ? vec3(-10 / 3, 0, 0) : vec3(random(-8, 8), 0.8, 0)`,
    velocity: `${isFast} ? vec3(100, 0, 0) : vec3(0, 0, 0)`,
  });
  const [frame] = await framesOf(effect, { ...strip, shutter: 180 });
  for (const byte of rowOf(frame).slice(48, 80)) expect(Math.abs(byte - (255 * 2) / 40)).toBeLessThan(2);
});

test('a turning bar leaves an even disc', async () => {
  const bar = effectOf({ ...one, size: [2, 0.125], rotation: 'age * 1800' });
  const [frame] = await framesOf(bar, { ...strip, width: 32, height: 32, shutter: 360 });
  for (let angle = 0; angle < 6; angle += 0.2) {
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => Math.floor(16 + 12 * part));
    const share = (2 * Math.asin(1 / Math.hypot(x - 15.5, y - 15.5))) / Math.PI;
    expect(Math.abs(pixelAt(frame, x, y)[0] - 255 * share)).toBeLessThan(2);
  }
});

test('a streak on nothing has the colour of its particle, and less alpha', async () => {
  const [frame] = await framesOf(flying(100, { size: 1, color: '#ff8020' }), {
    ...strip,
    shutter: 180,
    background: CLEAR,
  });
  expect(pixelAt(frame, 64, 8)).toEqual([255, 128, 32, 51]);
});

test('what stands still is as sharp as before, but is there for half of the frame of its birth', async () => {
  const effect = effectOf({ ...one, size: 1 });
  const clip = { duration: 0.2, fps: 10 };
  const [sharp, blurred] = [await framesOf(effect, clip), await framesOf(effect, { ...clip, shutter: 360 })];
  expect(blurred[1]).toEqual(sharp[1]);
  expect(light(blurred[0]) / light(sharp[0])).toBeCloseTo(0.5, 2);
  expect(await framesOf({ ...effect, prewarm: 1 }, { ...clip, shutter: 360 })).toEqual(sharp);
});

test("a loop's first frame is blurred from its end", async () => {
  // Births half a period apart make both halves alike.
  const effect = effectOf({
    ...one,
    spawn: { bursts: [{ count: 1, every: 0.5 }] },
    lifetime: 0.9,
    size: 0.5,
    velocity: [8, 0, 0],
  });
  const frames = await framesOf(effect, {
    ...strip,
    start: 0,
    duration: 1,
    fps: 4,
    loop: true,
    shutter: 360,
  });
  expect(light(frames[0])).toBeGreaterThan(0);
  expect(difference(frames[0], frames[2])).toBeLessThan(0.02);
});

test.each([
  ['sparks', {}],
  ...(inject('isThorough')
    ? [
        ['portal', { loop: true }],
        ['ascii-flame', {}],
      ]
    : []),
])('a blurred frame of %s has the same bytes alone', async (name, options) => {
  const clip = { duration: 0.4, fps: 10, width: 16, height: 16, shutter: 180, ...options };
  const whole = await framesOf(preset(name), clip);
  expect(await framesOf(preset(name), { ...clip, frames: [3, 4] })).toEqual([whole[3]]);
});

test('what a loop cannot repeat is blurred through its cross-fade, and over the seam', async () => {
  const effect = effectOf({ ...one, lifetime: 1000, size: 1 });
  const clip = { duration: 1, fps: 4, loop: true };
  expect(await framesOf(effect, { ...clip, shutter: 360 })).toEqual(await framesOf(effect, clip));
});

test('a source on a path is blurred as a flying particle is', async () => {
  const clip = { ...strip, shutter: 180 };
  const [carried] = await framesOf(effectOf({ ...one, size: 1, space: 'local' }), {
    ...clip,
    position: 'vec3(100 * (time - 1), 0, 0)',
  });
  expect(difference(carried, (await framesOf(flying(100, { size: 1 }), clip))[0])).toBeLessThan(0.05);
});

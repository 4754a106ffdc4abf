import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bakeCast, bakeGif, bakePng, EmptyBakeError } from 'iskra/bake';
import { describe, expect, test } from 'vitest';
import { iskra } from '../cli/run.js';
import { scratch } from '../cli/scratch.js';
import { CLEAR, difference, effectOf, framesOf, light, preset, readPng } from './support.js';

const one = { spawn: { bursts: [{ count: 1 }] }, lifetime: 10 };
const square = { texture: 'square' };
const still = { duration: 1, fps: 1 };

/** Left, top, right and bottom of all that is lit, in pixels. */
function litBox(frames) {
  const box = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { data, width } of frames) {
    for (let i = 0; i < data.length / 4; i++) {
      if (!data[4 * i] && !data[4 * i + 1] && !data[4 * i + 2]) continue;
      [i % width, Math.floor(i / width)].forEach((at, axis) => {
        box[axis] = Math.min(box[axis], at);
        box[axis + 2] = Math.max(box[axis + 2], at + 1);
      });
    }
  }
  return box;
}

function expectFitted(frames, slack = 4) {
  const [left, top, right, bottom] = litBox(frames);
  const margins = [left, frames[0].width - right, top, frames[0].height - bottom];
  expect(Math.min(...margins)).toBeGreaterThan(0);
  expect(Math.min(Math.max(margins[0], margins[1]), Math.max(margins[2], margins[3]))).toBeLessThanOrEqual(
    slack,
  );
}

describe('a camera', () => {
  const dot = (position) => effectOf({ ...one, position, size: 1, draw: square });

  test.each([
    ['from the front', [1, 0, 0], { position: [0, 0, 4], fov: 90 }, [18, 14, 22, 18]],
    ['from twice as near', [0, 0, 2], { position: [0, 0, 4], fov: 90 }, [12, 12, 20, 20]],
    ['from the right', [0, 1, -1], { position: [4, 0, 0], fov: 90 }, [18, 10, 22, 14]],
    ['from above', [1, 0, -1], { position: [0, 4, 0], fov: 90 }, [18, 10, 22, 14]],
    ['at a target', [5, 5, 0], { position: [5, 5, 4], target: [5, 5, 0], fov: 90 }, [14, 14, 18, 18]],
    ['with no perspective', [-30, 0, 0.5], { position: [9, 0, 0], orthographic: true }, [0, 8, 16, 24]],
  ])('%s shows a square where a pinhole would', async (_, position, camera, box) => {
    expect(litBox(await framesOf(dot(position), { ...still, camera }))).toEqual(box);
  });

  test.each([
    [{ camera: { position: [0, 0, 0] } }, /stands at what it looks at/],
    [{ camera: { position: [0, NaN, 1] } }, /position/],
    [{ camera: { position: [0, 0, 1], fov: 180 } }, /fov/],
    [{ view: { center: [0, 0], height: 0 } }, /height/],
    [{ view: { center: [0, 0], height: 1 }, fit: true }, /fit/],
    [{ shutter: 361 }, /shutter/],
    [{ pixelRatio: 0 }, /pixelRatio/],
    [{ emit: [{ count: 1, emitter: 'nope' }] }, /nope/],
  ])('and its kin refuse %j', async (options, message) => {
    await expect(framesOf(dot([0, 0, 0]), { ...still, ...options })).rejects.toThrow(message);
  });

  test('with a fit, sees a bar along x from straight above, wherever the view is centred', async () => {
    const line = {
      ...one,
      spawn: { bursts: [{ count: 9 }] },
      position: 'vec3(index, 0, 0)',
      size: 1,
      draw: square,
    };
    const effect = { ...effectOf(line), view: { center: [0.5, 12], height: 2 } };
    const camera = { position: [0, 10, 0] } as const;
    const [left, top, right, bottom] = litBox(await framesOf(effect, { ...still, camera, fit: true }));
    expect(right - left).toBeGreaterThan(5 * (bottom - top));
  });

  test('is refused for a cast, as is a shutter', async () => {
    await expect(bakeCast(dot([0, 0, 0]), { ...still, camera: { position: [0, 0, 1] } })).rejects.toThrow(
      /camera/,
    );
    await expect(bakeCast(dot([0, 0, 0]), { ...still, shutter: 90 })).rejects.toThrow(/shutter/);
  });
});

describe('a fit', () => {
  const flying = { ...one, position: [40, -7, 0], velocity: [9, 4, 3], size: 2, draw: square };
  const clip = { duration: 1, fps: 5, width: 64, height: 48, fit: true };
  const corner = { position: [3, 2, 5], target: [0, 0, 0] };

  test.each([
    ['a turning sprite', { rotation: 'age * 100' }, {}],
    ['a size in pixels', { size: 10, draw: { ...square, sizeUnit: 'pixels' } }, { pixelRatio: 2 }],
    ['a trail', { draw: { ...square, type: 'trail' } }, {}],
    ['a mesh', { draw: { type: 'mesh', mesh: 'rock' } }, { camera: corner }],
    ['a blur', { position: [0, 0, 0] }, { shutter: 360, start: 0.5 }],
    ['a path', { velocity: [0, 0, 0], space: 'local' }, { position: 'vec3(30 * time, 0, 0)', shutter: 90 }],
    ['a sprite behind the camera', {}, { camera: corner }],
    ['pixels in perspective', { size: 12, draw: { ...square, sizeUnit: 'pixels' } }, { camera: corner }],
    ['an isometric view', {}, { camera: { position: [1, 1, 1], orthographic: true } }],
  ])('holds %s, tightly', async (_, keys, options) => {
    expectFitted(await framesOf(effectOf({ ...flying, ...keys }), { ...clip, ...options }));
  });

  test('is the same for a part of the bake, and leaves out what is clear', async () => {
    const whole = await framesOf(effectOf(flying), clip);
    const clear = { ...flying, position: [-99, 0, 0], color: '#ffffff00' };
    expect(await framesOf(effectOf(flying, clear), { ...clip, frames: [3, 4] })).toEqual([whole[3]]);
  });

  test('centres a lone dot of some pixels, and refuses one that is larger than the picture', async () => {
    const dot = (size) =>
      effectOf({ ...one, position: [7, 7, 0], size, draw: { ...square, sizeUnit: 'pixels' } });
    litBox(await framesOf(dot(8), clip)).forEach((at, i) =>
      expect(Math.abs(at - [28, 20, 36, 28][i])).toBeLessThan(2),
    );
    await expect(framesOf(dot(60), clip)).rejects.toThrow(/no view fits.*pixel ratio/);
  });

  test.each(['sparks', 'ascii-flame'])('holds all of %s in 128x128', async (name) => {
    const options = { duration: 2, fps: 10, width: 128, height: 128, fit: true };
    expectFitted(await framesOf(preset(name), options), 20);
  });
});

test('with a pixel ratio, a larger picture of sizes in pixels is the same flame', async () => {
  const shoot = async (scale, pixelRatio) =>
    (
      await framesOf(preset('teardrop-fire'), {
        ...still,
        start: 2,
        width: 64 * scale,
        height: 36 * scale,
        pixelRatio,
      })
    )[0];
  const small = light(await shoot(2, 0.2));
  expect(light(await shoot(6, 0.6)) / small).toBeCloseTo(1, 1);
  expect(light(await shoot(6, 0.2)) / small).toBeLessThan(0.8);
});

describe('a bake with only empty frames', () => {
  const waiting = effectOf({ name: 'puff', lifetime: 0.25, size: 1, draw: square });

  test.each([
    [waiting, {}, /"puff" waits for emit.*--emit 100/],
    [effectOf({ spawn: { rate: 9, delay: 5 } }), {}, /nothing is born by 0.9 s.*params$/],
    [waiting, { emit: [{ count: 1, time: 5 }] }, /first emit comes at 5 s/],
    [effectOf(), {}, /no emitters/],
    [effectOf({ spawn: { perDistance: 9 } }), {}, /stands still/],
    [effectOf(one), { start: 11, duration: 1e6 }, /over.*earlier --start/],
    [effectOf({ ...one, position: [50, 0, 0] }), {}, /outside the view; --fit/],
    [effectOf({ ...one, color: '#ffffff00' }), { background: CLEAR }, /clear/],
    [waiting, { loop: true, fit: true }, /waits for emit/],
  ])('is refused with the reason (%#)', async (effect, options, reason) => {
    const baking = bakeGif(effect, { duration: 1, fps: 10, width: 8, height: 8, ...options });
    await expect(baking).rejects.toThrow(reason);
    await expect(baking).rejects.toBeInstanceOf(EmptyBakeError);
  });

  test('is fired by emit, also after a prewarm and in a loop, and a part of it may be empty', async () => {
    const clip = { duration: 1, fps: 5, emit: [{ count: 1 }, { count: 1, time: 0.6, emitter: 'puff' }] };
    const lit = async (effect, options) =>
      (await framesOf(effect, { ...clip, ...options })).map((frame) => +(light(frame) > 0));
    expect(await lit({ ...waiting, prewarm: 3 }, {})).toEqual([1, 1, 0, 1, 1]);
    expect(await lit(waiting, { loop: true, emit: [{ count: 1, time: 0.8 }] })).toEqual([1, 0, 0, 0, 1]);
    expect(await lit(waiting, { frames: [2, 3] })).toEqual([0]);
  });

  const litBy = async (effect, time, options = {}) => {
    const frames = await framesOf(effect, { duration: 1, fps: 5, emit: [{ count: 1, time }], ...options });
    return frames.map((frame) => +(light(frame) > 0));
  };

  test('is fired at its time of a loop, whatever the prewarm, and beside a steady stream', async () => {
    const unseen = { spawn: { rate: 10 }, lifetime: 1, position: [50, 0, 0] };
    for (const emitters of [waiting.emitters, [...waiting.emitters, unseen]])
      expect(await litBy({ ...waiting, emitters, prewarm: 1.4 }, 0.3, { loop: true })).toEqual([
        0, 0, 1, 0, 0,
      ]);
  });

  test('is fired within the delay and the duration of its own births, and refused outside', async () => {
    const spawn = { delay: 0.2, duration: 5, bursts: [{ count: 1, time: 4 }] };
    const timed = effectOf({ ...waiting.emitters[0], spawn });
    expect(await litBy(timed, 0.5)).toEqual([0, 0, 0, 1, 0]);
    for (const time of [0.1, 5.3]) await expect(litBy(timed, time)).rejects.toThrow(/births of its own/);
  });

  test('fires cells too', async () => {
    const cells = effectOf({ type: 'cells', streams: 0, levels: [{ color: '#ffffff', glyphs: ['#'] }] });
    await expect(framesOf(cells, still)).rejects.toThrow(/nothing is born.*--emit/);
    expect(light((await framesOf(cells, { ...still, emit: [{ count: 2 }] }))[0])).toBeGreaterThan(0);
  });

  test('leaves no file, while one blank picture is written with a note', () => {
    const folder = scratch({ 'a.json': waiting });
    const baked = iskra('bake a.json -o out/f-%d.png --duration 1', folder);
    expect([baked.status, readdirSync(folder)]).toEqual([1, ['a.json']]);
    expect(baked.stderr).toContain('--emit');
    expect(iskra('render a.json -o a.png --time 1 --size 8x8', folder)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/no particle is alive at 1 s.*--emit/),
    });
  });
});

test('the command line gives the pictures of the library', async () => {
  const effect = effectOf({ name: 'a', lifetime: 2, speed: 1, size: 3, draw: { sizeUnit: 'pixels' } });
  const folder = scratch({ 'a.json': effect });
  const flags =
    '--size 32x32 --fps 5 --shutter 180 --pixel-ratio 2 --emit a:9@0,0.2 --camera -1,1,1 --look-at 0,0.5,0 --orthographic --view 0,0,3';
  expect(iskra(`render a.json -o a.png --time 0.4 ${flags}`, folder).stderr).toBe('');
  expect(iskra(`bake a.json -o f%d.png --duration 1 --frames 2:3 ${flags}`, folder).stderr).toBe('');
  const expected = readPng(
    await bakePng(effect, {
      ...{ time: 0.4, width: 32, height: 32, fps: 5, shutter: 180, pixelRatio: 2 },
      emit: [0, 0.2].map((time) => ({ count: 9, time })),
      camera: { position: [-1, 1, 1], target: [0, 0.5, 0], orthographic: true },
      view: { center: [0, 0], height: 3 },
    }),
  );
  expect(light(expected)).toBeGreaterThan(0);
  for (const name of ['a.png', 'f2.png'])
    expect(difference(readPng(readFileSync(join(folder, name))), expected)).toBeLessThan(0.01);
  expect(iskra('render a.json -o a.png --time 0 --fov 30', folder).stderr).toContain(
    '--fov needs a --camera',
  );
});

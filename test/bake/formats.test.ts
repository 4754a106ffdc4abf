import { inflateSync } from 'node:zlib';
import apngJs from 'apng-js';
import { bakeApng, bakeCast, bakeGif, bakePng, bakeSheet } from 'iskra/bake';
import { describe, expect, test } from 'vitest';
import { Emulator } from '../terminal/emulator.js';
import {
  CLEAR,
  crop,
  difference,
  effectOf,
  framesOf,
  mean,
  pixelAt,
  preset,
  readGif,
  readPng,
} from './support.js';

const sparks = preset('sparks');
const small = { duration: 1, fps: 10, start: 2, width: 32, height: 32 };
const still = (emitter: object) => ({ spawn: { bursts: [{ count: 1 }] }, lifetime: 100, ...emitter });
const glow = still({ size: 1.6, color: '#ff8020', draw: { blend: 'add' } });

describe('added light on a transparent background', () => {
  test('over black it is the picture on black, and over white it has no dark fringe', async () => {
    const options = { time: 2, width: 48, height: 48 };
    const flame = preset('teardrop-fire');
    const onBlack = readPng(await bakePng(flame, options));
    const { data } = readPng(await bakePng(flame, { ...options, background: CLEAR }));
    expect(
      Math.max(
        ...data.map((byte, i) =>
          i % 4 < 3 ? Math.round(Math.abs((byte * data[i | 3]) / 255 - onBlack.data[i])) : 0,
        ),
      ),
    ).toBeLessThanOrEqual(1);

    // A glow of one colour keeps that colour, at full strength, out to its faintest pixel.
    const rim = readPng(await bakePng(effectOf(glow), { ...options, background: CLEAR }));
    const row = Array.from({ length: 48 }, (_, x) => pixelAt(rim, x, 24)).filter(
      ([, , , alpha]) => alpha > 0,
    );
    expect(row[0][3]).toBeLessThan(10);
    for (const pixel of row) expect(pixel.slice(0, 3)).toEqual([255, 128, 32]);
  });

  test('in a sheet, the clear pixels beside it have its colour', async () => {
    const sheet = readPng(
      (await bakeSheet(effectOf(glow), { ...small, frames: [0, 1], background: CLEAR })).png,
    );
    const row = Array.from({ length: sheet.width }, (_, x) => pixelAt(sheet, x, 16));
    expect(row[row.findIndex(([, , , alpha]) => alpha > 0) - 1]).toEqual([255, 128, 32, 0]);
  });

  test('in a GIF, as many pixels show as its alpha says, in its colour', async () => {
    const options = { ...small, duration: 0.1, width: 64, height: 64, background: CLEAR };
    const [exact] = await framesOf(effectOf(glow), options);
    const [frame] = readGif(await bakeGif(effectOf(glow), options)).frames;
    const alphaOf = ({ data }: typeof exact) => mean(data.filter((_, i) => i % 4 === 3));
    expect(alphaOf(frame) / alphaOf(exact)).toBeCloseTo(1, 1);
    expect(frame.data.filter((red, i) => i % 4 === 0 && frame.data[i + 3] > 0 && red < 250)).toHaveLength(0);
    expect(frame.disposal).toBe(2);
  });
});

describe('a GIF', () => {
  test('is near the exact frames, and repeats for ever', async () => {
    const options = { ...small, width: 64, height: 64 };
    const exact = await framesOf(preset('campfire'), options);
    const { frames, loopCount } = readGif(await bakeGif(preset('campfire'), options));
    expect([frames.length, loopCount]).toEqual([10, 0]);
    frames.forEach((frame, i) => expect(difference(frame, exact[i])).toBeLessThan(0.6));
  });

  const flash = (time: number, emitter: object = {}) => ({
    spawn: { bursts: [{ time, count: 1 }] },
    lifetime: 0.1,
    size: 1,
    color: '#4080c0',
    draw: { texture: 'square' },
    ...emitter,
  });
  const long = { duration: 5, width: 32, height: 32 };

  test.each([
    ['on black', [], {}],
    ['on nothing', [], { background: CLEAR }],
    ['over a glow', [glow], {}],
    ['in the first frame of a part', [glow], { frames: [37, 150] as const }],
  ])('has the exact colour of a brief flash %s', async (_, others, options) => {
    const { frames } = readGif(await bakeGif(effectOf(...others, flash(1.21)), { ...long, ...options }));
    const middle = crop(frames.at(37 - 150)!, { x: 10, y: 10, w: 12, h: 12 });
    expect([...middle.data]).toEqual(Array(144).fill([64, 128, 192, 255]).flat());
  });

  test('serves each frame of a clip with more colours than a palette holds', async () => {
    const color = 'vec4(fract(index * 0.37), fract(index * 0.61), fract(index * 0.83), 1)';
    const effect = effectOf(flash(0, { spawn: { rate: 30 }, size: 2, color, draw: {} }));
    const exact = await framesOf(effect, long);
    const { frames } = readGif(await bakeGif(effect, long));
    frames.forEach((frame, i) => expect(difference(frame, exact[i])).toBeLessThan(1.5));
  });

  test('keeps still what stands beside a flash', async () => {
    const effect = effectOf(glow, flash(1.21, { position: [0.8, 0.8, 0], size: 0.4, draw: {} }));
    const { frames } = readGif(await bakeGif(effect, long));
    const below = { x: 0, y: 8, w: 32, h: 24 };
    expect(difference(frames[36], frames[37])).toBeGreaterThan(0);
    expect(difference(crop(frames[36], below), crop(frames[37], below))).toBe(0);
  });

  test('keeps still what stands still, while colours elsewhere come and go', async () => {
    const spark = still({
      position: [0.8, 0.8, 0],
      size: 0.4,
      color: 'vec4(fract(time), 1, fract(3 * time), 1)',
    });
    const { frames } = readGif(await bakeGif(effectOf(glow, spark), small));
    const below = { x: 0, y: 8, w: 32, h: 24 };
    expect(difference(frames[0], frames[5])).toBeGreaterThan(0);
    for (const frame of frames) expect(difference(crop(frame, below), crop(frames[0], below))).toBe(0);
  });

  test.each([
    [30, 30],
    [60, 50],
  ])('at %d frames a second lasts as long as was asked', async (fps, count) => {
    const { frames } = readGif(
      await bakeGif(effectOf({ spawn: { bursts: [{ count: 1 }] }, size: 2 }), {
        duration: 1,
        fps,
        width: 2,
        height: 2,
      }),
    );
    const delays = frames.map(({ delay }) => delay);
    expect(delays).toHaveLength(count);
    expect(mean(delays) * count).toBeCloseTo(100);
    expect(Math.min(...delays)).toBeGreaterThanOrEqual(2);
  });
});

test('an APNG holds the exact frames, each replacing the last', async () => {
  const options = { ...small, fps: 12.5, duration: 0.8, background: CLEAR };
  const bytes = await bakeApng(sparks, options);
  const exact = await framesOf(sparks, options);
  const { frames, numPlays, playTime } = (apngJs.default ?? apngJs)(bytes.buffer);
  expect([frames.length, numPlays, playTime]).toEqual([10, 0, 800]);
  expect(difference(readPng(bytes), exact[0])).toBe(0);
  for (const [i, { imageData, blendOp }] of frames.entries()) {
    expect(blendOp).toBe(0);
    expect(difference(readPng(new Uint8Array(await imageData.arrayBuffer())), exact[i])).toBe(0);
  }
});

describe('a sheet', () => {
  test('holds each frame where its atlas says, with its edge repeated around it', async () => {
    const options = { ...small, width: 20, view: { center: [0, 0.5], height: 1 }, frames: [3, 10] } as const;
    const exact = await framesOf(sparks, options);
    const { png, atlas } = await bakeSheet(sparks, { ...options, image: 'fire.png' });
    const sheet = readPng(png);
    expect(atlas.meta).toMatchObject({ image: 'fire.png', size: { w: sheet.width, h: sheet.height } });
    expect(atlas.animations.fire).toEqual([3, 4, 5, 6, 7, 8, 9].map((n) => `fire-000${n}`));
    atlas.animations.fire.forEach((name, i) => {
      const { frame } = atlas.frames[name];
      expect(difference(crop(sheet, frame), exact[i])).toBe(0);
      const column = (x: number) => crop(sheet, { ...frame, x, w: 1 });
      expect(column(frame.x - 1)).toEqual(column(frame.x));
      expect(column(frame.x + 20)).toEqual(column(frame.x + 19));
    });
  });

  test("is one stream whose checksum Node's zlib accepts", async () => {
    const { png, atlas } = await bakeSheet(sparks, { ...small, background: [0.5, 0.5, 0.5, 1] });
    const file = Buffer.from(png);
    const data = [];
    for (let at = 8; at < file.length; at += 12 + file.readUInt32BE(at))
      if (file.toString('latin1', at + 4, at + 8) === 'IDAT')
        data.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
    expect(inflateSync(Buffer.concat(data)).length).toBe((4 * atlas.meta.size.w + 1) * atlas.meta.size.h);
  });
});

describe('a cast', () => {
  async function replay(effect: object, options = {}) {
    const text = new TextDecoder().decode(
      await bakeCast(effect, { duration: 1, fps: 10, width: 20, height: 10, ...options }),
    );
    const [header, ...events] = text
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    const terminal = new Emulator(header.width, header.height);
    const screens = [];
    for (const [, , output] of events) {
      await terminal.feed(output);
      screens.push(terminal.lines());
    }
    return { header, events, terminal, screens };
  }

  test('shows a square where it is at each time, and gives the cursor back', async () => {
    // A unit is 10 columns and 5 rows, so the square is 4 by 2 and moves a column a frame.
    const square = still({
      size: 0.4,
      position: [-0.6, 0, 0],
      velocity: [1, 0, 0],
      draw: { texture: 'square' },
    });
    const { header, events, terminal, screens } = await replay(effectOf(square), { mode: 'ascii' });
    expect(header).toMatchObject({ version: 2, width: 20, height: 10 });
    expect(events.map(([time, type]) => [time, type])).toEqual(screens.map((_, i) => [i / 10, 'o']));
    expect(events).toHaveLength(11);
    for (let frame = 1; frame < 10; frame++)
      expect(screens[frame][4].trimEnd()).toBe(`${' '.repeat(2 + frame)}@@@@`);
    expect(await terminal.hasMode(25)).toBe(true);
  });

  test("has a cell emitter's own glyph and colour, from a loop's first frame", async () => {
    const levels = [{ color: '#ff8800', glyphs: ['¤'] }];
    const { terminal, screens } = await replay(effectOf({ type: 'cells', levels }), { loop: true });
    expect(screens[0].join('').trim()).toBe('¤');
    expect(terminal.cell(10, 4)).toEqual({ glyph: '¤', foreground: 0xff8800, background: 0 });
  });
});

test('progress counts up to its total, and a signal stops the bake', async () => {
  const shares: number[] = [];
  await bakeGif(sparks, { ...small, onProgress: (done, total) => shares.push(done / total) });
  expect(shares).toEqual(shares.map((_, i) => (i + 1) / shares.length));

  const controller = new AbortController();
  let last = 0;
  const onProgress = (done: number) => (last = done) === 3 && controller.abort(new Error('enough'));
  await expect(bakeSheet(sparks, { ...small, onProgress, signal: controller.signal })).rejects.toThrow(
    'enough',
  );
  expect(last).toBe(3);
});

test.each([
  [{ width: 8193 }, '8,192'],
  [{ duration: 1e9 }, '10,000,000'],
  [{ duration: NaN }, 'duration'],
  [{ fps: 5000 }, '1,000'],
  [{ frames: [10, 12] as const }, '0 to 9'],
  [{ width: 4000, height: 4000 }, 'holds 4 frames'],
  [{ loop: true }, 'no start'],
])('%j is refused', async (options, message) => {
  await expect(bakeSheet(sparks, { ...small, ...options })).rejects.toThrow(message);
});

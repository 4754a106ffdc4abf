import { crc32 } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { range } from '../conformance/numbers.js';
import { burst, effectOf, emitterOf } from '../conformance/stage.js';
import { newWorld, pngOf, solid, wasm } from '../runtime/support.js';
import { fileOf, issueOf, readingOf, refusalOf } from './support.js';

const refusedAt = (path: string, figure: string) => ({
  path: expect.stringContaining(path),
  message: expect.stringContaining(figure),
});

it('takes a file of 32 MB, and no more', async () => {
  const textOf = (description: string) => JSON.stringify(effectOf({ spawn: burst(1) }, { description }));
  const padded = (bytes: number) => fileOf(textOf('x'.repeat(bytes - textOf('').length)));
  expect((await readingOf(padded(32 * 2 ** 20))).emitters[0].born).toBe(1);
  expect((await issueOf(padded(32 * 2 ** 20 + 1))).message).toContain('32 MB');
});

it('takes 256 emitters, and no more', async () => {
  const crowd = (count: number) => ({ version: 1, emitters: range(count).map(() => ({ spawn: burst(1) })) });
  expect((await readingOf(crowd(256))).emitters.map(({ born }) => born)).toEqual(Array(256).fill(1));
  expect(await issueOf(crowd(257))).toMatchObject(refusedAt('emitters', '256'));
});

it('refuses JSON nested deeper than the call stack', async () => {
  const file = fileOf(`{ "version": 1, "emitters": ${'['.repeat(100_000)}${']'.repeat(100_000)} }`);
  expect((await refusalOf(file)).message).toMatch(/deep|nest/i);
});

describe('an expression', () => {
  const sized = (size: string) => effectOf({ spawn: burst(1), size });
  const valueOf = async (size: string) => (await readingOf(sized(size))).emitters[0].particles[0].size;

  it('may have 4,096 characters, and no more', async () => {
    const sum = Array(1024).fill('age').join('+');
    expect(await valueOf(sum.padEnd(4096))).toBe(512);
    expect(await issueOf(sized(sum.padEnd(4097)))).toMatchObject(refusedAt('emitters[0].size', '4,096'));
  });

  it.each([
    ['brackets', '(', ')'],
    ['calls', 'abs(', ')'],
  ])('may nest %s 64 deep, and no deeper', async (_, open, close) => {
    const nested = (depth: number) => `${open.repeat(depth)}age${close.repeat(depth)}`;
    expect(await valueOf(nested(64))).toBe(0.5);
    expect(await issueOf(sized(nested(65)))).toMatchObject(refusedAt('emitters[0].size', '64'));
  });

  it.each(['- ', 'age<1?1:'])('counts a long chain of %j as nesting', async (link) => {
    expect(await issueOf(sized(`${link.repeat(500)}age`))).toMatchObject(refusedAt('emitters[0].size', '64'));
  });
});

describe("an emitter's particles", () => {
  const LIMIT = 16_777_216;

  it.each([
    ['maxParticles', (count: number) => ({ maxParticles: count })],
    ['a burst', (count: number) => ({ spawn: burst(count) })],
    ['rate × lifetime', (count: number) => ({ spawn: { rate: count / 2 }, lifetime: 2 })],
  ])('may number 16,777,216 by %s, and no more', async (_, emitterFor) => {
    const view = { center: [0, 0], height: 1 };
    expect((await newWorld().load(effectOf(emitterFor(LIMIT), { view }))).emitters).toHaveLength(1);
    expect(await issueOf(effectOf(emitterFor(LIMIT + 1)))).toMatchObject(
      refusedAt('emitters[0]', '16,777,216'),
    );
  });

  it('counts the births that pass a limit while playing', async () => {
    const { fx } = await wasm.play(effectOf({ maxParticles: 10 }));
    fx.emit(1e9);
    expect(await emitterOf(fx)).toMatchObject({ born: 10, dropped: 1e9 - 10 });
  });
});

describe('an image', () => {
  const WHITE = [255, 255, 255, 255];
  const textured = (png: Uint8Array) =>
    effectOf({ spawn: burst(1), draw: { texture: `data:;base64,${Buffer.from(png).toString('base64')}` } });
  const refused = refusedAt('emitters[0].draw.texture', '8,192');

  it.each([
    ['wide', (side: number) => solid(WHITE, side, 1)],
    ['high', (side: number) => solid(WHITE, 1, side)],
  ])('may be 8,192 %s, and no more', async (_, strip) => {
    expect((await readingOf(textured(pngOf(strip(8192))))).emitters[0].born).toBe(1);
    expect(await issueOf(textured(pngOf(strip(8193))))).toMatchObject(refused);
    const textures = { strip: strip(8193) };
    expect(await issueOf(effectOf({ draw: { texture: 'strip' } }), { textures })).toMatchObject(refused);
  });

  it('is refused on the word of its header, before any pixel is decoded', async () => {
    const png = Buffer.from(pngOf(solid(WHITE)));
    png.writeUInt32BE(100_000, 16);
    png.writeUInt32BE(100_000, 20);
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
    expect(await issueOf(textured(png))).toMatchObject(refused);
  });
});

import { describe, expect, it } from 'vitest';
import { readFixture } from '../../scripts/promises/fixtures.js';
import { precompile } from '../../src/loading/precompile.js';
import { checksumOf } from '../../src/plan/compiled-effect.js';
import { solid } from '../runtime/support.js';
import {
  besides,
  compile,
  compileFile,
  EFFECT_PATHS,
  expectSame,
  outcomeOf,
  watchWarnings,
} from './support.js';

it.each(EFFECT_PATHS)('%s gives the same bits compiled as from its source', async (path) => {
  const warnings = watchWarnings();
  const compiled = await compileFile(path);
  for (const yDown of [false, true]) {
    const options = { yDown, load: besides(path) };
    expectSame(await outcomeOf(compiled, options), await outcomeOf(readFixture(path), options));
  }
  // Or the source would have been compared with itself.
  expect(warnings).toEqual([]);
});

it('writes a plan that survives JSON and structuredClone, infinities and -0 too', async () => {
  const emitters = [
    {
      spawn: { rate: 'free' },
      position: 'vec3(-0, 1 / 0, 0 / 0)',
      draw: { pivot: [-0, 0], flipbook: { rows: 3 } },
    },
    { type: 'cells', levels: [{ color: '#fff', glyphs: ['*'] }] },
  ];
  for (const effect of [
    { version: 1, params: { free: { default: -0 } }, emitters },
    readFixture('presets/fireworks.json'),
  ]) {
    const { compiled } = await precompile(effect, {});
    expect(JSON.parse(JSON.stringify(compiled))).toStrictEqual(compiled);
    expect(structuredClone(compiled)).toStrictEqual(compiled);
  }
});

it.each([false, true])('fits a spawn to a height under its own params, with yDown %s', async (yDown) => {
  const effect = {
    version: 1,
    params: { reach: { default: 1, min: 0, max: 20 } },
    emitters: [{ spawn: { rate: 30 }, velocity: 'vec3(random(0, 1), reach, 0)' }],
  };
  const options = { yDown, spawn: { height: 100, params: { reach: 15 } } };
  const expected = await outcomeOf(effect, options);
  expectSame(await outcomeOf(await compile(effect), options), expected);
});

describe('a texture given at load', () => {
  const effectWith = (keys: object) => ({
    version: 1,
    emitters: [{ spawn: { rate: 20 }, speed: 1, draw: { texture: 'mine' }, ...keys }],
  });
  const square = solid([255, 0, 0, 255], 4, 4);
  const [green, tall, large] = [
    solid([0, 255, 0, 255], 4, 4),
    solid([255, 0, 0, 255], 4, 8),
    solid([255, 0, 0, 255], 8, 8),
  ];
  const atlas = { draw: { texture: 'mine', flipbook: { frames: [[0, 0, 2, 2]] } } };
  const image = { shape: { type: 'image', image: 'mine' } };

  it.each([
    ['other pixels for a sprite', {}, green, false],
    ['a larger sprite of the same shape', {}, large, false],
    ['another shape, where the size has two numbers', { size: [1, 2] }, tall, false],
    ['another shape, where the height follows it', {}, tall, true],
    ['a larger atlas', atlas, large, true],
    ['other pixels for an image shape', image, green, true],
  ])('%s', async (_, keys, mine, changesPlan) => {
    const warnings = watchWarnings();
    const effect = effectWith(keys);
    const compiled = await compile(effect, { textures: { mine: square } });
    const options = { load: { textures: { mine } } };
    expectSame(await outcomeOf(compiled, options), await outcomeOf(effect, options));

    // With another source in the file, the result tells which of the two was played.
    const marked = { ...compiled, source: effectWith({ ...keys, name: 'recompiled' }) };
    const outcome = await outcomeOf({ ...marked, checksum: checksumOf(marked) }, options);
    expect(outcome.includes('recompiled')).toBe(changesPlan);
    expect(warnings).toEqual([]);
  });
});

// Limits on a whole effect, which no single key passes.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Pool } from '../../src/backends/gpu/pool.js';
import { compileEffect } from '../../src/compiler/compile.js';
import { bakePng } from '../../src/entries/bake.js';
import { cpu, createWorld } from '../../src/entries/index.js';
import { decodePlan } from '../../src/plan/decode.js';
import { folderOf } from '../runtime/support.js';

const several = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const effectOf = (emitters, top = {}) => ({ version: 1, view: { height: 1 }, ...top, emitters });
const load = (source) => createWorld(cpu()).load(source);
const burst = (count) => ({ spawn: { bursts: [{ count }] } });
const TRAIL = { draw: { type: 'trail' } };

describe('operations', () => {
  it('refuses many heavy emitters before it has looked at them all', async () => {
    const forces = several(20, (i) => ({ type: 'curl', value: 1, frequency: 1 + i }));
    const { issues } = await load(effectOf(several(256, () => ({ forces })))).catch((error) => error);
    expect(issues).toHaveLength(1);
    expect(issues[0].message).toMatch(/^the first \d\d of the 256 emitters .*1,000,000.*fewer emitters/);
  });

  it('refuses a plan whose programs are too long together', async () => {
    const { plan } = await compileEffect(effectOf([{}]), new Map());
    const [emitter] = plan.emitters;
    const padding = several(100_000, () => emitter.reading.code.slice(0, 2)).flat();
    const long = { ...emitter, reading: { ...emitter.reading, code: [...emitter.reading.code, ...padding] } };
    await decodePlan({ ...plan, emitters: [long] }, false);
    await expect(decodePlan({ ...plan, emitters: several(61, () => long) }, false)).rejects.toThrow(
      'damaged',
    );
  });
});

describe('memory', () => {
  const cells = { type: 'cells', streams: 1.2e7, levels: [{ color: '#ffffff', glyphs: ['x'] }] };
  const child = { from: { emitter: 'parent', on: 'birth' }, ...burst(4000), ...TRAIL };

  it.each([
    ['trails', [{ ...burst(16e6), ...TRAIL }], 'emitters[0].spawn.bursts[0].count'],
    ['emitters together', [burst(1.5e7), { spawn: { rate: 1.6e7 } }, burst(1.5e7)], 'emitters[1].spawn.rate'],
    [
      'bursts that overlap',
      [{ spawn: { bursts: several(8, (i) => ({ count: 2e6, time: i / 10 })) }, ...TRAIL }],
      'emitters[0].spawn.bursts[0].count',
    ],
    ['a rate that grows', [{ spawn: { rate: 'time * 2e5' }, ...TRAIL }], 'emitters[0].spawn.rate'],
    [
      'a burst that grows',
      [{ spawn: { bursts: [{ count: 'time * 2e5', every: 1 }] }, ...TRAIL }],
      'emitters[0].spawn.bursts[0].count',
    ],
    ['children', [{ name: 'parent', ...burst(4000) }, child], 'emitters[1].spawn'],
    ['cells', [cells, cells, cells], 'emitters[0].streams'],
  ])('refuses %s, at the key that asks for the most', async (_, emitters, path) => {
    await expect(load(effectOf(emitters))).rejects.toMatchObject({
      issues: [{ path, message: expect.stringMatching(/limit is 2,048 MB.*lower/) }],
    });
  });

  it('opens an effect whose bursts do not overlap, or whose rate is high only for a moment', async () => {
    const bursts = several(8, (time) => ({ count: 4e6, time }));
    for (const spawn of [{ bursts }, { rate: '1.6e7 * exp(-10 * time)' }])
      await expect(load(effectOf([{ spawn, lifetime: 1, ...TRAIL }]))).resolves.toBeDefined();
  });

  it('opens an effect that fills up slowly, and refuses to bake it where it is full', async () => {
    const slow = effectOf([{ spawn: { rate: 5000 }, lifetime: 3000, ...TRAIL }]);
    await load(slow);
    await expect(bakePng(slow, { time: 3000 })).rejects.toThrow('2,048 MB');
  });

  it('counts the params of a bake', async () => {
    const effect = effectOf([{ spawn: { rate: 'rate' }, ...TRAIL }], { params: { rate: { default: 10 } } });
    await bakePng(effect, { time: 1, width: 8, height: 8 });
    await expect(bakePng(effect, { time: 1, params: { rate: 1e9 } })).rejects.toThrow(/spawn.rate.*2,048 MB/);
  });

  it('adds up images by their headers, before it decodes any', async () => {
    // With no pixels, so decoding would fail with another message.
    const header = Buffer.from([0, 0, 11, ...Array(9).fill(0), 0, 32, 0, 32, 8, 0]);
    const names = several(5, (i) => `${i}.tga`);
    const folder = folderOf({
      ...Object.fromEntries(names.map((name) => [name, header])),
      'effect.json': JSON.stringify(effectOf(names.map((texture) => ({ draw: { texture } })))),
    });
    const { issues } = await load(join(folder, 'effect.json')).catch((error) => error);
    expect(issues.map(({ message }) => message)).toEqual(
      names.map(() => expect.stringContaining('1,024 MB')),
    );
  });

  it('shares one budget between the pools of a GPU', async () => {
    const { plan } = await load(effectOf([{}]));
    const device = { slotLimit: () => ({ slots: Infinity, name: '' }) };
    const pools = several(8, () => new Pool([{ emitter: 0, plan: plan.emitters[0], stride: 1 }], device));
    let admitted = 0;
    for (const pool of pools) admitted += Object.assign(pool, { budget: pools[0].budget }).admit(2 ** 24);
    expect(admitted).toBe(Math.floor(2 ** 31 / (4 * plan.emitters[0].words.length)));
  });
});

describe('a picture', () => {
  const still = (emitter) => bakePng(effectOf([{ name: 'crowd', ...emitter }]), { time: 0.5 });

  it('is refused if its sprites cover too many pixels', async () => {
    // Each fills 640 by 480 pixels.
    await expect(still({ ...burst(40_960), size: 5 })).rejects.toThrow(/12,582,912,000 pixels.*"crowd"/);
  });

  it('does not count what lies outside it', async () => {
    const png = await still({ ...burst(40_960), size: 5, position: [100, 0, 0] });
    expect(png).toEqual(await still(burst(0)));
  });

  it('is refused if its meshes have too many triangles', async () => {
    const spheres = { ...burst(1e6), size: 1e-3, draw: { type: 'mesh', mesh: 'sphere' } };
    await expect(still(spheres)).rejects.toThrow(/triangles, and the limit is 200,000,000/);
  });
});

it('counts the parts of an object that shares them', async () => {
  let shared = [0];
  for (let i = 0; i < 28; i++) shared = [shared, shared];
  await expect(load(effectOf([{ forces: shared }]))).rejects.toThrow('5,000,000');
  await expect(load(effectOf([{ forces: new Array(2 ** 31) }]))).rejects.toThrow('5,000,000');
});

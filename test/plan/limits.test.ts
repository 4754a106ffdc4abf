// Every plan passes through the decoder, so a bound that is tighter there than in the schema refuses a sound file.
import { expect, it } from 'vitest';
import { compileSource } from '../../src/loading/compile-source.js';
import { decodePlan } from '../../src/plan/decode.js';
import { MAX_CHAIN, MAX_EMITTERS, MAX_PARTICLES } from '../../src/plan/limits.js';
import type { StoredPlan } from '../../src/plan/stored.js';
import { newWorld } from '../runtime/support.js';

const HUGE = 3.4e38;
const times = <Entry>(length: number, make: (i: number) => Entry) =>
  Array.from({ length }, (_, i) => make(i));
const once = { bursts: [{ count: 1 }] };
const parent = {
  name: 'parent',
  spawn: once,
  colliders: [{ type: 'plane' }],
  events: ['death', 'collision', 'death'],
};
const childOn = (on: string, spawn: object, from = {}, keys = {}) => [
  parent,
  { from: { emitter: 'parent', on, ...from }, spawn, ...keys },
];
const level = { color: [0, 1, 0, 1], glyphs: [' ~\u{10fffd}'] };
const cells = (keys: object) => ({ type: 'cells', levels: [level], ...keys });
const late = { bursts: [{ count: 1, time: 1 }] };

const EMITTERS: Record<string, object[]> = {
  'no emitters': [],
  'the largest times': [
    {
      lifetime: HUGE,
      spawn: { delay: HUGE, duration: HUGE, bursts: [{ count: 0, time: HUGE, every: HUGE }] },
    },
  ],
  'the smallest times': [{ lifetime: 0, spawn: { duration: 0, bursts: [{ count: 1, every: 0.001 }] } }],
  'a lifetime below 0': [{ lifetime: '-1', maxParticles: 0, spawn: { rate: 1 } }],
  // Both together would be past the limit on memory.
  'the largest burst': [{ spawn: { bursts: [{ count: MAX_PARTICLES }] } }],
  'the largest cap': [{ maxParticles: MAX_PARTICLES, lifetime: HUGE, spawn: { rate: HUGE } }],
  'the largest pivot and flipbook': [
    { draw: { pivot: [-HUGE, HUGE], flipbook: { rows: 256, blend: true } } },
  ],
  'the shortest and the longest trails': [0.01, 0.39, 0.79, 60].flatMap((length) =>
    [1, 32].map((segments) => ({ draw: { type: 'trail', length, segments } })),
  ),
  'a child that is never born': childOn('death', { bursts: [{ count: 0 }] }),
  'a child that comes after its parent has gone': childOn(
    'follow',
    { delay: 5, rate: 10 },
    {},
    { maxParticles: 0, draw: { type: 'ribbon' } },
  ),
  'a grandchild of one that is never born': [
    ...childOn('death', { bursts: [{ count: 0 }] }, {}, { name: 'child', events: ['death'] }),
    { from: { emitter: 'child', on: 'follow' }, spawn: { rate: 5 } },
    cells({ from: { emitter: 'child', on: 'follow' } }),
  ],
  'the widest burst of children': childOn('birth', { bursts: [{ count: MAX_PARTICLES - 1 }] }),
  'the most collisions': childOn('collision', once, { maxEvents: MAX_PARTICLES }),
  'the largest maxChildren': childOn('follow', { perDistance: 1 }, { maxChildren: MAX_PARTICLES }),
  'children with no bound': childOn('follow', {
    rate: 'free',
    perDistance: 1,
    bursts: [{ count: 'free', every: 0.5 }],
  }),
  'children along the way of a local parent': [
    { ...parent, space: 'local' },
    { name: 'child', from: { emitter: 'parent', on: 'follow' }, spawn: { perDistance: 2 }, maxParticles: 9 },
    { from: { emitter: 'child', on: 'death' }, spawn: late },
    cells({ from: { emitter: 'parent', on: 'follow' } }),
  ],
  'the longest chain, with an event proxy at each link': times(MAX_CHAIN + 1, (i) => {
    const keys = { name: `e${i}`, ...(i && { from: { emitter: `e${i - 1}`, on: 'death' } }) };
    return i < MAX_CHAIN ? { ...keys, spawn: late } : cells(keys);
  }),
  'the most emitters, with event proxies': [
    { name: 'parent' },
    ...times(MAX_EMITTERS - 1, () => cells({ from: { emitter: 'parent', on: 'birth' } })),
  ],
  'cell emitters at their limits': [
    cells({ levels: times(256, () => level), levelTime: 0.001, haste: HUGE, duration: HUGE, fade: HUGE }),
    cells({
      levelTime: 3600,
      streams: 0,
      patches: [{ time: HUGE, rows: ['0'.repeat(256)] }, { rows: times(256, () => '0') }],
    }),
  ],
};

it.each(Object.entries(EMITTERS))('decodes %s', async (_, emitters) => {
  const params = { free: { default: 1 }, wide: { default: [HUGE, -HUGE, 0, 1], min: -HUGE, max: HUGE } };
  const { stored } = await compileSource({ version: 1, prewarm: 3600, params, emitters }, {});
  const plan = await decodePlan(JSON.parse(JSON.stringify(stored)) as StoredPlan, true);
  expect(plan.members).toHaveLength(emitters.length);
});

it('plays a child that is never born', async () => {
  const world = newWorld();
  const instance = world.spawn(
    await world.load({ version: 1, emitters: EMITTERS['a child that is never born'] }),
  );
  world.update(2);
  expect((await instance.read()).emitters.map(({ born }) => born)).toEqual([1, 0]);
});

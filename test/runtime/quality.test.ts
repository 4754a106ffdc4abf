import { describe, expect, it } from 'vitest';
import { mixBits } from '../../src/math/hash.js';
import { expectNear } from '../conformance/numbers.js';
import { expectSubset } from '../conformance/quality.js';
import { advance, burst, effectOf, emitterOf } from '../conformance/stage.js';
import { newWorld, wasm } from './support.js';
import flare from '../../presets/ascii-flare.json';

const thrown = { shape: { type: 'sphere' }, speed: 'random(1, 2)', lifetime: 'random(0.3, 0.9)' };
const flame = { type: 'cells', streams: 20, levels: [{ color: '#fff', glyphs: ['#*'] }] };

async function playAt(quality: number, file: object) {
  const { world, effect } = await wasm.load(file);
  world.quality = quality;
  return { world, effect, fx: world.spawn(effect, { seed: 1 }) };
}

describe('world.quality', () => {
  it.each(Array.from({ length: 16 }, (_, seed) => seed))(
    'gives a subset of the births at 1, for random effect and calls %i',
    async (seed) => {
      let draws = 0;
      const pick = <T>(...options: T[]) => options[mixBits(seed * 7919 + ++draws) % options.length];
      const spawn = () => ({
        rate: pick(0, 9, 70),
        bursts: [{ count: pick(1, 3, 12), every: pick(undefined, 0.3) }],
        duration: 5,
      });
      const keys = () => ({
        ...thrown,
        maxParticles: pick(undefined, undefined, undefined, 25),
        forces: pick([], [{ type: 'drag', value: 'age' }]),
      });
      const emitters = [
        { name: 'a', spawn: { ...spawn(), perDistance: pick(0, 8) }, ...keys() },
        {
          name: 'b',
          from: { emitter: 'a', on: 'follow' },
          spawn: { ...spawn(), rate: pick(0, 9) },
          ...keys(),
        },
        pick<object>(
          { name: 'c', from: { emitter: 'b', on: 'death' }, spawn: burst(pick(1, 4)), ...keys() },
          { name: 'c', spawn: spawn(), ...keys() },
          { name: 'c', ...flame, streams: 2, from: pick(undefined, { emitter: 'a', on: 'follow' }) },
        ),
      ];
      const file = JSON.parse(JSON.stringify({ version: 1, params: { any: { default: 0 } }, emitters }));
      const both = [await playAt(1, file), await playAt(pick(0.2, 0.5), file)];
      for (let step = 0; step < 16; step++) {
        const [call, dt] = [pick('move', 'emit', 'seek', 'none', 'none'), pick(0, 1 / 60, 0.07, 0.4)];
        if (step % 4 === 3) both[1].world.quality = pick(0, 0.03, 0.3, 0.6, 0.95, 1);
        for (const { world, fx } of both) {
          if (call === 'move') fx.moveTo([step, 1, 0]);
          if (call === 'emit') fx.emit(step);
          if (call === 'seek') fx.seek(step / 4);
          // A change of quality begins a new span, which rounds differently. So does any other change.
          if (step % 4 === 3) fx.set('any', step);
          world.update(dt);
        }
        const [full, thinned] = await Promise.all(both.map(({ fx }) => fx.read()));
        expectSubset(thinned, full);
        expect(both[1].fx.count).toBe(thinned.emitters.flatMap(({ particles }) => particles).length);
      }
    },
  );

  it('picks the same births however time is cut, and counts those that a seek skips', async () => {
    const spawn = { rate: 333, bursts: [{ count: 7, every: 0.37 }] };
    const file = { version: 1, emitters: [{ name: 'a', spawn, ...thrown }, flame] };
    const [played, sought] = [await playAt(0.3, file), await playAt(0.3, file)];
    advance(played.world, 9.05);
    sought.fx.seek(9.05);
    const [a, b] = await Promise.all(
      [played, sought].map(async ({ fx }) =>
        (await fx.read()).emitters.map(({ born, particles }) => [born, particles.map(({ index }) => index)]),
      ),
    );
    expect(b).toEqual(a);
  });

  it('acts from the moment that it is set, on cells and on the children of a living parent too', async () => {
    const emitters = [
      { name: 'comet', spawn: burst(1), lifetime: 9 },
      { name: 'tail', from: { emitter: 'comet', on: 'follow' }, spawn: { rate: 400 } },
      { name: 'rate', spawn: { rate: 400 } },
      flame,
    ];
    const { world, fx } = await playAt(1, { version: 1, emitters });
    const born = [[0, 0, 0]];
    for (const quality of [1, 0.25, 1]) {
      world.quality = quality;
      advance(world, 2);
      born.push((await fx.read()).emitters.slice(1).map(({ born }) => born));
    }
    for (const [i, full] of born[1].entries()) {
      expect((born[2][i] - full) / full).toBeCloseTo(0.25, 1);
      expect((born[3][i] - born[2][i]) / full).toBeCloseTo(1, 1);
    }
  });

  it.each([0.2, 0.5, 0.7])('counts as many cells after a seek as after playing, at %d', async (quality) => {
    const [played, sought] = [await playAt(quality, flare), await playAt(quality, flare)];
    advance(played.world, 2.61);
    sought.fx.seek(2.61);
    const [wanted, got] = [await played.fx.read(), await sought.fx.read()];
    expect(got.emitters.map(({ born }) => born)).toEqual(wanted.emitters.map(({ born }) => born));
  });

  it('tells of the deaths of those that were born, and no others', async () => {
    const { world, fx } = await playAt(0.2, effectOf({ spawn: burst(50), ...thrown, events: ['death'] }));
    const dead: number[] = [];
    fx.on('death', ({ index }) => dead.push(index));
    world.update(0.1);
    const { particles } = await emitterOf(fx);
    advance(world, 1);
    expect(particles).toHaveLength(10);
    expect(dead.sort((a, b) => a - b)).toEqual(particles.map(({ index }) => index));
  });

  it('joins what is left of a ribbon', async () => {
    const { world } = await playAt(
      0.25,
      effectOf({ spawn: { rate: 80 }, lifetime: 2, draw: { type: 'ribbon' } }),
    );
    advance(world, 1);
    const [{ count, joins }] = world.sprites();
    expect(Math.abs(count - 20)).toBeLessThanOrEqual(1);
    expect([...joins!.subarray(0, count)]).toEqual([...Array(count - 1).fill(1), 0]);
  });

  it('keeps that share over many instances that each make only a few births', async () => {
    const { world, effect } = await playAt(0.1, effectOf({ spawn: { rate: 3 }, lifetime: 2 }));
    for (let i = 1; i < 1000; i++) world.spawn(effect);
    world.update(1);
    expect(Math.abs(world.count - 300)).toBeLessThan(50);
  });

  it('gives a sleeper the particles that it would have had awake, through changes', async () => {
    const emitters = [
      { name: 'a', spawn: { rate: 20 }, ...thrown },
      { name: 'b', from: { emitter: 'a', on: 'follow' }, spawn: { rate: 30 }, ...thrown },
    ];
    const [awake, asleep] = [
      await playAt(1, { version: 1, emitters }),
      await playAt(1, { version: 1, emitters }),
    ];
    asleep.world.cullTo([]);
    for (const quality of [0.6, 1, 0.2, 0.7]) {
      for (const { world } of [awake, asleep]) {
        world.quality = quality;
        advance(world, 0.3);
      }
    }
    expect(asleep.world.stats.asleep).toBe(1);
    expectNear(await asleep.fx.read(), await awake.fx.read());
  });

  it('takes that share of the memory', async () => {
    const bytes = [];
    for (const quality of [1, 0.1]) {
      const { world } = await playAt(quality, effectOf({ spawn: burst(200_000), ...thrown }));
      world.update(0.1);
      bytes.push(world.sprites()[0].x.buffer.byteLength);
    }
    expect(bytes[1]).toBeLessThan(bytes[0] / 6);
  });

  it.each([-0.1, 1.5, NaN, '0.5', undefined])('refuses %s', (value) => {
    const world = newWorld();
    expect(() => (world.quality = value as number)).toThrow(/quality must be a number from 0 to 1/);
    expect(world.quality).toBe(1);
  });
});

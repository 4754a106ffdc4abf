import { frameView } from 'iskra/raster';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { flame } from '../cells/support.js';
import { advance, burst, effectOf } from '../conformance/stage.js';
import { fireworks } from '../gpu/effects.js';
import { CPU_STAGES, wasm } from './support.js';

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const capped = effectOf({ spawn: burst(10), maxParticles: 4, lifetime: 0.5 });

describe.each(CPU_STAGES)('%s', (_, { load }) => {
  it("counts each emitter's living particles as readings do", async () => {
    const { world, effect } = await load({ ...fireworks, name: 'show' });
    const torch = await world.load({ version: 1, emitters: [flame()] });
    const shows = [40, 200, 90].map((rate) => world.spawn(effect, { params: { rate } }));
    const lit = world.spawn(torch);
    advance(world, 0.7);
    const { awake, asleep, particles, emitters } = world.stats;
    const readings = await Promise.all(shows.map((fx) => fx.read()));
    const living = [
      ...[0, 1, 2, 3].map((i) => sum(readings.map(({ emitters }) => emitters[i].particles.length))),
      (await lit.read()).emitters[0].particles.length,
    ];
    expect(Math.min(...living)).toBeGreaterThan(0);
    expect(emitters.map(({ particles }) => particles)).toEqual(living);
    expect([awake, asleep, particles]).toEqual([4, 0, sum(living)]);
    expect(emitters.map(({ effect, name, awake }) => [effect, name, awake])).toEqual([
      ...fireworks.emitters.map(({ name }) => ['show', name, 3]),
      [undefined, 'flame', 1],
    ]);
    expect(emitters.every(({ bytes, particles }) => bytes >= 12 * particles)).toBe(true);

    effect.dispose();
    expect(world.stats).toMatchObject({ awake: 1, particles: living[4], emitters: [{ name: 'flame' }] });
  });

  it('follows births and deaths that come after the sprites were written', async () => {
    const { world, effect } = await load(effectOf({ spawn: burst(10), lifetime: 0.5 }));
    const fx = world.spawn(effect);
    const changes = [
      () => world.update(0.3),
      () => {},
      () => fx.emit(3),
      () => world.update(0.3),
      () => fx.seek(0.1),
      () => fx.skip(),
    ];
    const counts = changes.map((change) => (world.sprites(), change(), world.stats.particles));
    expect(counts).toEqual([10, 10, 13, 3, 10, 0]);
  });
});

it('tells sleepers apart for each emitter, and wakes none', async () => {
  const heard = { name: 'heard', spawn: burst(7), lifetime: 9, events: ['death'] };
  const { world, effect } = await wasm.load({ ...fireworks, emitters: [...fireworks.emitters, heard] });
  const [near] = [0, 1000, 2000].map((x) => world.spawn(effect, { position: [x, 0, 0] }));
  world.cullTo([frameView({ center: [0, 0], height: 20 }, 1)]);
  for (let frame = 0; frame < 30; frame++) {
    world.update(1 / 60);
    expect(world.stats).toMatchObject({ awake: 1, asleep: 2 });
  }
  const living = (await near.read()).emitters.map(({ particles }) => particles.length);
  expect(world.stats.emitters.map(({ awake, asleep, particles }) => [awake, asleep, particles])).toEqual([
    ...living.slice(0, 4).map((count) => [1, 2, count]),
    [3, 0, 21],
  ]);
  world.cullTo();
  world.sprites();
  expect(world.stats).toMatchObject({ awake: 3, asleep: 0, particles: world.count });
});

it('keeps the dropped births of finished instances, and counts those of a revived one once', async () => {
  const { world, effect, fx } = await wasm.play(capped);
  advance(world, 0.1);
  expect(world.stats.dropped).toBe(6);
  // This one comes and goes between two readings.
  world.spawn(effect);
  advance(world, 1);
  expect(world.stats).toMatchObject({ awake: 0, particles: 0, dropped: 12, emitters: [{ dropped: 12 }] });
  fx.emit(5);
  expect(world.stats).toMatchObject({ awake: 1, particles: 4, dropped: 13 });
});

it("counts a child's dropped births as a reading does", async () => {
  const child = { from: { emitter: 'a', on: 'death' }, spawn: burst(5), maxParticles: 7, lifetime: 9 };
  const { world, fx } = await wasm.play({
    version: 1,
    emitters: [{ name: 'a', spawn: burst(3), lifetime: 0.1 }, child],
  });
  advance(world, 0.5);
  expect(world.stats.emitters.map(({ dropped }) => dropped)).toEqual([0, 8]);
  expect((await fx.read()).emitters[1].dropped).toBe(8);
});

it('counts the batches of the last frame that was drawn, whenever it is read', async () => {
  const { world } = await wasm.play({ ...fireworks, emitters: [...fireworks.emitters, flame()] });
  const draw = () => world.sprites().length + world.cells().length;
  advance(world, 0.7);
  expect(world.stats.drawCalls).toBe(0);
  const batches = draw();
  expect(batches).toBeGreaterThan(3);
  expect([world.stats.drawCalls, world.stats.drawCalls]).toEqual([batches, batches]);
  // Paused.
  draw();
  expect(world.stats.drawCalls).toBe(batches);
  // Two cameras.
  world.update(0);
  draw();
  draw();
  world.update(1 / 60);
  expect(world.stats.drawCalls).toBe(2 * batches);
  expect(world.stats.emitters[0].drawCalls).toBe(2);
  // Hidden.
  world.update(1);
  expect(world.stats.drawCalls).toBe(0);
});

it('gives the bytes that the WebAssembly memory grew by', async () => {
  const grow = vi.spyOn(WebAssembly.Memory.prototype, 'grow');
  onTestFinished(() => grow.mockRestore());
  const { world } = await wasm.play(effectOf({ spawn: burst(100_000), speed: 1, lifetime: 9 }));
  world.update(0.1);
  world.sprites();
  const { buffer } = grow.mock.contexts.at(-1) as WebAssembly.Memory;
  expect(world.stats.bytes / buffer.byteLength).toBeGreaterThan(0.9);
  expect(world.stats.bytes).toBeLessThanOrEqual(buffer.byteLength);
});

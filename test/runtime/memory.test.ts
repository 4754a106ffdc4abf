import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { advance, burst, effectOf, type World } from '../conformance/stage.js';
import { busyEffect } from '../conformance/busy-effect.js';
import { copySprites, CPU_STAGES, newWorld, wasm } from './support.js';
import explosion from '../../presets/explosion.json';

const heldBy = (world: World) => world.sprites()[0].x.buffer.byteLength;

function spyOnGrowth() {
  const grow = vi.spyOn(WebAssembly.Memory.prototype, 'grow');
  onTestFinished(() => grow.mockRestore());
  return grow;
}

it('grows in a few steps for 3,000 explosions, not at all for the next, and is given back later', async () => {
  const world = newWorld();
  const effect = await world.load(explosion);
  const grow = spyOnGrowth();
  const spike = () => {
    grow.mockClear();
    for (let seed = 0; seed < 3000; seed++) world.spawn(effect, { seed });
    advance(world, 0.3, [0.05]);
    const held = heldBy(world);
    world.update(8);
    return { steps: grow.mock.calls.length, held };
  };
  const first = spike();
  expect(first.steps).toBeLessThan(16);
  expect(spike().steps).toBe(0);
  world.update(600);
  world.spawn(effect);
  world.update(0.05);
  expect(heldBy(world)).toBeLessThan(first.held / 50);
});

it('grows once for one large burst, and by little more than that needs', async () => {
  const { world } = await wasm.play(effectOf({ spawn: burst(300_000) }));
  const grow = spyOnGrowth();
  world.update(0.1);
  expect(grow).toHaveBeenCalledTimes(1);
  expect(heldBy(world)).toBeLessThan(1.3 * world.stats.bytes);
});

describe.each(CPU_STAGES)('on %s', (_, stage) => {
  it('moves a small load to a smaller memory, and changes nothing of it', async () => {
    const spike = { name: 'spike', lifetime: 0.1 };
    const steady = { name: 'steady', spawn: { rate: 5 }, speed: 'random(1, 2)', lifetime: 3 };
    const child = { name: 'child', from: { emitter: 'steady', on: 'death' }, spawn: burst(70) };
    const file = { ...busyEffect, emitters: [spike, steady, child, ...busyEffect.emitters] };
    const [moved, unmoved] = [await stage.play(file), await stage.play(file)];
    moved.fx.emit(60_000);
    unmoved.fx.emit(0);
    const held = heldBy(moved.world);
    for (const { world } of [moved, unmoved]) advance(world, 45, [0.5]);
    expect(heldBy(moved.world)).toBeLessThan(held / 4);
    expect(copySprites(moved.world)).toEqual(copySprites(unmoved.world));
    expect((await moved.fx.read()).emitters.slice(1)).toEqual((await unmoved.fx.read()).emitters.slice(1));
  });
});

it('is given back in a world that is idle and gets no updates', async () => {
  const { world, effect, fx } = await wasm.play(effectOf({ spawn: burst(100_000) }));
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  world.update(0.1);
  const held = heldBy(world);
  fx.dispose();
  vi.advanceTimersByTime(600_000);
  world.spawn(effect).skip();
  expect(world.stats.bytes).toBeLessThan(held / 50);
});

it('leaves the sprites of other effects in the hands of the host when it is given back', async () => {
  const { world, fx } = await wasm.play(effectOf({ spawn: burst(100_000) }));
  world.spawn(await world.load(effectOf({ spawn: burst(3) })));
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  world.update(0.1);
  fx.dispose();
  const batches = world.sprites();
  vi.advanceTimersByTime(600_000);
  expect(batches.map(({ count }) => count)).toEqual([3]);
});

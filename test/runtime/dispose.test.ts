import { expect, it } from 'vitest';
import { busyEffect } from '../conformance/busy-effect.js';
import { burst, effectOf, isResolved } from '../conformance/stage.js';
import { allSprites, wasm } from './support.js';

const pop = (count: number) => effectOf({ spawn: burst(count) });

it("removes an instance's particles alone, and resolves its promise", async () => {
  const { world, effect, fx } = await wasm.play(pop(2));
  const other = world.spawn(effect, { position: [7, 0, 0] });
  world.update(0.1);
  fx.dispose();
  expect(allSprites(world).map(({ position }) => position[0])).toEqual([7, 7]);
  expect([await isResolved(fx.finished), await isResolved(other.finished)]).toEqual([true, false]);
});

it("removes an effect's instances, and leaves other effects playing", async () => {
  const { world, effect, fx } = await wasm.play(pop(2));
  world.spawn(await world.load(pop(3)));
  world.update(0.1);
  effect.dispose();
  world.update(0.1);
  expect(allSprites(world)).toHaveLength(3);
  expect(await isResolved(fx.finished)).toBe(true);
  expect(() => world.spawn(effect)).toThrow(/disposed/);
});

it('finishes every instance with the world, and may be repeated in any order', async () => {
  const { world, effect, fx } = await wasm.play(busyEffect);
  world.update(0.1);
  const { finished } = fx;
  for (const thing of [world, fx, effect, world, effect, fx]) thing.dispose();
  expect(await isResolved(finished)).toBe(true);
});

it('does not revive a disposed instance', async () => {
  const { world, fx } = await wasm.play(pop(2));
  fx.dispose();
  expect(() => fx.emit(1)).toThrow(/disposed/);
  world.update(0.1);
  expect(allSprites(world)).toEqual([]);
});

it('refuses an effect that another world loaded', async () => {
  const [{ world }, { effect }] = [await wasm.load(pop(1)), await wasm.load(pop(1))];
  expect(() => world.spawn(effect)).toThrow(/world/);
});

it('refuses to load what a world has loaded or spawned, and says so', async () => {
  const [{ world }, other] = [await wasm.load(pop(1)), await wasm.play(pop(1))];
  for (const handle of [other.effect, other.fx, other.world])
    await expect(world.load(handle)).rejects.toThrow('already loaded into a world');
});

it('reuses storage over 1,000 rounds of spawn and dispose, and leaves nothing behind in it', async () => {
  const { world, effect } = await wasm.load(busyEffect);
  async function round() {
    const fx = world.spawn(effect, { seed: 1, params: { flow: 2000 } });
    world.update(0.1);
    const result = { bytes: world.sprites()[0].x.buffer.byteLength, reading: await fx.read() };
    fx.dispose();
    return result;
  }
  const first = await round();
  for (let i = 0; i < 1000; i++) await round();
  expect(await round()).toEqual(first);
});

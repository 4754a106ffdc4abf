import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { encodeModule, get, i32, v128 } from '../../src/codegen/wasm/encoding.js';
import { claimMemory, MOST_OWN_MEMORIES } from '../../src/backends/cpu/memory/wasm-memory.js';
import { busyEffect } from '../conformance/busy-effect.js';
import { burst, effectOf } from '../conformance/stage.js';
import { copyColumns, interpreter, wasm } from './support.js';

function claim() {
  const memory = claimMemory()!;
  onTestFinished(() => memory.dispose());
  return memory;
}

// From here on, every effect gets a region of a shared memory.
beforeEach(() => {
  for (let i = 0; i < MOST_OWN_MEMORIES; i++) claim();
});

it('gives the bits of the interpreter to effects that grow side by side', async () => {
  const wall = { type: 'map', bounce: 0.5 };
  const files = [busyEffect, effectOf({ spawn: { rate: 9000 }, speed: 9, colliders: [wall] }), busyEffect];
  const results = [];
  for (const stage of [wasm, interpreter]) {
    const { world, effect } = await stage.load(files[0], { isSolid: (_, y) => y > 1 });
    const effects = [effect, await world.load(files[1]), await world.load(files[2])];
    const instances = effects.map((one) => world.spawn(one));
    for (let frame = 0; frame < 6; frame++) {
      instances[frame % 3].emit(300 * frame);
      world.update(0.05);
      world.sprites();
    }
    if (stage === wasm) expect(world.sprites()[0].x.buffer.byteLength).toBeGreaterThan(2 ** 25);
    results.push(JSON.stringify([copyColumns(world), await instances[2].read()]));
  }
  expect(results[0] === results[1]).toBe(true);
});

it("keeps one world's sprites good while another grows", async () => {
  const file = effectOf({ spawn: burst(1), velocity: [4, 0, 0] });
  const [still, growing] = [await wasm.play(file), await wasm.play(file)];
  still.world.update(0.5);
  const [{ x }] = still.world.sprites();
  growing.fx.emit(1_500_000);
  growing.world.update(0.25);
  const [grown] = growing.world.sprites();
  expect([x[0], grown.count, grown.x[1_500_000]]).toEqual([2, 1_500_001, 1]);
});

it('lets no kernel read or write outside its region, whatever the address', async () => {
  const [before, own, after] = [claim(), claim(), claim()];
  for (const other of [before, after]) other.view().fill(7);
  const offsets = [0, 65_520, 65_536, 2 ** 17 + 65_536, 2 ** 31];
  const functions = offsets.flatMap((offset) => [
    { integers: 0, vectors: 0, body: i32.load(get(0), offset) },
    { integers: 0, vectors: 0, body: [v128.store(get(0), offset, v128.splat(i32.constant(0))), get(0)] },
  ]);
  const env = { ...own.placement, host() {} };
  const { instance } = await WebAssembly.instantiate(encodeModule(functions, true), { env });
  for (const address of [0, -4, -70_000, 2 ** 17 - 1, 2 ** 17, 2 ** 17 + 65_536, after.placement.base]) {
    for (let i = 0; i < functions.length; i += 2) {
      expect(instance.exports[i](address)).toBe(0);
      instance.exports[i + 1](address);
    }
  }
  for (const other of [before, after]) expect(new Set(other.view())).toEqual(new Set([7]));
});

it('hands a freed region on blank, and lets go of a memory with its last region', () => {
  // A size that no other test's effects have.
  const claimLarge = () => {
    const memory = claim();
    memory.growTo(2 ** 23);
    return memory;
  };
  const [first, second] = [claimLarge(), claimLarge()];
  first.view().fill(7);
  first.dispose();
  const third = claimLarge();
  expect(third.placement.memory).toBe(second.placement.memory);
  expect([third.placement.base, third.view().includes(7)]).toEqual([first.placement.base, false]);
  second.dispose();
  third.dispose();
  expect(claimLarge().placement.memory === second.placement.memory).toBe(false);
});

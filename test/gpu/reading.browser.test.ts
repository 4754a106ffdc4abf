import { createWorld, type World } from 'iskra';
import { expect, it } from 'vitest';
import { expectNear } from '../conformance/numbers.js';
import { callsDuring, COMPILES, leftOver, named } from './calls.js';
import { onBothApis, onCpu } from './studio.js';

const sparks = {
  version: 1,
  emitters: [
    {
      spawn: { rate: 50 },
      lifetime: 0.4,
      velocity: [1, 2, 0],
      forces: [{ type: 'acceleration', value: '-9 * position' }],
    },
  ],
};

async function readThenGoOn(world: World) {
  const fx = world.spawn(await world.load(sparks), { seed: 1 });
  world.update(0.25);
  const reading = fx.read();
  fx.teleport([5, 5]);
  world.update(0.5);
  world.dispose();
  return reading;
}

onBothApis(({ backend, load }) => {
  it('reads the particles of the call, though the world moves on and is disposed, and then frees all', async () => {
    const wanted = await readThenGoOn((await onCpu.load(sparks)).world);
    expect(wanted.emitters[0].particles).toHaveLength(13);
    const calls = await callsDuring(async () =>
      expectNear(await readThenGoOn(createWorld(backend())), wanted, 1e-4),
    );
    expect(leftOver(calls)).toEqual([]);
  });

  it('compiles the kernel for the first reading, and for no other', async () => {
    const { world, effect } = await load(sparks);
    const fx = world.spawn(effect);
    world.update(0.25);
    expect(named(await callsDuring(() => fx.read()), COMPILES)).not.toEqual([]);
    expect(named(await callsDuring(() => fx.read()), COMPILES)).toEqual([]);
  });
});

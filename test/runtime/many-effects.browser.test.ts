// Chromium gives a page about 125 WebAssembly memories.
import { cpu, createWorld } from 'iskra';
import { webgl2 } from 'iskra/webgl2';
import { expect, it, onTestFinished } from 'vitest';
import { burst, effectOf } from '../conformance/stage.js';
import { createContext } from '../gpu/devices.js';

const moving = (speed: number, keys = {}) =>
  effectOf({ spawn: burst(2), lifetime: 2, velocity: [speed, 0, 0], ...keys });

function newWorld(backend = cpu()) {
  const world = createWorld(backend);
  onTestFinished(() => world.dispose());
  return world;
}

it('plays 300 effects in WASM, in one world and in many, and leaves the page memories of its own', async () => {
  const common = newWorld();
  const effects = await Promise.all(
    Array.from({ length: 300 }, (_, i) => (i % 2 ? common : newWorld()).load(moving(i))),
  );
  const worlds = new Set(effects.map((effect) => effect.world.spawn(effect).effect.world));
  for (const world of worlds) world.update(0.5);
  const batches = [...worlds].flatMap((world) => world.sprites());
  expect(batches.map(({ x }) => x[1] * 2).sort((a, b) => a - b)).toEqual([...effects.keys()]);
  expect(new Set(effects.map(({ emitters }) => emitters[0].backend))).toEqual(new Set(['wasm']));
  expect(() => Array.from({ length: 40 }, () => new WebAssembly.Memory({ initial: 1 }))).not.toThrow();

  const gpuWorld = newWorld(webgl2(createContext()));
  const fallen = await gpuWorld.load(moving(4, { events: ['death'] }));
  const fx = gpuWorld.spawn(fallen);
  gpuWorld.update(0.5);
  expect(fallen.emitters[0].backend).toBe('wasm');
  expect((await fx.read()).emitters[0].particles[0].position).toEqual([2, 0, 0]);
});

it('loads and disposes 150 effects that the host still holds', async () => {
  const world = newWorld();
  const held = [];
  for (let i = 0; i < 150; i++) {
    const effect = await world.load(moving(i));
    held.push(world.spawn(effect));
    effect.dispose();
  }
  expect(held.filter(({ effect }) => effect.emitters[0].backend === 'wasm')).toHaveLength(150);
});

it('takes the interpreter where the page has used up its memories', async () => {
  const memories = [];
  expect(() => {
    while (memories.length < 100_000) memories.push(new WebAssembly.Memory({ initial: 1 }));
  }).toThrow(RangeError);
  const world = newWorld();
  const effect = await world.load(moving(4));
  world.spawn(effect);
  world.update(0.5);
  expect([effect.emitters[0].backend, world.sprites()[0].x[0]]).toEqual(['interpreter', 2]);
  memories.length = 0;
});

import { expect, it } from 'vitest';
import { expectNear, expectWithin } from '../conformance/numbers.js';
import { burst, effectOf, onlyParticleOf, particlesOf } from '../conformance/stage.js';
import { wasm } from './support.js';

const view = { center: [1, 2], height: 4 };
const slab = { shape: { type: 'box', size: [2, 8, 0] }, position: [10, 20, 0], size: 0.1 };

it("gives the file's view", async () => {
  expect((await wasm.load(effectOf({}, { view }))).effect.view).toEqual(view);
});

it.each([
  ['a stream', { rate: 300 }],
  ['a burst', burst(300)],
  ['a late burst', { bursts: [{ time: 20, count: 300 }] }],
])('fits a view to %s, with a modest margin', async (_, spawn) => {
  const { effect } = await wasm.load(effectOf({ ...slab, spawn }));
  expectNear(effect.view.center, [10, 20], 0.5);
  expectWithin([effect.view.height], 7.5, 12);
});

it('fits the whole flight, and the size of the particles', async () => {
  const { effect } = await wasm.load(effectOf({ spawn: { rate: 100 }, lifetime: 2, speed: 5, size: 4 }));
  expectNear(effect.view.center, [0, 5], 1);
  expectWithin([effect.view.height], 13, 21);
});

it.each([
  ['no births', {}],
  ['no extent', { spawn: burst(1), size: 0 }],
])('fits a usable view to an effect with %s', async (_, emitter) => {
  const { effect } = await wasm.load(effectOf(emitter));
  expectNear(effect.view.center, [0, 0], 1);
  expectWithin([effect.view.height], 0.001, 100, 0);
});

it('leaves no trace of the fitting in the world', async () => {
  const { world, effect } = await wasm.load(effectOf({ ...slab, spawn: burst(3) }));
  expect(effect.view.height).toBeGreaterThan(0);
  const [first, zero] = [world.spawn(effect), world.spawn(effect, { seed: 0 })];
  world.update(0.1);
  expect(await particlesOf(first)).toEqual(await particlesOf(zero));
  expect(world.sprites().map(({ count }) => count)).toEqual([6]);
});

it("scales the file's view to a height", async () => {
  const { fx } = await wasm.play(effectOf({ position: [0, 1, 0], size: 0.5 }, { view }), { height: 100 });
  fx.emit(1);
  expectNear(await onlyParticleOf(fx), { position: [0, 25, 0], size: 12.5 });
});

it('scales a fitted view to a height', async () => {
  const { effect, fx } = await wasm.play(effectOf({ ...slab, spawn: { rate: 300 } }), { height: 100 });
  fx.emit(1);
  expectNear((await onlyParticleOf(fx)).size, (0.1 * 100) / effect.view.height);
});

it('fits a view to the start of a long stepped flight, and does not step through its prewarm', async () => {
  const forces = [{ type: 'turbulence', value: 1e-6 }];
  const emitter = { ...slab, spawn: burst(48), lifetime: 7200, velocity: [0.01, 0, 0], forces };
  const { effect } = await wasm.load(effectOf(emitter, { prewarm: 3600 }));
  expectNear(effect.view.center, [10, 20], 1);
});

function expectHolds({ center: [x, y], height }, [left, bottom, right, top]): void {
  expectWithin([left - x, right - x, bottom - y, top - y], -height / 2, height / 2, 0);
  expect(height).toBeLessThan(1.3 * Math.max(right - left, top - bottom));
}

const ring = effectOf(
  { spawn: burst(200), shape: { type: 'ring', radius: 'power' }, size: 0.1 },
  { params: { power: { default: 1, max: 5 } } },
);

it("fits a view under an instance's params, the world's, and their limits", async () => {
  const { world, effect } = await wasm.load(ring);
  expectHolds(effect.viewWith({ power: 3 }), [-3, -3, 3, 3]);
  expectHolds(effect.viewWith({ power: 50 }), [-5, -5, 5, 5]);
  world.set('power', 2);
  expectHolds(effect.viewWith(), [-2, -2, 2, 2]);
  expectHolds(effect.view, [-1, -1, 1, 1]);
});

it('scales the view of its own params to a height', async () => {
  const { world, fx } = await wasm.play(ring, { height: 100, params: { power: 3 } });
  world.update(0.1);
  expectWithin(
    (await particlesOf(fx)).map(({ position }) => Math.hypot(...position)),
    38,
    50,
  );
});

it('holds a source that moves with time', async () => {
  const emitter = { spawn: { rate: 100 }, lifetime: 0.1, size: 0.1, position: 'vec3(cos(time), 0, 0)' };
  expectHolds((await wasm.load(effectOf(emitter))).effect.view, [-1, 0, 1, 0]);
});

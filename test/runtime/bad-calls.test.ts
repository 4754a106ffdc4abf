import { expect, it } from 'vitest';
import { busyEffect } from '../conformance/busy-effect.js';
import type { Instance, World } from '../conformance/stage.js';
import { wasm } from './support.js';

interface Scene {
  world: World;
  effect: Awaited<ReturnType<World['load']>>;
  fx: Instance;
}

const file = { ...busyEffect, params: { ...busyEffect.params, wind: { default: [0, 0, 0] } } };

const BAD_CALLS: Record<string, (scene: Scene) => unknown> = {
  'a NaN dt': ({ world }) => world.update(NaN),
  'an infinite dt': ({ world }) => world.update(Infinity),
  'a negative dt': ({ world }) => world.update(-1e-9),
  'a missing dt': ({ world }) => world.update(undefined as never),
  'a NaN seek': ({ fx }) => fx.seek(NaN),
  'a negative seek': ({ fx }) => fx.seek(-1),
  'a move to NaN': ({ fx }) => fx.moveTo([5, NaN, 0]),
  'a teleport to infinity': ({ fx }) => fx.teleport([5, 0, -Infinity]),
  'a NaN rotation': ({ fx }) => fx.rotateTo([1, 0, 0, NaN]),
  'a matrix of nine numbers': ({ fx }) => fx.setMatrix([2, 0, 0, 0, 2, 0, 0, 0, 2]),
  'a row-major matrix': ({ fx }) => fx.setMatrix([2, 0, 0, 5, 0, 2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1]),
  'a matrix at NaN': ({ fx }) => fx.setMatrix([2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, NaN, 0, 0, 1]),
  'a rotation of zero length': ({ fx }) => fx.rotateTo([0, 0, 0, 0]),
  'an infinite scale': ({ fx }) => fx.setScale(Infinity),
  'a NaN param': ({ fx }) => fx.set('flow', NaN),
  'an infinite param, although it has a max': ({ fx }) => fx.set('flow', Infinity),
  'a NaN in a vector param': ({ fx }) => fx.set('wind', [1, NaN, 0]),
  'a vector for a number': ({ fx }) => fx.set('flow', [1, 2, 3]),
  'a vector that is too short': ({ fx }) => fx.set('wind', [1, 2]),
  'an unknown param': ({ fx }) => fx.set('flw', 1),
  'a param named after a member of Object': ({ fx }) => fx.set('constructor', 1),
  'a NaN param for the world': ({ world }) => world.set('flow', NaN),
  'an emit of NaN particles': ({ fx }) => fx.emit(NaN),
  'an emit of a negative count': ({ fx }) => fx.emit(-1),
  'an emit at NaN': ({ fx }) => fx.emit(5, { position: [NaN, 0, 0] }),
  'an emit at infinite speed': ({ fx }) => fx.emit(5, { velocity: [Infinity, 0, 0] }),
  'an emit with one bad param': ({ fx }) => fx.emit(5, { params: { flow: 900, wind: [NaN, 0, 0] } }),
  'an emit from an unknown emitter': ({ fx }) => fx.emit(5, { emitter: 'sprks' }),
  'a spawn at NaN': ({ world, effect }) => world.spawn(effect, { position: [0, NaN, 0] }),
  'a spawn with a NaN seed': ({ world, effect }) => world.spawn(effect, { seed: NaN }),
  'a spawn with a NaN height': ({ world, effect }) => world.spawn(effect, { height: NaN }),
  'a spawn with an unknown param': ({ world, effect }) => world.spawn(effect, { params: { flw: 1 } }),
};

async function playAround(interruption: (scene: Scene) => void) {
  const scene = await wasm.play(file);
  const { world, effect, fx } = scene;
  world.update(0.21);
  fx.moveTo([1, 0, 0]);
  interruption(scene);
  // Its seed shows whether a refused spawn was counted.
  const next = world.spawn(effect);
  world.update(0.3);
  return [await fx.read(), await next.read(), world.sprites().map(({ count }) => count)];
}

it.each(Object.entries(BAD_CALLS))('throws a RangeError and changes nothing on %s', async (_, call) => {
  const disturbed = await playAround((scene) => expect(() => call(scene)).toThrow(RangeError));
  expect(disturbed).toEqual(await playAround(() => {}));
});

it('keeps no hold on the arrays that it is given', async () => {
  const moveAndScribble = (x: number) =>
    playAround(({ fx }) => {
      const target: [number, number, number] = [2, 0, 0];
      fx.moveTo(target);
      target[0] = x;
    });
  expect(await moveAndScribble(NaN)).toEqual(await moveAndScribble(2));
});

it('says so when an emit finds no emitter', async () => {
  const { fx } = await wasm.play({ version: 1, emitters: [] });
  expect(() => fx.emit(1)).toThrow('this effect has no emitter');
});

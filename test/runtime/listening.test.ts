import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, it, vi } from 'vitest';
import { flame } from '../cells/support.js';
import { advance, burst, effectOf } from '../conformance/stage.js';
import { wasm } from './support.js';

const pop = (count: number, keys = {}) =>
  effectOf({ spawn: burst(count), lifetime: 0.5, events: ['death'], ...keys });

describe('listeners', () => {
  it('hear a death in the update in which the particle vanishes', async () => {
    const { world, fx } = await wasm.play(pop(3));
    const listener = vi.fn();
    fx.on('death', listener);
    for (let frame = 0; frame < 40; frame++) {
      world.update(1 / 60);
      expect(fx.count + listener.mock.calls.length).toBe(3);
    }
    fx.emit(1);
    world.update(1);
    expect(listener).toHaveBeenCalledTimes(4);
  });

  it('hear of a particle that dies at birth', async () => {
    const { world, fx } = await wasm.play(pop(2, { lifetime: 0 }));
    const listener = vi.fn();
    fx.on('death', listener);
    advance(world, 0.1);
    fx.emit(1);
    await fx.read();
    advance(world, 0.1);
    expect(listener).toHaveBeenCalledTimes(3);
  });

  it('hear a killing collision, then its death', async () => {
    const keys = {
      position: [0, 1, 0],
      velocity: [0, -7, 0],
      colliders: [{ type: 'plane', kill: true }],
      events: ['death', 'collision'],
    };
    const { world } = await wasm.play(pop(1, keys));
    const heard: string[] = [];
    for (const type of ['death', 'collision'] as const) world.on(type, (event) => heard.push(event.type));
    advance(world, 1);
    expect(heard).toEqual(['collision', 'death']);
  });

  it("are called in the world's time order, and may call into the world", async () => {
    const { world, effect, fx } = await wasm.play(pop(1));
    const quick = world.spawn(effect, { timeScale: 2 });
    const heard: unknown[] = [];
    world.on('death', ({ instance }) => {
      heard.push(instance === quick ? 'quick' : instance === fx ? 'slow' : 'later');
      instance.dispose();
      if (heard.length > 1) return;
      world.spawn(effect);
      world.update(1);
    });
    world.update(1);
    expect(heard).toEqual(['quick', 'slow', 'later']);
  });

  it('stop at once when removed', async () => {
    const { world, fx } = await wasm.play(pop(3));
    const listener = vi.fn(() => off());
    const off = fx.on('death', listener);
    world.update(1);
    expect(listener).toHaveBeenCalledTimes(1);
  });

  it('that throw keep no event from the others', async () => {
    const { world, fx } = await wasm.play(pop(3));
    const listener = vi.fn();
    fx.on('death', ({ index }) => expect(index, 'first').not.toBe(0));
    world.on('death', listener);
    expect(() => world.update(1)).toThrow(/first/);
    expect(listener).toHaveBeenCalledTimes(3);
  });

  it('may ask for one emitter, and are refused where there is nothing to hear', async () => {
    const emitters = ['a', 'b'].map((name) => ({ name, spawn: burst(1), events: ['death'] }));
    const { world, fx } = await wasm.play({ version: 1, emitters: [...emitters, { name: 'quiet' }] });
    const heard: string[] = [];
    fx.on('death', ({ emitter }) => heard.push(emitter), { emitter: 'b' });
    world.update(2);
    expect(heard).toEqual(['b']);
    expect(() => fx.on('death', vi.fn(), { emitter: 'quiet' })).toThrow(
      /"quiet" does not have "death" in its "events"/,
    );
    expect(() => fx.on('death', vi.fn(), { emitter: 'c' })).toThrow(/unknown emitter "c"/);
    expect(() => fx.on('collision', vi.fn())).toThrow(/no emitter of this effect has "collision"/);
    expect(() => world.on('deaht' as 'death', vi.fn())).toThrow(/unknown event "deaht"/);
    expect(() => fx.on('death', undefined as never)).toThrow(TypeError);
    await expect(world.load(pop(1, { events: ['collision'] }))).rejects.toThrow(/events\[0\].*no colliders/);
  });
});

it('is idle while nothing plays, and tells when a spawn or a revival ends that', async () => {
  const { world, effect } = await wasm.load(pop(1));
  const wake = vi.fn(() => world.isIdle);
  world.on('wake', wake);
  expect(world.isIdle).toBe(true);
  const fx = world.spawn(effect);
  world.spawn(effect).dispose();
  expect([world.isIdle, wake.mock.calls.length]).toEqual([false, 1]);
  for (const revive of [() => fx.start(), () => fx.emit(1), () => fx.seek(0.1)]) {
    world.update(1);
    expect(world.isIdle).toBe(true);
    revive();
  }
  expect(wake.mock.results.map(({ value }) => value)).toEqual([false, false, false, false]);
  effect.dispose();
  world.spawn(await world.load(pop(1)), { prewarm: 1 });
  expect([world.isIdle, wake.mock.calls.length]).toEqual([true, 4]);
});

it('counts cell particles as a reading does', async () => {
  const { world, fx } = await wasm.play({
    version: 1,
    emitters: [flame({ streams: 3 }), { spawn: burst(2) }],
  });
  advance(world, 0.25);
  // Three streams on the beats at 0, 0.1 and 0.2 s.
  expect([fx.count, world.count]).toEqual([11, 11]);
});

it('refuses a prewarm or a time scale that is negative or not finite', async () => {
  const { world, effect, fx } = await wasm.play(pop(1));
  for (const bad of [-1, NaN, Infinity, '1' as never]) {
    expect(() => world.spawn(effect, { prewarm: bad })).toThrow(/prewarm must/);
    expect(() => world.spawn(effect, { timeScale: bad })).toThrow(/timeScale must/);
    expect(() => fx.setTimeScale(bad)).toThrow(/timeScale must/);
  }
  expect(fx.timeScale).toBe(1);
});

it('lets go of a finished instance, and of no other', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  const { world, effect } = await wasm.load(pop(5));
  world.on('death', () => {});
  const references = [1, 0.1].map((timeScale) => new WeakRef(world.spawn(effect, { timeScale })));
  advance(world, 0.25);
  world.sprites();
  world.update(0.5);
  await new Promise((resolve) => setTimeout(resolve));
  collect();
  expect(references.map((reference) => reference.deref()?.isFinished)).toEqual([undefined, false]);
  expect(world.count).toBe(5);
});

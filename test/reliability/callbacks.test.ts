// Whatever a callback of the host does or throws, the world is the one that a harmless callback would have left.
import fc from 'fast-check';
import { cpu, createWorld } from 'iskra';
import { describe, expect, it, vi } from 'vitest';
import { burst, effectOf } from '../conformance/stage.js';
import { copyColumns, CPU_STAGES } from '../runtime/support.js';
import { runs } from './effort.js';

const bouncing = {
  spawn: { rate: 40, duration: 1 },
  lifetime: 0.5,
  shape: { type: 'disc' },
  speed: 25,
  colliders: [{ type: 'map', bounce: 0.7 }],
};
const levels = [{ color: '#ffe14d', glyphs: ['&'] }, { color: '#ff8c12' }, { color: '#db3812' }];
const FILES = [
  {
    version: 1,
    params: { size: { default: 1 } },
    emitters: [
      { name: 'ball', ...bouncing, size: 'size', events: ['death', 'collision'] },
      { name: 'chip', from: { emitter: 'ball', on: 'collision' }, ...bouncing, spawn: burst(1) },
    ],
  },
  effectOf(bouncing, { params: { size: { default: 1 } } }),
  effectOf({ type: 'cells', streams: 3, levelTime: 0.1, levels }, { params: { size: { default: 1 } } }),
];
const isWall = (x, y) => Math.abs(x) > 2 || Math.abs(y) > 1;

/** What a host can ask for. `n` picks the instance or the effect, and the amount. */
const CALLS = {
  update: ({ world }, n) => world.update((n % 7) * 0.04),
  spawn: ({ world, effects, instances }, n) => {
    const fx = world.spawn(effects[n % 3], { seed: n, prewarm: (n % 2) * 0.4 });
    instances.push(fx);
  },
  seek: (_, n, fx) => fx.seek((n % 5) * 0.2),
  emit: (_, n, fx) => fx.emit(1 + (n % 9)),
  moveTo: (_, n, fx) => fx.moveTo([(n % 3) - 0.5, 0.5]),
  setMatrix: (_, n, fx) => fx.setMatrix([(n % 3) - 1.5, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]),
  set: (_, n, fx) => fx.set('size', n),
  setAll: ({ world }, n) => world.set('size', n),
  stop: (_, __, fx) => fx.stop(),
  start: (_, __, fx) => fx.start(),
  skip: (_, __, fx) => fx.skip(),
  count: ({ world }) => void world.count,
  sprites: ({ world }) => void world.sprites(),
  dispose: (_, __, fx) => fx.dispose(),
  disposeEffect: ({ effects }, n) => effects[n % 3].dispose(),
  disposeWorld: ({ world }) => world.dispose(),
};
const perform = (scene, [name, n]) => CALLS[name](scene, n, scene.instances[n % scene.instances.length]);

const callOf = (...names) => fc.tuple(fc.constantFrom(...names), fc.nat(100));
const anyCall = callOf(...Object.keys(CALLS));
const usualCall = fc.oneof(
  { arbitrary: callOf('update'), weight: 4 },
  { arbitrary: callOf(...Object.keys(CALLS).filter((name) => !name.startsWith('dispose'))), weight: 4 },
  { arbitrary: anyCall, weight: 1 },
);
const script = fc.array(usualCall, { minLength: 8, maxLength: 16 });

class HostError extends Error {}
const REFUSAL = /cannot be used inside isSolid/;

/** The errors of a call, but for those that name a disposed thing, which are due in either world. */
function errorsOf(call) {
  const flatten = (error) => (error instanceof AggregateError ? error.errors.flatMap(flatten) : [error]);
  try {
    call();
    return [];
  } catch (error) {
    return flatten(error).filter((one) => !/disposed/.test(one.message));
  }
}

async function createScene(wasm, isSolid) {
  const world = createWorld(cpu({ wasm }), { isSolid });
  const effects = await Promise.all(FILES.map((file) => world.load(file)));
  const heard = [];
  for (const type of ['death', 'collision'] as const)
    world.on(type, ({ index, time, position }) => heard.push([type, index, time, position]));
  return { world, effects, heard, instances: effects.map((effect) => world.spawn(effect)) };
}

const stateOf = ({ world, instances, heard }) => ({
  heard,
  sprites: copyColumns(world),
  cells: world.cells().map(({ count, x, y }) => [...x.subarray(0, count), ...y.subarray(0, count)]),
  totals: [world.time, world.count, world.isIdle],
  instances: instances.map(({ time, count, isFinished }) => [time, count, isFinished]),
});

it('is whole after an isSolid that throws, or calls into the world', async () => {
  let misdeeds = 0;
  const misdeed = fc.option(anyCall, { nil: undefined, freq: 3 });
  await fc.assert(
    fc.asyncProperty(fc.boolean(), script, misdeed, fc.integer({ min: 1, max: 60 }), async (...drawn) => {
      const [wasm, calls, misdeed, period] = drawn;
      let [asked, failed] = [0, 0];
      const twin = await createScene(wasm, isWall);
      const scene = await createScene(wasm, (x, y) => {
        // Only at open cells, which is what a failed query counts as.
        if (isWall(x, y) || ++asked % period) return isWall(x, y);
        failed++;
        if (misdeed) perform(scene, misdeed);
        throw new HostError();
      });
      for (const call of calls) {
        const [spawned, failedBefore] = [scene.instances.length, failed];
        const errors = errorsOf(() => perform(scene, call));
        expect(errorsOf(() => perform(twin, call))).toEqual([]);
        // A spawn that throws leaves no instance.
        if (twin.instances.length > spawned && errors.length) twin.instances.pop().dispose();
        for (const error of errors) {
          if (misdeed) expect(error.message).toMatch(REFUSAL);
          else expect(error).toBeInstanceOf(HostError);
        }
        if (failed > failedBefore && ['update', 'seek', 'emit', 'spawn'].includes(call[0]))
          expect(errors).toHaveLength(1);
      }
      expect(stateOf(scene)).toEqual(stateOf(twin));
      misdeeds += failed;
      for (const { world } of [scene, twin]) world.dispose();
    }),
    runs(15),
  );
  expect(misdeeds).toBeGreaterThan(50);
});

it('takes the calls of a listener that throws as if they were made after the call that told it', async () => {
  let reactions = 0;
  const type = fc.constantFrom('death', 'collision', 'wake');
  await fc.assert(
    fc.asyncProperty(fc.boolean(), script, type, script, async (wasm, calls, type, replies) => {
      const [scene, twin] = [await createScene(wasm, isWall), await createScene(wasm, isWall)];
      let reply;
      scene.world.on(type as 'wake', () => {
        const call = reply;
        reply = undefined;
        if (!call) return;
        expect(errorsOf(() => perform(scene, call))).toEqual([]);
        throw new HostError();
      });
      // So that the world is woken, by a call that returns nothing.
      const naps = type === 'wake' ? [0, 1, 2].map((n) => ['skip', n]) : [];
      const awake = (call) => naps.length === 0 || call[0] !== 'spawn';
      const steps = calls.filter(awake).flatMap((call) => [...naps, call]);
      for (const [i, call] of steps.entries()) {
        const planned = (reply = replies[i % replies.length]);
        const errors = errorsOf(() => perform(scene, call));
        expect(errors).toEqual(reply ? [] : [new HostError()]);
        errorsOf(() => perform(twin, call));
        if (reply) continue;
        reactions++;
        errorsOf(() => perform(twin, planned));
        // What was still to be told goes with the world.
        if (planned[0] === 'disposeWorld') twin.heard.length = scene.heard.length;
      }
      expect(stateOf(scene)).toEqual(stateOf(twin));
      for (const { world } of [scene, twin]) world.dispose();
    }),
    runs(15),
  );
  expect(reactions).toBeGreaterThan(10);
});

describe.each(CPU_STAGES)('on %s', (_, { load, play }) => {
  const failing = () => {
    throw new HostError('no such row');
  };

  it('leaves no instance behind where isSolid throws in a prewarm', async () => {
    const { world, effect } = await load(FILES[1], { isSolid: failing });
    const wake = vi.fn();
    world.on('wake', wake);
    expect(() => world.spawn(effect, { prewarm: 0.5 })).toThrow('no such row');
    expect([world.count, world.isIdle, wake.mock.calls]).toEqual([0, true, []]);
    world.update(0.1);
  });

  it('throws what isSolid threw for a reading, and for a fitted view, once', async () => {
    const file = effectOf({ ...bouncing, spawn: {}, speed: 200 });
    const { world, effect, fx } = await play(file, {}, { isSolid: failing });
    // Births within a tick plan the rest of it, once they are asked for.
    world.update(0.005);
    fx.emit(5);
    await expect(fx.read()).rejects.toThrow('no such row');
    expect((await fx.read()).emitters[0].born).toBe(5);
    expect(() => effect.view).toThrow('no such row');
    expect(effect.view.height).toBeGreaterThan(0);
  });

  it('lets isSolid load an effect, and play another world', async () => {
    const other = await play(FILES[1], {}, { isSolid: isWall });
    let loading;
    const isSolid = (x, y) => {
      loading ??= world.load(FILES[0]);
      other.world.update(0.001);
      return isWall(x, y);
    };
    const { world, fx } = await play(FILES[1], {}, { isSolid });
    const twin = await play(FILES[1], {}, { isSolid: isWall });
    for (const one of [world, twin.world]) one.update(0.4);
    expect(await fx.read()).toEqual(await twin.fx.read());
    expect(world.spawn(await loading).isFinished).toBe(false);
  });

  it('tells no more of a finished instance once a listener has disposed its world', async () => {
    const { world, fx } = await play(effectOf({ spawn: burst(3), events: ['death'] }));
    const listener = vi.fn(() => world.dispose());
    fx.on('death', listener);
    fx.on('death', listener);
    world.update(2);
    expect(listener).toHaveBeenCalledTimes(1);
  });

  it('lets a handler of `finished` start the instance again, and then dispose the world', async () => {
    const { world, fx } = await play(effectOf({ spawn: burst(3) }));
    const again = fx.finished.then(() => (fx.start(), world.update(0.1), world.count));
    world.update(2);
    expect(await again).toBe(3);
    const end = fx.finished.then(() => world.dispose());
    world.update(2);
    await end;
    expect(world.isIdle).toBe(true);
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { busyEffect } from '../conformance/busy-effect.js';
import { expectNear, range, times } from '../conformance/numbers.js';
import { burst, effectOf, emitterOf, type Instance, type World } from '../conformance/stage.js';
import { calls, perform } from '../reliability/random/calls.js';
import { allSprites, copySprites, CPU_STAGES, newWorld, solid } from './support.js';

/** Sprites must be the readings of these instances, by emitter, then instance, then index. */
async function expectSpritesOf(world: World, instances: Instance[]) {
  const readings = await Promise.all(instances.map((fx) => fx.read()));
  const particles = range(readings[0].emitters.length).flatMap((emitter) =>
    readings.flatMap(({ emitters }) => emitters[emitter].particles),
  );
  const sprites = allSprites(world);
  const geometry = particles.map(({ position, size, rotation }) => ({
    position,
    size: [size, size],
    rotation: (rotation * Math.PI) / 180,
  }));
  expectNear(sprites, geometry, 1e-4);
  expectNear(
    sprites,
    particles.map(({ color }) => ({ color: times(color, 255) })),
    0.501,
  );
  return sprites.length;
}

describe.each(CPU_STAGES)('sprites from %s', (_, { load, play }) => {
  it.each([false, true])('agree with readings as the pool grows and shrinks (yDown: %s)', async (yDown) => {
    const { world, effect } = await load(busyEffect, { yDown });
    let instances: Instance[] = [];
    const counts = [];
    for (const [round, newcomers] of [3, 40, 0, 0, 25, 0].entries()) {
      for (const i of range(newcomers)) {
        instances.push(
          world.spawn(effect, { position: [i, round, 0], params: { flow: i % 8 ? 10 * i : 2000 } }),
        );
      }
      if (newcomers === 0) {
        instances.filter((_, i) => i % 3 !== 1).forEach((fx) => fx.dispose());
        instances = instances.filter((_, i) => i % 3 === 1);
      }
      world.update(0.31);
      counts.push(await expectSpritesOf(world, instances));
    }
    expect(counts[1]).toBeGreaterThan(3 * counts[0]);
    expect(counts[3]).toBeLessThan(counts[1]);
  });

  it('agree with readings after every one of a run of random calls', async () => {
    const file = {
      ...busyEffect,
      params: { ...busyEffect.params, heat: { default: 1 }, wind: { default: [0, 0, 0] } },
    };
    const script = fc.array(fc.tuple(fc.nat(3), calls), { minLength: 20, maxLength: 30 });
    await fc.assert(
      fc.asyncProperty(script, async (steps) => {
        const { world, effect } = await load(file);
        const instances = range(4).map(() => world.spawn(effect));
        for (const [target, call] of steps) {
          perform(call, world, instances[target]);
          await expectSpritesOf(world, instances);
        }
      }),
      { seed: 2, numRuns: 8 },
    );
  });

  it('come by effect, then emitter, then instance, also after a revival', async () => {
    const fileOf = (...names: string[]) => ({
      version: 1,
      emitters: names.map((name) => ({ name, spawn: burst(1) })),
    });
    const { world, effect } = await load(fileOf('z', 'a'));
    const other = await world.load(fileOf('m'));
    const [first] = [effect, other, effect].map((which, x) => world.spawn(which, { position: [x, 0, 0] }));
    first.skip();
    first.seek(0);
    world.update(0.1);
    const drawn = copySprites(world).map(({ emitter, sprites }) => [
      emitter,
      sprites.map((s) => s.position[0]),
    ]);
    expect(drawn).toEqual([
      ['z', [0, 2]],
      ['a', [0, 2]],
      ['m', [1]],
    ]);
  });

  it('leave out an emitter that draws nothing, which still plays', async () => {
    const { world, fx } = await play(effectOf({ spawn: burst(5), draw: { type: 'none' } }));
    world.update(0.1);
    expect(allSprites(world)).toEqual([]);
    expect((await emitterOf(fx)).particles).toHaveLength(5);
  });

  it('clamp colours to bytes, and keep what passes 1 as a brightness', async () => {
    const { world, fx } = await play(effectOf({ color: 'vec4(2 + age, -1, 0.4, 1e9)' }));
    fx.emit(1);
    expect(allSprites(world)).toMatchObject([{ color: [255, 0, 51, 255] }]);
    expect(world.sprites()[0].brightness[0]).toBe(2);
  });
});

it('carries the draw settings, which default to alpha blending in world units, oldest first', async () => {
  const draw = { blend: 'screen', sizeUnit: 'pixels', sort: 'depth', texture: 'square' };
  const world = newWorld();
  const emitters = [
    { spawn: burst(1) },
    { spawn: burst(1), draw: { texture: 'soft' } },
    { spawn: burst(1), draw },
  ];
  world.spawn(await world.load({ version: 1, emitters }));
  world.update(0.1);
  const [plain, soft, styled] = world.sprites();
  expect(plain).toMatchObject({ blend: 'alpha', sizeUnit: 'world', sort: 'none', texture: soft.texture });
  expect(styled).toMatchObject({ blend: 'screen', sizeUnit: 'pixels', sort: 'depth' });
  expect(new Set(styled.texture.data)).toEqual(new Set([255]));
});

it.each([
  [6, [6, 1.5]],
  [
    [6, 5],
    [6, 5],
  ],
])("takes the height from a 4×1 texture's shape unless given: size %j is %j", async (size, expected) => {
  const world = newWorld();
  const textures = { bar: solid([255, 255, 255, 255], 4, 1) };
  world.spawn(await world.load(effectOf({ size, draw: { texture: 'bar' } }), { textures })).emit(1);
  expect(allSprites(world)).toMatchObject([{ size: expected }]);
});

import { cpu, createWorld } from 'iskra';
import { createFollowingWorld, subsetOf } from 'iskra/adapter';
import { frameView, rasterize } from 'iskra/raster';
import { describe, expect, it } from 'vitest';

const dot = (keys: object = {}) => ({
  version: 1,
  emitters: [
    { spawn: { bursts: [{ count: 1 }] }, lifetime: 100, size: 2, draw: { texture: 'square' }, ...keys },
  ],
});
/** Sees 10 units about a point of the x axis. */
const cameraAt = (x: number) => frameView({ center: [x, 0], height: 10 }, 1);
const shown = (world: { sprites(): readonly { x: Float32Array; count: number }[] }) =>
  world.sprites().flatMap(({ x, count }) => [...x.subarray(0, count)]);

async function row(file: object, places: number[], options = {}) {
  const world = createFollowingWorld(cpu(), options);
  const effect = await world.load(file);
  const instances = places.map((x) => world.spawn(effect, { position: [x, 0] }));
  world.update(0.1);
  return { world, effect, instances };
}

describe('cullTo', () => {
  it('leaves out what no camera sees, until it is called with none', async () => {
    const { world, instances } = await row(dot(), [0, 100, 200]);
    world.cullTo([cameraAt(0), cameraAt(200)]);
    expect(shown(world)).toEqual([0, 200]);
    expect(shown(subsetOf(world, instances.slice(1)))).toEqual([200]);
    world.cullTo([]);
    expect(shown(world)).toEqual([]);
    world.cullTo();
    expect(shown(world)).toEqual([0, 100, 200]);
  });

  it('holds for what is spawned, moved, set or emitted after the call', async () => {
    const file = { ...dot({ space: 'local', size: 'wide' }), params: { wide: { default: 1 } } };
    const { world, effect, instances } = await row(file, [100, 200, 300, 400]);
    world.cullTo([cameraAt(0)]);
    world.spawn(effect, { position: [1, 0] });
    world.spawn(effect, { position: [500, 0] });
    instances[0].moveTo([2, 0]);
    world.update(0.1);
    expect(shown(world)).toEqual([2, 1]);
    instances[1].teleport([3, 0]);
    instances[2].set('wide', 700);
    instances[3].emit(1, { position: [0, 0] });
    expect(shown(world)).toEqual([2, 3, 300, 400, 0, 1]);
  });

  it('leaves cells out too', async () => {
    const flame = {
      version: 1,
      emitters: [{ type: 'cells', levels: [{ color: '#ffffff', glyphs: ['*'] }] }],
    };
    const { world } = await row(flame, [0, 100]);
    world.cullTo([cameraAt(100)]);
    const [{ x, count }] = world.cells();
    expect([...x.subarray(0, count)]).toEqual([100]);
  });

  it('never leaves out an instance with no bounds', async () => {
    const { world } = await row(dot({ size: 'time' }), [100]);
    world.cullTo([cameraAt(0)]);
    expect(shown(world)).toEqual([100]);
  });

  const perspective = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.01, -1, 0, 0, -0.2, 0];
  const scaledView = (scale: number) => [scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, scale, 0, 0, 0, -5, 1];

  it.each([
    ['in perspective', dot(), { view: scaledView(1), projection: perspective }],
    ['under a view that shrinks the world', dot(), { view: scaledView(0.2), projection: perspective }],
    ['with sizes in pixels', dot({ size: 24, draw: { texture: 'square', sizeUnit: 'pixels' } }), cameraAt(0)],
  ])('changes no pixel %s, as a sprite leaves the picture', async (_, file, camera) => {
    const { world, effect, instances } = await row(file, [0]);
    let [fx] = instances;
    const counts = new Set<number>();
    for (let x = 4; x < 50; x *= 1.07) {
      fx.dispose();
      fx = world.spawn(effect, { position: [x, 0] });
      world.update(0.1);
      const [culled, whole] = [[camera], undefined].map((cameras) => {
        world.cullTo(cameras);
        counts.add(shown(world).length);
        return rasterize(world.sprites(), { width: 32, height: 32, camera }).data.join();
      });
      expect(culled, `at ${x}`).toBe(whole);
    }
    expect([...counts]).toEqual([1, 0]);
  });

  it('refuses what is no list of cameras, and keeps those that it had', async () => {
    const { world } = await row(dot(), [0, 100]);
    world.cullTo([cameraAt(0)]);
    expect(() => world.cullTo(cameraAt(100) as never)).toThrow(/list of cameras/);
    for (const view of [undefined, [1], Array(16).fill(NaN)])
      expect(() => world.cullTo([{ ...cameraAt(100), view } as never])).toThrow(/16 finite numbers/);
    expect(shown(world)).toEqual([0]);
  });
});

describe('cullFor', () => {
  it('keeps a camera that skips frames, and forgets one that draws no more', async () => {
    const { world } = await row(dot(), [0, 100, 200]);
    for (let frame = 0; frame < 60; frame++) {
      if (frame % 6 === 0 && frame < 30) world.cullFor(cameraAt(100), 'map');
      world.cullFor(cameraAt(0), 'main');
      world.update(1 / 60);
      if (frame < 30) expect(world.stats).toMatchObject({ awake: 2, asleep: 1 });
    }
    expect(shown(world)).toEqual([0]);
  });

  it('keeps each place from which one camera draws in a frame', async () => {
    const { world } = await row(dot(), [0, 100, 200]);
    for (let frame = 0; frame < 3; frame++) {
      for (const x of [0, 200]) world.cullFor(cameraAt(x + frame));
      world.update(1 / 60);
      expect(shown(world)).toEqual([0, 200]);
    }
  });
});

describe('bounds', () => {
  async function play(file: object, options = {}, yDown = false) {
    const world = createWorld(cpu(), { yDown });
    return { world, fx: world.spawn(await world.load(file), options) };
  }
  const close = (values: number[]) => values.map((x) => expect.closeTo(x, 2));
  const thrown = {
    size: 0,
    lifetime: 3,
    velocity: [1, 10, 0],
    forces: [{ type: 'gravity', value: [0, -10, 0] }],
  };

  it('is the box of a parabola, scaled, placed, and mirrored with yDown', async () => {
    expect((await play(dot(thrown))).fx.bounds).toEqual({ min: close([0, -15, 0]), max: close([3, 5, 0]) });
    const { fx } = await play(dot(thrown), { position: [100, 50], scale: 2 }, true);
    expect(fx.bounds).toEqual({ min: close([100, 40, 0]), max: close([106, 80, 0]) });
  });

  it('stays above a floor, and under the height of the first throw', async () => {
    const { fx } = await play(dot({ ...thrown, colliders: [{ type: 'plane' }] }));
    expect(fx.bounds!.min[1]).toBeGreaterThan(-1);
    expect(fx.bounds!.max[1]).toBeCloseTo(5, 0);
  });

  it('holds a place and a param for a lifetime, and lets go of them within two', async () => {
    const file = {
      ...dot({ spawn: { rate: 9 }, lifetime: 1, speed: 'fast', size: 0 }),
      params: { fast: { default: 8 } },
    };
    const { world, fx } = await play(file);
    world.update(0.5);
    fx.teleport([100, 0]);
    fx.set('fast', 1);
    world.update(0.9);
    expect(fx.bounds!.min[0]).toBeLessThanOrEqual(0);
    expect(fx.bounds!.max[1]).toBeGreaterThanOrEqual(8);
    for (let frame = 0; frame < 13; frame++) world.update(0.1);
    expect(fx.bounds).toEqual({ min: close([100, 0, 0]), max: close([100, 1, 0]) });
  });

  it("takes the file's box where none follows", async () => {
    const file = dot({ size: 'time' });
    expect((await play(file)).fx.bounds).toBeUndefined();
    const { fx } = await play(
      { ...file, bounds: { min: [-1, 0], max: [2, 3, 4] } },
      { position: [10, 0], scale: 2 },
    );
    expect(fx.bounds).toEqual({ min: close([8, 0, 0]), max: close([14, 6, 8]) });
    await expect(play({ ...file, bounds: { min: [1, 0], max: [0, 0] } })).rejects.toThrow(
      /bounds\.min.*greater/s,
    );
  });
});

it("leaves culling to the program while a layer's own is switched off", async () => {
  const { world } = await row(dot(), [0, 100]);
  world.cullFor(cameraAt(0));
  world.culler.switch(false);
  expect(shown(world)).toEqual([0, 100]);
  world.cullTo([cameraAt(100)]);
  world.cullFor(cameraAt(0));
  expect(shown(world)).toEqual([100]);
  world.culler.switch(true);
  world.cullFor(cameraAt(0));
  expect(shown(world)).toEqual([0]);
});

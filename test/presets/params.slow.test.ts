import { cpu, createWorld } from 'iskra';
import { rasterize } from 'iskra/raster';
import { expect, it, onTestFinished } from 'vitest';

async function load(name: string) {
  const world = createWorld(cpu());
  onTestFinished(() => world.dispose());
  return { world, effect: await world.load(`presets/${name}.json`) };
}

it('beam ends at a target in the world, and follows it at once', async () => {
  const { world, effect } = await load('beam');
  const fx = world.spawn(effect, { position: [10, 0, 0], scale: 2, params: { target: [4, 5, -3] } });
  world.update(0.5);
  fx.set('target', [6, 1, 2]);
  world.update(1 / 30);
  const { x, y, z, count } = world.sprites().find(({ emitter }) => emitter === 'ends')!;
  const places = Array.from({ length: count }, (_, i) => [x[i], y[i], z[i]].map((n) => +n.toFixed(3)).join());
  // It starts 1.2 m up, times the scale.
  expect(new Set(places)).toEqual(new Set(['10,2.4,0', '6,1,2']));
});

it('starfield darkens a white page', async () => {
  const { world, effect } = await load('starfield');
  world.spawn(effect, { seed: 3 });
  const { data } = rasterize(world.sprites(), {
    width: 64,
    height: 36,
    view: effect.view,
    background: [1, 1, 1, 1],
  });
  const greens = data.filter((_, i) => i % 4 === 1).sort();
  expect(greens[Math.floor(0.9 * greens.length)]).toBeLessThan(80);
});

it.each([1 / 60, 1 / 50, 0.1, 1 / 144])('starfield has one sky in every frame of %f s', async (step) => {
  const { world, effect } = await load('starfield');
  world.spawn(effect, { params: { density: 0.1 } });
  const counts = new Set<number | undefined>();
  for (let time = 0; time < 10; time += step) {
    counts.add(world.sprites().find(({ emitter }) => emitter === 'space')?.count);
    world.update(step);
  }
  expect([...counts]).toEqual([1]);
});

// A function that takes an effect takes it, its options and its textures as they are at the call.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bakeFrames, bakeGif, bakePng, bakeSheet } from 'iskra/bake';
import { importEffect } from 'iskra/import';
import { expect, it } from 'vitest';
import { oneParticle } from '../cli/run.js';
import { plist } from '../importers/particle-designer-files.js';
import { folderOf, newWorld, pngOf, solid } from './support.js';

const [RED, BLUE] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
];
const textured = (texture: string) => oneParticle({ draw: { texture } });

it('load takes the object at its call', async () => {
  const world = newWorld();
  const file = oneParticle({ position: [1, 0, 0] });
  const first = world.load(file);
  file.emitters[0].position[0] = 2;
  const second = world.load(file);
  file.emitters.pop();
  for (const effect of await Promise.all([first, second])) world.spawn(effect);
  world.update(0.1);
  expect(world.sprites().map(({ x }) => x[0])).toEqual([1, 2]);
});

it('load takes its URLs, options and textures at its call', async () => {
  const folder = folderOf({ 'a.json': JSON.stringify(textured('dot')), 'dot.png': pngOf(solid(RED)) });
  const world = newWorld();
  const dot = { ...solid(RED), data: Buffer.from(RED) };
  const url = pathToFileURL(join(folder, 'a.json'));
  const options = { baseUrl: new URL(url), textures: { dot, soft: dot } };
  const loads = [textured('dot'), oneParticle(), url, textured('dot.png')].map((each) =>
    world.load(each, options),
  );
  dot.data.set(BLUE);
  options.textures.dot = null;
  url.pathname = options.baseUrl.pathname = '/elsewhere/';
  for (const effect of await Promise.all(loads)) world.spawn(effect);
  world.update(0.1);
  expect(world.sprites().map(({ texture }) => [...texture.data])).toEqual([RED, RED, RED, RED]);
});

it('load keeps its own copy of a texture that a getter gives', async () => {
  const folder = folderOf({ 'a.json': JSON.stringify(textured('dot')) });
  const world = newWorld();
  const dot = solid(RED);
  const textures = {
    get dot() {
      return dot;
    },
  };
  world.spawn(await world.load(join(folder, 'a.json'), { textures }));
  dot.data.set(BLUE);
  world.spawn(await world.load(join(folder, 'a.json'), { textures }));
  world.update(0.1);
  expect(world.sprites().map(({ texture }) => [...texture.data])).toEqual([RED, BLUE]);
});

it('an object that holds itself is still a mistake with a place', async () => {
  const file = oneParticle();
  file.emitters[0].size = [file, file];
  await expect(newWorld().load(file)).rejects.toThrow('nested deeper');
});

const firstFrame = async (effect, options) => {
  const frames = bakeFrames(effect, options);
  await Promise.resolve();
  return (await frames.next()).value;
};

it.each(Object.entries({ bakePng, bakeGif, bakeSheet, bakeFrames: firstFrame }))(
  '%s takes all at its call',
  async (_, bake) => {
    const request = () => [
      oneParticle({ size: 'side', draw: { texture: 'dot' } }, { params: { side: { default: 1 } } }),
      {
        ...{ time: 0.1, start: 0.1, duration: 0.1, width: 8, height: 8, image: 'a.png' },
        params: { side: 1 },
        background: [0, 1, 0, 1],
        view: { center: [0, 0], height: 2 },
        textures: { dot: solid(RED) },
      },
    ];
    const [effect, options] = request();
    const baking = bake(effect, options);
    effect.emitters[0].size = options.params.side = options.background[1] = 0;
    options.view.center[0] = 5;
    options.image = 'b.png';
    options.textures.dot.data.set(BLUE);
    expect(await baking).toEqual(await bake(...request()));
  },
);

it('importEffect takes its bytes and options at its call', async () => {
  const request = () => {
    const keys = { emitterType: 0, maxParticles: 5, particleLifespan: 1, duration: -1, startParticleSize: 9 };
    return [Buffer.from(plist(keys)), { name: 'a.plist', texture: Buffer.from(pngOf(solid(RED))) }] as const;
  };
  const [bytes, options] = request();
  const importing = importEffect(bytes, options);
  bytes.fill(0);
  Object.assign(options, { name: 'b.plist' }).texture.fill(0);
  expect(await importing).toEqual(await importEffect(...request()));
});

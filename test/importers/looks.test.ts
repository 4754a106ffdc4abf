// What the first three formats draw, through the public API.
import { cpu, createWorld } from 'iskra';
import { importEffect } from 'iskra/import';
import { describe, expect, it, onTestFinished } from 'vitest';
import { draw, expectNear, pixel } from '../raster/scene.js';
import { folderOf, pngOf, solid } from '../runtime/support.js';
import { importFile } from '../../src/cli/import/import-file.js';
import { file, options, steady, tint } from './gdx-files.js';
import { json, pex, plist } from './particle-designer-files.js';

type Imported = Awaited<ReturnType<typeof importEffect>>;

const BACKGROUND = [0.2, 0.3, 0.4];

async function play({ effect, loadOptions }: Imported, seconds: number) {
  const world = createWorld(cpu({ wasm: false }));
  onTestFinished(() => world.dispose());
  const fx = world.spawn(await world.load(effect, loadOptions));
  world.update(seconds);
  const picture = draw([...world.sprites()], { background: [0.2, 0.3, 0.4, 1] });
  return { middle: pixel(picture).slice(0, 3), particles: (await fx.read()).emitters[0].particles };
}

describe("Particle Designer's blend factors", () => {
  const [TEXEL, TINT] = [
    [255, 204, 102, 153],
    [0.9, 0.5, 1],
  ];
  const texture = pngOf(solid(TEXEL));
  const textOf = (write: typeof pex, blendFuncSource: number, blendFuncDestination: number, alpha = 0.5) => {
    const colors = ['start', 'finish'].flatMap((end) =>
      ['Red', 'Green', 'Blue', 'Alpha'].map((channel, i) => [`${end}Color${channel}`, TINT[i] ?? alpha]),
    );
    const sizes = { startParticleSize: 10, finishParticleSize: 10 };
    const keys = {
      maxParticles: 1,
      particleLifespan: 2,
      duration: -1,
      blendFuncSource,
      blendFuncDestination,
    };
    return write({ ...keys, ...sizes, ...Object.fromEntries(colors) });
  };

  /** OpenGL's blend equation on an opaque screen, for a premultiplied texture. */
  function blended(source: number, destination: number, alpha: number, isColorPremultiplied: boolean) {
    const a = (alpha * TEXEL[3]) / 255;
    return BACKGROUND.map((under, i) => {
      const over = (TEXEL[i] / 255) * (TEXEL[3] / 255) * TINT[i] * (isColorPremultiplied ? alpha : 1);
      const factors = { 0: 0, 1: 1, 769: 1 - over, 770: a, 771: 1 - a, 772: 1, 774: under, 775: 1 - under };
      return 255 * Math.min(1, over * factors[source] + under * factors[destination]);
    });
  }

  it.each([
    ['cocos2d', plist, 770, 1, 0.5, false],
    ['cocos2d', plist, 770, 771, 0.5, false],
    ['cocos2d', plist, 1, 771, 0.5, true],
    ['cocos2d', plist, 1, 1, 0.5, false],
    ['cocos2d', plist, 771, 1, 0, false],
    ['cocos2d', plist, 774, 771, 0.5, false],
    ['cocos2d', plist, 775, 1, 0.5, false],
    ['Starling', pex, 770, 772, 0.5, false],
    ['Starling', pex, 770, 1, 1, false],
    ['Starling', pex, 1, 1, 0.5, true],
    ['Starling', pex, 772, 771, 0.5, true],
    ['Starling', pex, 1, 769, 0.5, true],
    ['Solar2D', json, 1, 771, 0.5, false],
    ['Solar2D', json, 0, 771, 0.5, false],
  ])('in %s, case %#', async (_, write, source, destination, alpha, isColorPremultiplied) => {
    const imported = await importEffect(textOf(write, source, destination, alpha), { texture });
    expect(imported.losses).toEqual([]);
    const { middle } = await play(imported, 2.5);
    expectNear(middle, blended(source, destination, alpha, isColorPremultiplied), 2);
  });

  it.each([
    [770, 770],
    [5, 6],
  ])('reports %d, %d', async (source, destination) => {
    const { losses } = await importEffect(textOf(pex, source, destination), { texture });
    expect(losses).toMatchObject([{ kind: 'approximated' }]);
  });
});

describe("Particle Designer's JSON", () => {
  const keys = {
    maxParticles: 4,
    particleLifespan: 2,
    duration: -1,
    angle: -45,
    speed: 100,
    yCoordFlipped: -1,
  };

  it.each([
    [undefined, [70.7, 70.7]],
    ['cocos2d', [-70.7, 70.7]],
  ] as const)('plays as in Solar2D, unless the runtime is named: %s', async (runtime, velocity) => {
    const { particles } = await play(await importEffect(json(keys), { runtime }), 1);
    expectNear(particles[0].velocity!.slice(0, 2), [...velocity], 0.1);
  });

  it('has no speed below 0, and a life and a particle where the file has none', async () => {
    const text = json({ ...keys, speed: -5, particleLifespan: 0, maxParticles: 0 });
    const { particles } = await play(await importEffect(text), 0.07);
    expect(particles).toHaveLength(1);
    expect(particles[0].lifetime).toBeCloseTo(0.05);
    expect(Math.hypot(...particles[0].velocity!)).toBe(0);
  });

  it('refuses a runtime that there is not', async () => {
    await expect(importEffect(json(keys), { runtime: 'corona' as never })).rejects.toThrow(/solar2d/);
  });
});

describe('libGDX', () => {
  const white = pngOf(solid([255, 255, 255, 255]));

  it('takes a premultiplied image as it is', async () => {
    const text = file({ Options: options({ additive: false, premultipliedAlpha: true }) });
    const imported = await importEffect(text, { texture: pngOf(solid([128, 128, 128, 128])) });
    expect(imported.losses).toEqual([]);
    expectNear(
      (await play(imported, 1)).middle,
      BACKGROUND.map((under) => 128 + 127 * under),
    );
  });

  it('draws an emitter that is behind under the others, and keeps its place in the file', async () => {
    const emitter = (name: string, color: number[], behind: boolean) =>
      file({ Tint: tint(color, [0]), Options: options({ additive: false, behind }) }, name);
    const text = `${emitter('Red', [1, 0, 0], false)}\n${emitter('Blue', [0, 0, 1], true)}`;
    const imported = await importEffect(text, { texture: white });
    expect(imported.losses).toEqual([]);
    expect(imported.effect.emitters.map(({ name }) => name)).toEqual(['Red', 'Blue']);
    expectNear((await play(imported, 1)).middle, [255, 0, 0]);
  });

  it('finds images by their written paths, and starts an animation at its life offset', async () => {
    const sections = {
      'Image Paths': ['../red.png', '..\\art\\green.png'],
      'Life Offset': ['active: true', ...steady(1200)],
      Options: options({ additive: false, spriteMode: 'animated' }),
    };
    const root = folderOf({
      'effects/dust.p': file(sections),
      'red.png': pngOf(solid([255, 0, 0, 255])),
      'art/green.png': pngOf(solid([0, 255, 0, 255])),
      'other/green.png': white,
    });
    const imported = await importFile(`${root}/effects/dust.p`, { root });
    expect(imported.losses).toEqual([]);
    expectNear((await play(imported, 0.1)).middle, [0, 255, 0]);
  });
});

it("draws Pixi's new particles behind the old with addAtBack, and reports no key that Pixi passes over", async () => {
  const config = {
    ...{ lifetime: { min: 1, max: 1 }, frequency: 0.4, color: { start: '#ff0000', end: '#0000ff' } },
    ...{
      scale: { start: 9, end: 9 },
      pos: { x: 0, y: 0 },
      emit: false,
      autoUpdate: true,
      maxSpeed: 5,
      mine: false,
    },
    ...{ spawnType: 'point', spawnCircle: { x: 0, y: 0, r: 9 }, particleSpacing: 9 },
  };
  for (const addAtBack of [false, true]) {
    const imported = await importEffect(JSON.stringify({ ...config, addAtBack }), {
      texture: pngOf(solid([255, 255, 255, 255])),
    });
    expect(imported.losses).toEqual([]);
    const { middle, particles } = await play(imported, 0.9);
    expect(particles.length).toBeGreaterThan(1);
    const onTop = particles.at(addAtBack ? 0 : -1)!;
    expectNear(
      middle,
      onTop.color.slice(0, 3).map((channel) => 255 * channel),
    );
  }
});

import { cpu, createWorld } from 'iskra';
import { importEffect } from 'iskra/import';
import { describe, expect, it } from 'vitest';
import { encodePng } from '../../src/images/encode-png.js';
import { expectSameAsPixi } from './pixi-compare.js';
import { playOriginal, STEP } from './pixi-original.js';

const BASE = { lifetime: { min: 1, max: 1 }, frequency: 0.02, pos: { x: 30, y: -70 } };
const old = (keys: object): string => JSON.stringify({ ...BASE, spawnType: 'point', ...keys }, null, 1);
const v5 = (behaviors: Record<string, unknown>, keys = {}): string =>
  JSON.stringify({
    ...BASE,
    ...keys,
    behaviors: Object.entries(behaviors).map(([type, config]) => ({ type, config })),
  });
const list = (...keys: [number, unknown][]): object => ({
  list: keys.map(([time, value]) => ({ time, value })),
});
const points = (...all: number[][]): object[] => all.map(([x, y]) => ({ x, y }));
const EASE = [
  { s: 0, cp: 0.6, e: 0.7 },
  { s: 0.7, cp: 0.5, e: 1 },
];
const onPath = (path: string): string =>
  v5({ movePath: { path, speed: list([0, 200], [1, 80]) }, rotationStatic: { min: 30, max: 30 } });

const CONFIGS = {
  'an acceleration with a top speed': old({
    speed: { start: 300, end: 0 },
    acceleration: { x: 200, y: 900 },
    maxSpeed: 350,
    startRotation: { min: 250, max: 250 },
  }),
  'no rotation, with a spin': old({
    speed: { start: 200, end: 50, minimumSpeedMultiplier: 0.3 },
    noRotation: true,
    startRotation: { min: 40, max: 80 },
    rotationSpeed: { min: 20, max: 90 },
    rotationAcceleration: 200,
  }),
  'old lists and their multipliers': old({
    speed: list([0, 100], [0.5, 300], [1, 0]),
    minimumSpeedMultiplier: 0.5,
    scale: list([0, 1], [0.2, 3], [1, 2]),
    minimumScaleMultiplier: 0.2,
    color: { start: '#ff8000', end: '0x0040ff' },
  }),
  'a ring': old({
    speed: { start: 90, end: 90 },
    spawnType: 'ring',
    spawnCircle: { x: 5, y: 40, r: 80, minR: 20 },
  }),
  'stepped lists': v5({
    color: { color: { ...list([0, 'ff0000'], [0.3, '00ff00'], [0.6, '0000ff']), isStepped: true } },
    alpha: { alpha: { ...list([0, 1], [1, 0]), isStepped: true } },
    moveSpeed: { speed: { ...list([0, 200], [0.3, 0], [0.6, 300]), isStepped: true } },
  }),
  "the emitter's ease and a list's own": v5(
    {
      scale: { scale: { ...list([0, 0], [0.5, 2], [1, 1]), ease: EASE } },
      moveSpeed: { speed: list([0, 300], [1, 20]) },
    },
    { ease: EASE },
  ),
  'a scale whose ends are swapped': v5({ scaleStatic: { min: 2, max: 0.5 } }),
  'a speed that starts at 0': v5({ moveSpeed: { speed: list([0, 0], [1, 300]) } }),
  'waves in a fan': v5(
    {
      spawnBurst: { start: 20, spacing: 15, distance: 40 },
      moveSpeedStatic: { min: 100, max: 100 },
      noRotation: { rotation: 70 },
    },
    { particlesPerWave: 5, frequency: 0.1, emitterLifetime: 0.4 },
  ),
  'waves that meet the cap': v5(
    { spawnBurst: { start: 0, spacing: 40, distance: 100 } },
    { particlesPerWave: 5, frequency: 0.13, maxParticles: 12 },
  ),
  'a chance to spawn': v5({ moveSpeedStatic: { min: 50, max: 90 } }, { spawnChance: 0.3, maxParticles: 12 }),
  'several chains': v5({
    spawnShape: {
      type: 'polygonalChain',
      data: [points([0, 0], [300, 0]), points([0, 200], [0, 250], [40, 250])],
    },
  }),
  'a wavy path': onPath('cos(x/15)*30'),
  'a path that shakes': onPath('random() * 60 + random() * x'),
  'a path that is flown there and back': v5({
    movePath: { path: 'abs(x - 30)', speed: list([0, 200], [1, -400]), minMult: 0.5 },
  }),
  'a path of powers': onPath('pow((x - 60) / 20, 3) + tanh(x / 150) * E * 10 - max(x, 40, 20)'),
};

describe('beside the real emitter', () => {
  it.for(Object.entries(CONFIGS))('%s', async ([, text]) => {
    await expectSameAsPixi(text, await importEffect(text));
  });

  it.for([
    'abs(x - 70) * 3',
    'floor((x + 0.3) / 31) * 20',
    '2 * (x / 50 - 2) ** 3 / 4 + 2 ** -(x / 90) - 1.5 ** (x / 150) ** 2 * 3',
    'trunc(x / 7) + cbrt(x - 77) * 9 + log10(x + 1) - hypot(x, 9) + asin(x / 300) * SQRT2',
  ])('puts each particle where Pixi does on the path %s', async (path) => {
    const text = v5({
      movePath: { path, speed: list([0, 200], [1, 199.99]) },
      rotationStatic: { min: 30, max: 30 },
    });
    const { effect, losses } = await importEffect(text);
    expect(losses.filter(({ key }) => key !== 'texture')).toEqual([]);
    const world = createWorld(cpu());
    const instance = world.spawn(await world.load(effect));
    const steps = Math.round(0.91 / STEP);
    world.update(steps * STEP);
    const { particles } = (await instance.read()).emitters[0];
    world.dispose();
    expect(particles.length).toBeGreaterThan(40);
    expect(particles.map(({ position }) => position.slice(0, 2))).toEqual(
      playOriginal(text, 0, [steps])[0].map(({ x, y }) => [expect.closeTo(x, 2), expect.closeTo(y, 2)]),
    );
  });

  it('tells a wrong import from a right one', async () => {
    const fast = (speed: number): string => v5({ moveSpeedStatic: { min: speed, max: speed } });
    await expect(expectSameAsPixi(fast(200), await importEffect(fast(230)))).rejects.toThrow();
  });
});

describe('textures', () => {
  const NAMES = ['a.png', 'b.png', 'c.png'];
  /** An image's red is its place in `NAMES`. */
  const readFile = (name: string): Uint8Array | undefined =>
    NAMES.includes(name)
      ? encodePng({ width: 1, height: 1, data: Uint8Array.of(NAMES.indexOf(name), 0, 0, 255) })
      : undefined;
  const textures = [{ texture: 'c.png', count: 2 }, 'a.png', 'b.png'];
  const STEPS = 230;

  async function shown(text: string): Promise<string[]> {
    const { effect, loadOptions } = await importEffect(text, { readFile });
    const world = createWorld(cpu());
    world.spawn(await world.load(effect, loadOptions));
    world.update(STEPS * STEP);
    const [{ count, frame, frames }] = world.sprites();
    const [{ width, height, data }] = Object.values(loadOptions.textures!);
    const names = Array.from(frame!.subarray(0, count), (number) => {
      const [u, v] = frames!.subarray(4 * Math.floor(number));
      return NAMES[data[4 * (Math.round(v * height) * width + Math.round(u * width))]];
    });
    world.dispose();
    return names;
  }

  it.for(
    Object.entries({
      'in order': { textureOrdered: { textures: ['b.png', 'a.png', 'b.png', 'c.png'] } },
      'over the life': { animatedSingle: { anim: { framerate: -1, textures } } },
      'in a loop': { animatedSingle: { anim: { framerate: 9, loop: true, textures } } },
      once: { animatedSingle: { anim: { framerate: 9, textures } } },
      'from either of two like animations': {
        animatedRandom: { anims: Array(2).fill({ framerate: 9, loop: true, textures }) },
      },
    }),
  )('shows the frames that Pixi shows, %s', async ([, behaviors]) => {
    const text = v5(behaviors);
    expect(await shown(text)).toEqual(playOriginal(text, 0, [STEPS])[0].map(({ texture }) => texture));
  });

  it('picks among all random textures', async () => {
    expect(new Set(await shown(v5({ textureRandom: { textures: NAMES } })))).toEqual(new Set(NAMES));
  });
});

describe('losses', () => {
  const lost = async (text: string): Promise<string[]> =>
    (await importEffect(text)).losses
      .filter(({ key }) => key !== 'texture')
      .map(({ key, kind }) => `${key} ${kind}`)
      .sort();

  it('has none for a config that carries over', async () => {
    expect(await lost(CONFIGS['old lists and their multipliers'])).toEqual([]);
  });

  it('names unknown keys, behaviours and blend modes', async () => {
    const text = v5(
      { wobble: { by: 1 }, alphaStatic: { alpha: 1, beta: 2 }, blendMode: { blendMode: 'overlay' } },
      { addAtBack: true, mine: 1 },
    );
    expect(await lost(text)).toEqual([
      'behaviors[0] dropped',
      'behaviors[1].config.beta dropped',
      'behaviors[2].config.blendMode approximated',
      'mine dropped',
    ]);
  });

  it.for(['alert(1)', 'x; x', 'x * !2', 'x *** 2', 'time', `${'tan('.repeat(40)}x${')'.repeat(40)}`])(
    'drops the path %s',
    async (path) => {
      expect(await lost(onPath(path))).toEqual(['behaviors[0].config.path dropped']);
    },
  );

  it('knows an emitter that ends before its first wave', async () => {
    expect((await importEffect(old({ emitterLifetime: 0.01 }))).isEmpty).toBe(true);
  });
});

describe('refusals', () => {
  it('gives the line at which a file is cut short', async () => {
    const text = old({}).split('\n').slice(0, 4).join('\n');
    await expect(importEffect(text, { name: 'cut.json' })).rejects.toThrow(
      /cut\.json:4:.*the file ends here/,
    );
  });

  it.for([
    [{ lifetime: { min: 'soon', max: 1 } }, /bad\.json:3:.*lifetime\.min: expected a number/],
    [{ color: { start: 'red', end: 'ffffff' } }, /color\.start: expected a colour/],
    [{ alpha: list() }, /alpha\.list: the list is empty/],
    [{ spawnType: 'circle' }, /spawnCircle\.r: .*missing/],
  ] as const)('names the key of %j', async ([keys, message]) => {
    await expect(importEffect(old(keys), { name: 'bad.json' })).rejects.toThrow(message);
  });
});

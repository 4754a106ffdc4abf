import { cpu, createWorld } from 'iskra';
import { importEffect } from 'iskra/import';
import { encodePng, rasterize } from 'iskra/raster';
import { describe, expect, inject, it } from 'vitest';
import { faultsOf, imported, saved, TEXTURE } from './babylon-original.js';
import { seeded } from './compare.js';

const base64 = (bytes) => `data:image/png;base64,${Buffer.from(bytes).toString('base64')}`;
const lossesOf = async (file, options?) => (await imported(file, options)).losses.map(({ key }) => key);

/** One particle at rest at the origin, two units wide. */
const STILL = {
  manualEmitCount: 1,
  particleEmitterType: { type: 'PointParticleEmitter' },
  minEmitPower: 0,
  maxEmitPower: 0,
  minSize: 2,
  maxSize: 2,
  colorDead: [1, 1, 1, 1],
  updateSpeed: 1 / 60,
  textureSettings: { samplingMode: 1 },
};

async function playing({ effect, loadOptions }, seconds) {
  const world = createWorld(cpu());
  const instance = world.spawn(await world.load(effect, loadOptions));
  world.update(seconds);
  return { world, particles: (await instance.read()).emitters[0].particles };
}

/** The four quarters of the particle, row by row, over a grey of 0.4. */
async function quartersOf(settings, texels: number[][], seconds = 0.1) {
  const side = Math.sqrt(texels.length);
  const textureName = base64(encodePng({ width: side, height: side, data: Uint8Array.from(texels.flat()) }));
  const { world } = await playing(await imported(saved({ ...STILL, textureName, ...settings })), seconds);
  const view = { center: [0, 0], height: 2 };
  const { data } = rasterize(world.sprites(), { width: 2, height: 2, view, background: [0.4, 0.4, 0.4, 1] });
  world.dispose();
  return [0, 4, 8, 12].map((at) => [...data.subarray(at, at + 3)]);
}

it('plays a system as the real engine does', async () => {
  const file = saved({
    emitter: [1, 2, 3],
    particleEmitterType: { type: 'ConeParticleEmitter', radius: 1, angle: 1, directionRandomizer: 0.4 },
    gravity: [0, -3, 2],
    minEmitPower: 4,
    maxEmitPower: 9,
    limitVelocityGradients: [{ gradient: 0, factor1: 3 }],
    limitVelocityDamping: 0.7,
    sizeGradients: [0, 1].map((gradient) => ({ gradient, factor1: gradient, factor2: 2 })),
    color2: [1, 0, 0, 0.5],
    preventAutoStart: true,
  });
  expect(await faultsOf(file, { times: [0.5, 2], runs: 3 })).toEqual([]);
});

describe('pixels', () => {
  const [texel, behind] = [[0.8, 0.4, 0.2], 0.4];
  const alpha = 0.6 * 0.5;
  const multiplied = (c) => behind * (c * alpha + 1 - alpha);
  // From Babylon's fragment shader and its blend factors.
  const CASES = {
    ONEONE: [{ blendMode: 0 }, (c) => behind + c],
    STANDARD: [{ blendMode: 1 }, (c) => c * alpha + behind * (1 - alpha)],
    ADD: [{ blendMode: 2 }, (c) => behind + c * alpha],
    MULTIPLY: [{ blendMode: 3 }, multiplied],
    MULTIPLYADD: [{ blendMode: 4 }, (c) => multiplied(c) + c * alpha],
    SUBTRACT: [{ blendMode: -1 }, (c) => behind * (1 - c)],
    PREMULTIPLIED: [{ blendMode: 7 }, (c) => c + behind * (1 - alpha)],
    textureMask: [{ textureMask: [0.5, 0.5, 0.5, 0] }, (c) => (0.5 * c + 0.5) * 0.5 + behind * 0.5],
    'a ramp and remaps': [
      {
        useRampGradients: true,
        rampGradients: [0, 1].map((gradient) => ({ gradient, color: [gradient, gradient, gradient] })),
        colorRemapGradients: [{ gradient: 0, factor1: 0.2, factor2: 0.6 }],
        alphaRemapGradients: [{ gradient: 0, factor1: 0, factor2: 0.5 }],
      },
      (c) => c * 0.75 * 0.6 + behind * 0.4,
    ],
  };
  it.for(Object.keys(CASES))('%s', async (name) => {
    const [settings, blend] = CASES[name];
    const color = [1, 1, 1, 0.5];
    const colors = { color1: color, color2: color, colorDead: color };
    const [pixel] = await quartersOf({ ...colors, ...settings }, [[...texel, 0.6].map((x) => 255 * x)]);
    texel.forEach((c, i) => expect(Math.abs(pixel[i] - 255 * Math.min(1, blend(c)))).toBeLessThan(3));
  });

  it.for([0, -1])('shows the colour of a clear texel in blend mode %i', async (blendMode) => {
    const [[red]] = await quartersOf({ blendMode }, [[102, 0, 0, 0]]);
    expect(Math.abs(red - 255 * (blendMode ? 0.4 * 0.6 : 0.8))).toBeLessThan(3);
  });

  const numbered = (count) => Array.from({ length: count }, (_, i) => [10 * i, 0, 0, 255]);
  const numbersIn = async (...args) => (await quartersOf(...args)).map(([red]) => Math.round(red / 10));
  const SHEET = {
    isAnimationSheetEnabled: true,
    spriteCellWidth: 2,
    spriteCellHeight: 2,
    endSpriteCellID: 3,
  };

  it.for([
    [{ invertY: true }, [0, 1, 2, 3]],
    [{ invertY: false }, [2, 3, 0, 1]],
    [{ billboardMode: 2 }, [0, 1, 2, 3]],
    [{ minInitialRotation: Math.PI / 2, maxInitialRotation: Math.PI / 2 }, [1, 3, 0, 2]],
    [
      {
        isBillboardBased: false,
        particleEmitterType: {
          direction1: [0, 0, 1],
          direction2: [0, 0, 1],
          minEmitBox: [0, 0, 0],
          maxEmitBox: [0, 0, 0],
        },
      },
      [0, 1, 2, 3],
    ],
  ])('turns the texture for %j', async ([settings, wanted]) => {
    expect(await numbersIn(settings, numbered(4))).toEqual(wanted);
  });

  it.for([
    [{ invertY: false }, [2, 3, 6, 7]],
    [{ invertY: true }, [14, 15, 10, 11]],
    [{ invertY: false, startSpriteCellID: 2 }, [8, 9, 12, 13]],
    [{ invertY: false, spriteCellChangeSpeed: 2.5 }, [10, 11, 14, 15]],
    [{ invertY: false, spriteCellChangeSpeed: 9, endSpriteCellID: 1, spriteCellLoop: false }, [8, 9, 12, 13]],
  ])('shows the cell of a sheet for %j', async ([settings, wanted]) => {
    expect(await numbersIn({ ...SHEET, ...settings }, numbered(16), 0.35)).toEqual(wanted);
  });
});

describe('what needs a GPU in Babylon', () => {
  it('adds particles at the rate, and starts each anew when it dies', async () => {
    const result = await imported(saved({ activeParticleCount: 500, emitRate: 100, updateSpeed: 1 / 60 }));
    for (const [seconds, count] of [
      [0.5, 50],
      [3.5, 350],
      [9, 500],
    ]) {
      const { world, particles } = await playing(result, seconds);
      expect(Math.abs(particles.length - count)).toBeLessThan(0.03 * count + 2);
      world.dispose();
    }
  });

  it("pushes by the mean of a noise texture's brightness", async () => {
    const noiseTexture = {
      customType: 'BABYLON.NoiseProceduralTexture',
      brightness: 0.75,
      octaves: 2,
      animationSpeedFactor: 0,
    };
    const file = saved({ ...STILL, manualEmitCount: 500, noiseTexture, noiseStrength: [0, 0, 4] });
    const { world, particles } = await playing(await imported(file), 0.9);
    const speeds = particles.map(({ velocity }) => velocity[2] / 0.9);
    expect(speeds.reduce((a, b) => a + b) / speeds.length).toBeCloseTo(-4 * (2 * 0.75 - 1), 1);
    expect(Math.max(...speeds) - Math.min(...speeds)).toBeGreaterThan(0.5);
    world.dispose();
  });
});

describe('files', () => {
  it('reads a snippet as the system in it', async () => {
    const payload = { particleSystem: JSON.stringify(saved()) };
    const { effect } = await imported(saved());
    expect((await imported({ id: 'T54JV7', jsonPayload: JSON.stringify(payload) })).effect).toEqual(effect);
    expect((await imported(payload)).effect).toEqual(effect);
  });

  it('finds a texture by its URL in the project, and an embedded one', async () => {
    const files = { 'art/big sun/dot.png': TEXTURE, 'fx/other/dot.png': new Uint8Array(9) };
    const project = {
      path: 'fx/a.json',
      readFile: (path) => files[path],
      listFiles: () => Object.keys(files),
    };
    const url = 'https://example.com/big%20sun/dot.png?v=2';
    expect(await lossesOf(saved({ texture: { url, name: url } }), { project, readFile: undefined })).toEqual(
      [],
    );
    expect(await lossesOf(saved({ texture: { name: 'x', base64String: base64(TEXTURE) } }))).toEqual([]);
    expect(await lossesOf(saved({ textureName: 'gone.png' }))).toEqual(['textureName']);
  });

  it("lists a scene's systems, draws them by group, and puts one that is picked at the origin", async () => {
    const scene = {
      meshes: [
        { id: 'a', position: [1, 2, 3] },
        { id: 'b', parentId: 'a', position: [1, 0, 0] },
      ],
      particleSystems: [
        saved({ emitterId: 'b', renderingGroupId: 1 }, 'fire'),
        saved({ emitterId: 'a' }, 'smoke'),
      ],
    };
    const placesOf = ({ effect }) => effect.emitters.map(({ name, position }) => [name, position]);
    expect(placesOf(await imported(scene))).toEqual([
      ['smoke', [1, 2, -3]],
      ['fire', [2, 2, -3]],
    ]);
    expect(placesOf(await imported(scene, { effects: ['fire'] }))).toEqual([['fire', undefined]]);
  });

  it('places a system at an instance of a mesh', async () => {
    const meshes = [
      { id: 'a', position: [9, 9, 9], instances: [{ name: 'copy', position: [1, 0, 0], parentId: 7 }] },
    ];
    const transformNodes = [
      { id: 'holder', uniqueId: 7, rotation: [0, Math.PI / 2, 0], position: [0, 2, 0] },
    ];
    const { effect } = await imported({
      meshes,
      transformNodes,
      particleSystems: [saved({ ...STILL, emitterId: 'copy' })],
    });
    [0, 2, 1].forEach((x, i) => expect(effect.emitters[0].position[i]).toBeCloseTo(x));
  });

  it('leaves out a sub-emitter that makes no particles', async () => {
    const { effect } = await imported(saved({ subEmitters: [[{ particleSystem: saved({ emitRate: 0 }) }]] }));
    expect(effect.emitters).toHaveLength(1);
  });

  it('reads a scene with more values than an effect may have', async () => {
    const meshes = [{ id: 'ground', positions: Array(300_000).fill(1) }];
    expect(await lossesOf({ meshes, particleSystems: [saved()] })).toEqual([]);
  });

  it.for([
    [{ customShader: { shaderPath: {} } }, 'customShader'],
    [{ particleEmitterType: { type: 'CustomParticleEmitter' } }, 'particleEmitterType'],
    [{ particleEmitterType: { type: 'MeshParticleEmitter', meshId: 'a' } }, 'particleEmitterType.meshId'],
    [{ beginAnimationOnStart: true, animations: [{ property: 'minSize' }] }, 'animations[0]'],
    [{ manualEmitCount: 0 }, 'manualEmitCount'],
  ])('reports the loss of %j', async ([settings, key]) => {
    expect(await lossesOf(saved(settings))).toEqual([key]);
  });

  it.for([
    [{ customType: 'BABYLON.NodeParticleSystemSet', blocks: [] }, /Node Particle Editor/],
    [{ jsonPayload: '{"nodeParticle":"{}"}' }, /Node Particle Editor/],
    [{ jsonPayload: '{"code":"1"}' }, /code of a playground/],
    [{ jsonPayload: '{"particleSystem":"{"}' }, /jsonPayload\.particleSystem: the text is not valid JSON/],
    [{ autoClear: true, meshes: [] }, /scene has no particle systems/],
    [{ meshes: [{ id: 'a', parentId: 'a' }], particleSystems: [{ emitterId: 'a' }] }, /its own ancestor/],
    [{ systems: [{ minEmitPower: 'fast' }] }, /systems\[0\]\.minEmitPower: .*"fast"/],
  ])('refuses %j', async ([file, message]) => {
    await expect(imported(file)).rejects.toThrow(message);
  });

  it('says where a file is cut short', async () => {
    await expect(importEffect(JSON.stringify(saved()).slice(0, 300), { name: 'a.json' })).rejects.toThrow(
      /^a\.json:1:\d+/,
    );
  });
});

it('imports a wrong value, or refuses it by its key', async () => {
  const gradient = [
    { gradient: 0, factor1: 1, factor2: 2 },
    { gradient: 1, factor1: 0.5 },
  ];
  const lists = 'size velocity drag limitVelocity angularSpeed emitRate startSize lifeTime colorRemap'.split(
    ' ',
  );
  const whole = saved({
    ...Object.fromEntries(lists.map((name) => [`${name}Gradients`, gradient])),
    targetStopDuration: 0.5,
    emitRate: 5,
    capacity: 20,
    particleEmitterType: { type: 'ConeParticleEmitter', radius: 1, angle: 1, heightRange: 1 },
    attractors: [{ position: [0, 1, 0], strength: 1 }],
    noiseTexture: {
      customType: 'BABYLON.NoiseProceduralTexture',
      brightness: 0.5,
      octaves: 2,
      persistence: 1,
    },
    subEmitters: [
      [{ type: 1, inheritedVelocityAmount: 1, particleSystem: { emitRate: 5, targetStopDuration: 0.3 } }],
    ],
  });
  const WRONG = [null, 'text', -1, 0, 1e30, 1e-30, [], {}, [[]], true];
  const placesIn = (value, path) =>
    Object.entries(value ?? {}).flatMap(([key, inner]) => [
      [...path, key],
      ...(typeof inner === 'object' ? placesIn(inner, [...path, key]) : []),
    ]);
  const places = placesIn(whole, []);
  const pick = (list) => list[Math.floor(Math.random() * list.length)];
  const { times, seed } = inject('fuzz');
  const trials = await seeded(seed, () =>
    Array.from({ length: 15 * times }, () => [pick(places), pick(WRONG)]),
  );
  const faults = [];
  for (const [path, wrong] of trials) {
    const file = JSON.parse(JSON.stringify(whole));
    path.slice(0, -1).reduce((value, key) => value[key], file)[path.at(-1)] = wrong;
    await imported(file).catch((error) => {
      if (!error.issues?.[0].path.startsWith(path[0]))
        faults.push(`${path} = ${JSON.stringify(wrong)}: ${error.message}`);
    });
  }
  expect(faults).toEqual([]);
});

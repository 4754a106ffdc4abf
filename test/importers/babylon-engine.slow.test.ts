// Each of Babylon's features, played by the real engine beside its import.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { SceneSerializer } from '@babylonjs/core/Misc/sceneSerializer.js';
import { describe, expect, it } from 'vitest';
import { importFile } from '../../src/cli/import/import-file.js';
import { faultsOf, newScene, play, saved } from './babylon-original.js';
import { expectSame } from './compare.js';

const factors = (...keys) => keys.map(([gradient, factor1, factor2]) => ({ gradient, factor1, factor2 }));
const between = (name, min, max) => ({ [`min${name}`]: min, [`max${name}`]: max });
const shaped = (type, keys) => ({
  particleEmitterType: { type: `${type}ParticleEmitter`, directionRandomizer: 0, ...keys },
});
const AIM = { direction1: [-1, 1, 0.5], direction2: [0.5, 3, 2] };
const FAST = {
  ...shaped('Point', { direction1: [0, 1, 0], direction2: [0, 1, 0] }),
  ...between('EmitPower', 5, 5),
};
const TIMED = { targetStopDuration: 1.2 };

const SHAPES = {
  box: shaped('Box', { ...AIM, minEmitBox: [-1, 0, 1], maxEmitBox: [2, 0.5, 3] }),
  point: shaped('Point', AIM),
  sphere: shaped('Sphere', { radius: 2, radiusRange: 0.7 }),
  'randomised sphere': shaped('Sphere', { radius: 2, radiusRange: 1, directionRandomizer: 1 }),
  'directed sphere': shaped('SphereDirected', { radius: 2, radiusRange: 1, ...AIM }),
  hemisphere: shaped('Hemispheric', { radius: 2, radiusRange: 0.5 }),
  'randomised hemisphere': shaped('Hemispheric', { radius: 2, radiusRange: 0, directionRandomizer: 0.5 }),
  cone: shaped('Cone', { radius: 1, angle: 0.8, radiusRange: 0.6, heightRange: 0.8 }),
  'cone from its tip': shaped('Cone', {
    radius: 1,
    angle: 1.5,
    emitFromSpawnPointOnly: true,
    directionRandomizer: 0.3,
  }),
  'directed cone': shaped('ConeDirected', { radius: 1, angle: 2, ...AIM }),
  cylinder: shaped('Cylinder', { radius: 2, height: 3, radiusRange: 0.5, directionRandomizer: 0.8 }),
  'directed cylinder': shaped('CylinderDirected', { radius: 2, height: 1, radiusRange: 1, ...AIM }),
};

const animated = (property, dataType, keys, more = {}) => ({
  beginAnimationOnStart: true,
  beginAnimationTo: 60,
  animations: [
    {
      name: 'a',
      property,
      dataType,
      framePerSecond: 30,
      loopBehavior: 1,
      keys: keys.map(([frame, ...values]) => ({ frame, values })),
    },
  ],
  ...more,
});

const FEATURES = {
  ...SHAPES,
  'the box of a file with no emitter type': {
    particleEmitterType: undefined,
    ...AIM,
    minEmitBox: [0, 0, 1],
    maxEmitBox: [1, 2, 3],
  },
  'updateSpeed and gravity': {
    updateSpeed: 0.03,
    gravity: [1, -4, 2],
    ...between('LifeTime', 1, 3),
    ...between('EmitPower', 1, 4),
  },
  'a place and an offset': { emitter: [1, 2, 3], worldOffset: [-4, 0, 2], ...SHAPES.cone },
  'sizes and scales': {
    ...between('Size', 0.5, 2),
    ...between('ScaleX', 2, 3),
    ...between('ScaleY', 0.2, 0.4),
  },
  colours: { color1: [1, 0, 0.2, 1], color2: [0, 1, 0.5, 0.5], colorDead: [0.2, 0.2, 1, 0] },
  spin: { ...between('InitialRotation', 0.2, 0.6), ...between('AngularSpeed', 1, 2) },
  'a colour gradient': {
    colorGradients: [
      { gradient: 0, color1: [1, 0, 0, 1], color2: [0, 0, 1, 1] },
      { gradient: 0.4, color1: [0, 1, 0, 0.2] },
      { gradient: 0.9, color1: [1, 1, 1, 1], color2: [0, 0, 0, 0] },
    ],
  },
  'a size gradient': {
    sizeGradients: factors([0, 0.1, 2], [0.5, 3, 1], [1, 0, 0]),
    ...between('Size', 7, 9),
  },
  'a gradient that starts late': { sizeGradients: factors([0.4, 1], [0.7, 4], [1, 2]) },
  'two keys at one place': { sizeGradients: factors([0, 1], [0.5, 2], [0.5, 6], [1, 3]) },
  'an angular speed gradient': { angularSpeedGradients: factors([0, 0, 1], [0.5, 3, 4], [1, -1]) },
  'a velocity gradient': {
    ...FAST,
    gravity: [2, 0, 0],
    velocityGradients: factors([0, 2, 3], [0.6, 0.2], [1, 1]),
  },
  'a velocity gradient that turns back': { ...FAST, velocityGradients: factors([0, 1], [1, -2]) },
  'a drag gradient': { ...FAST, gravity: [0, 0, 3], dragGradients: factors([0, 0.1, 0.4], [1, 0.9]) },
  'a limit': { ...FAST, limitVelocityGradients: factors([0, 1]), limitVelocityDamping: 0.4 },
  'a falling limit': {
    ...FAST,
    ...between('EmitPower', 10, 30),
    limitVelocityGradients: factors([0, 5, 8], [0.3, 3], [1, 1]),
    limitVelocityDamping: 0.7,
  },
  'a limit under gravity': {
    gravity: [0, -30, 0],
    limitVelocityGradients: factors([0, 3], [1, 3]),
    limitVelocityDamping: 0.4,
  },
  attractors: {
    attractors: [
      { position: [1, 2, 2], strength: 20 },
      { position: [0, 0, -1], strength: -5 },
    ],
    worldOffset: [2, 0, 0],
  },
  'a duration': TIMED,
  'a rate gradient': { ...TIMED, emitRateGradients: factors([0, 20], [0.5, 400], [1, 100]) },
  'a lifetime gradient': { ...TIMED, lifeTimeGradients: factors([0, 0.2, 0.4], [1, 2, 3]) },
  'a start size gradient': { ...TIMED, startSizeGradients: factors([0, 1], [0.5, 4], [1, 0.5]) },
  'a capacity': { capacity: 40, ...between('LifeTime', 0.3, 1) },
  'a low rate': { emitRate: 4 },
  'a manual count': { manualEmitCount: 200, ...between('LifeTime', 0.5, 2) },
  'a delay': { startDelay: 700, ...TIMED },
  'a prewarm': { preWarmCycles: 40, preWarmStepOffset: 2, targetStopDuration: 1.5 },
  'being switched off': { preventAutoStart: true },
  'an animated emitter': animated(
    'emitter.z',
    0,
    [
      [0, 0],
      [20, 5],
      [60, -2],
    ],
    { emitter: [1, 1, 1] },
  ),
  'an animation with tangents': animated('emitter.x', 0, [
    [0, 0, 0, 0.5],
    [60, 3, 0, 0],
  ]),
  'a looping animation': animated(
    'emitter',
    1,
    [
      [0, 0, 0, 0],
      [30, 2, 1, 3],
      [60, 0, 0, 0],
    ],
    { beginAnimationLoop: true },
  ),
  'an animated rate': animated('emitRate', 0, [
    [0, 0],
    [60, 400],
  ]),
};

it.for(Object.keys(FEATURES))('plays %s as Babylon does', async (name) => {
  expect(await faultsOf(saved(FEATURES[name]))).toEqual([]);
});

it('draws the factors of a gradient over the duration once for all particles', async () => {
  const file = saved({ ...TIMED, emitRate: 30, startSizeGradients: factors([0, 1, 5], [1, 2, 8]) });
  expect(await faultsOf(file, { runs: 30, times: [0.4, 1.2] })).toEqual([]);
});

it('warms each system of a set by its own time', async () => {
  const systems = [saved({ preWarmCycles: 90 }, 'warm'), saved({ startDelay: 200, ...TIMED }, 'cold')];
  expect(await faultsOf({ systems })).toEqual([]);
});

describe('sub-emitters', () => {
  const spark = (settings = {}, name = 'spark') =>
    saved({ ...FAST, capacity: 50, emitRate: 30, ...between('LifeTime', 0.3, 0.5), ...settings }, name);
  const burst = (settings, name) => spark({ manualEmitCount: 6, disposeOnStop: true, ...settings }, name);
  const link = (type, particleSystem, keys = {}) => ({
    type,
    inheritDirection: false,
    inheritedVelocityAmount: 0,
    particleSystem,
    ...keys,
  });
  const CASES = {
    attached: [[link(0, spark())]],
    'at the end': [[link(1, spark({ targetStopDuration: 0.2, updateSpeed: 0.02 }))]],
    'with inherited velocity': [[link(1, burst({ updateSpeed: 0.005 }), { inheritedVelocityAmount: 3 })]],
    'with inherited direction': [[link(0, spark(shaped('Point', AIM)), { inheritDirection: true })]],
    'one of several': [
      [link(1, burst({}, 'a'))],
      [link(1, burst({ gravity: [9, 0, 0] }, 'b')), link(0, spark({}, 'c'))],
    ],
    'two deep': [
      [
        link(
          1,
          burst({ manualEmitCount: 2, subEmitters: [[link(1, burst({ manualEmitCount: 2 }, 'ash'))]] }),
        ),
      ],
      [],
    ],
    'over their capacity': [
      [link(1, burst({ manualEmitCount: -1, emitRate: 100, capacity: 5, targetStopDuration: 0.2 }))],
    ],
    'with gradients over their duration': [
      [
        link(
          1,
          spark({
            targetStopDuration: 0.3,
            emitRateGradients: factors([0, 10], [1, 90]),
            startSizeGradients: factors([0, 1], [1, 5]),
          }),
        ),
      ],
    ],
  };
  it.for(Object.keys(CASES))('%s', async (name) => {
    const parent = {
      ...shaped('Point', AIM),
      emitRate: 20,
      gravity: [0, -2, 0],
      ...between('LifeTime', 0.4, 0.6),
    };
    expect(
      await faultsOf(saved({ ...parent, subEmitters: CASES[name] }), { times: [1.2, 2.5], runs: 6 }),
    ).toEqual([]);
  });
});

describe('in a scene', () => {
  function build(scene) {
    const holder = new TransformNode('holder', scene);
    holder.position.set(1, 2, 3);
    holder.rotation.set(0.4, 1.1, -0.6);
    holder.scaling.set(1, 2, 0.5);
    const mesh = CreateBox('nozzle', { size: 2 }, scene);
    mesh.parent = holder;
    mesh.position.set(0, 1, -2);
    mesh.rotationQuaternion = Quaternion.RotationAxis(new Vector3(1, 0, 1), 0.7);
    const plain = CreateBox('plain', { size: 2 }, scene);
    plain.position.set(0, 0, 4);
    plain.scaling.setAll(2);
  }
  function sceneWith(settings, isRightHanded = false) {
    const scene = newScene();
    scene.useRightHandedSystem = isRightHanded;
    build(scene);
    const file = SceneSerializer.Serialize(scene);
    scene.dispose();
    return { ...file, particleSystems: [saved({ emitterId: 'nozzle', gravity: [0, -1, 1], ...settings })] };
  }
  const CASES = {
    ...SHAPES,
    'a local system': { isLocal: true, ...SHAPES.cone, attractors: [{ position: [0, 3, 0], strength: 9 }] },
    'a local limit': {
      emitterId: 'plain',
      isLocal: true,
      ...SHAPES.point,
      gravity: [0, 9, 0],
      limitVelocityGradients: factors([0, 2]),
      limitVelocityDamping: 0.8,
    },
    'a mesh': {
      emitterId: 'plain',
      ...shaped('Mesh', { ...AIM, meshId: 'nozzle', useMeshNormalsForDirection: true }),
    },
  };
  it.for(Object.keys(CASES))('%s follows its mesh', async (name) => {
    expect(await faultsOf(sceneWith(CASES[name]), { build })).toEqual([]);
  });
  it('keeps z where the scene is right-handed', async () => {
    expect(await faultsOf(sceneWith(SHAPES['randomised sphere'], true), { build })).toEqual([]);
  });
});

describe('the corpus', () => {
  const root = fileURLToPath(new URL('../../../shared/corpus/babylon', import.meta.url));
  const files = existsSync(root)
    ? readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.json'))
    : [];

  it('is there', ({ skip }) => {
    skip(!existsSync(root), 'the corpus of real effects is absent');
    expect(files).not.toHaveLength(0);
  });

  it.for(files)('%s', { timeout: 60_000 }, async (name) => {
    const file = JSON.parse(readFileSync(join(root, name), 'utf8').replace(/^\uFEFF/, ''));
    const result = await importFile(join(root, name), { root: join(root, name.split(/[/\\]/)[0]) });
    expect(result.losses.filter(({ reason }) => !/^the texture .* is not /.test(reason))).toEqual([]);
    // Babylon warms up in long steps, so a full system's first particles die in clumps that take time to replace.
    const times = /sun\.json/.test(name) ? [3.5, 5] : [0.3, 1, 2.2];
    await expectSame(result, {
      times,
      runs: /explosion/.test(name) ? 12 : 3,
      // Rounding in its sums can give each particle a frame more, which is a hundredth of a short life.
      slack: 0.03,
      original: (times) => play(file, times),
    });
  });
});

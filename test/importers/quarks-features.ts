// Files made by three.quarks' own `toJSON`, with one feature each.
import * as THREE from 'three';
import * as Q from 'three.quarks';
import { between, bezier, burst, constant, fileOf, system, vector } from './quarks-original.js';

const one = (parameters) => () => fileOf(system(parameters));
const doing = (...behaviors) => one({ behaviors });
const shaped = (shape, more = {}) => one({ shape, emissionBursts: [burst(600)], ...more });
const flowing = { emissionOverTime: constant(300), emissionBursts: [] };
const rgba = (...channels) => new Q.Vector4(...channels);
const gradient = (blue = 0) =>
  new Q.Gradient(
    [
      [vector(1, 0, blue), 0.1],
      [vector(0, 1, blue), 0.6],
      [vector(0.5, 0.5, 1), 0.9],
    ],
    [
      [0.2, 0],
      [1, 0.3],
      [0, 1],
    ],
  );
const twoPieces = new Q.PiecewiseBezier([
  [new Q.Bezier(0, 2, 2, 1), 0],
  [new Q.Bezier(0.5, 0.5, 3, 0), 0.55],
]);

/** Moved, turned and scaled, inside a group that is too. */
function placed(made, scale = [2, 2, 2]) {
  made.emitter.position.set(1, 0, -1);
  made.emitter.rotation.set(0.4, 0.9, -0.3);
  made.emitter.scale.fromArray(scale);
  const group = new THREE.Group().add(made.emitter);
  group.position.set(0, 2, 0);
  group.rotation.set(-1.2, 0, 0.5);
  return group;
}

const BEHAVIORS = {
  ApplyForce: () => [new Q.ApplyForce(vector(1, -2, 0), constant(2))],
  ForceOverLife: () => [new Q.ForceOverLife(between(0, 3), bezier(0, -2, -8, -9), constant(1))],
  GravityForce: () => [new Q.GravityForce(vector(6, 3, 4), 40)],
  OrbitOverLife: () => [new Q.OrbitOverLife(between(1, 2), vector(1, 0, 0))],
  LimitSpeedOverLife: () => [new Q.LimitSpeedOverLife(bezier(1, 0.8, 0.4, 0.2), 0.2)],
  Noise: () => [new Q.Noise(between(1, 3), constant(2))],
};

function family(mode, child, { parent = {}, basis = false, chance = 1, place = false } = {}) {
  return () => {
    const cone = new Q.ConeEmitter({ radius: 0.3, angle: 0.2, arc: 2 });
    const sub = system({ worldSpace: true, shape: cone, emissionBursts: [burst(4)], ...child }, 'b');
    const life = between(0.4, 0.6);
    const main = system({
      worldSpace: true,
      duration: 5,
      startLife: life,
      emissionBursts: [burst(40)],
      ...parent,
    });
    main.addBehavior(new Q.EmitSubParticleSystem(main, basis, sub.emitter, mode, chance));
    sub.emitter.position.set(5, 5, 5);
    return fileOf(place ? placed(main) : main, sub);
  };
}

const [DEATH, BIRTH, EACH_FRAME] = [0, 1, 2];
const trickle = { emissionOverTime: constant(20), emissionBursts: [], duration: 0.9 };
const sideways = { shape: new Q.CircleEmitter({ radius: 1, arc: 1 }) };
const round = { radius: 2, thickness: 0.7 };

/** A maker of a file, and what the comparison needs beyond the usual. */
export const FEATURES = {
  point: [shaped(new Q.PointEmitter())],
  sphere: [shaped(new Q.SphereEmitter(round))],
  'part of a sphere': [shaped(new Q.SphereEmitter({ ...round, arc: 2 }))],
  hemisphere: [shaped(new Q.HemisphereEmitter(round))],
  'part of a hemisphere': [shaped(new Q.HemisphereEmitter({ ...round, arc: 4 }))],
  circle: [shaped(new Q.CircleEmitter({ ...round, arc: 2 }))],
  cone: [shaped(new Q.ConeEmitter({ radius: 0.1, angle: 1 }))],
  'hollow cone': [shaped(new Q.ConeEmitter({ ...round, thickness: 0, angle: 0.5, arc: 3 }))],
  donut: [shaped(new Q.DonutEmitter({ ...round, donutRadius: 1, arc: 4 }))],
  'donut with no hole': [shaped(new Q.DonutEmitter({ radius: 0.5, donutRadius: 3, arc: 1 }))],
  rectangle: [shaped(new Q.RectangleEmitter({ width: 4, height: 1, thickness: 0.5 }))],
  'mesh surface': [
    () => {
      const geometry = new THREE.CylinderGeometry(0.2, 2, 3, 8, 1, true, 0, 4);
      const file = fileOf(system({ shape: new Q.MeshSurfaceEmitter(geometry) }));
      file.geometries.push(geometry.toJSON());
      file.object.children[0].ps.shape.geometry = geometry.uuid;
      return file;
    },
  ],
  'loop mode': [one({ ...flowing, shape: new Q.CircleEmitter({ ...round, mode: 1, speed: constant(0.6) }) })],
  'loop mode by a curve': [
    one({
      ...flowing,
      looping: true,
      shape: new Q.ConeEmitter({ ...round, mode: 1, speed: bezier(0, 0, 1, 1) }),
    }),
  ],
  'ping-pong mode': [one({ ...flowing, shape: new Q.RectangleEmitter({ mode: 2, speed: constant(0.7) }) })],
  'burst mode': [
    one({ emissionBursts: [burst(5)], shape: new Q.CircleEmitter({ thickness: 0, mode: 3, arc: 3 }) }),
  ],
  spread: [shaped(new Q.CircleEmitter({ ...round, arc: 3, spread: 0.5 }))],

  rate: [one({ ...flowing, duration: 0.6, startLife: between(0.5, 1) })],
  'rate curve in a loop': [
    one({ ...flowing, looping: true, duration: 0.6, emissionOverTime: bezier(0, 900, 100, 0) }),
  ],
  'bursts in a loop': [
    one({ looping: true, duration: 0.6, emissionBursts: [burst(20.5), burst(50, 0.4), burst(9, 0.7)] }),
  ],
  'bursts by chance': [one({ emissionBursts: [burst(between(2, 3)), burst(50, 0.1, 0.3)] }), { runs: 60 }],
  'emission over distance': [
    one({ worldSpace: true, emissionBursts: [], emissionOverDistance: constant(40), looping: true }),
    { placeAt: (time) => [5 * time, 0, 0] },
  ],
  'emission over distance, scaled': [
    () => fileOf(placed(system({ emissionBursts: [], emissionOverDistance: constant(40), looping: true }))),
    { placeAt: (time) => [5 * time, 0, 0] },
  ],
  'start curves': [
    one({
      ...flowing,
      looping: true,
      duration: 1.2,
      startLife: bezier(0.3, 1, 1, 2),
      startSpeed: twoPieces,
      startSize: bezier(1, 2, 0, 3),
      startRotation: bezier(0, 1, 2, 3),
      startColor: gradient(),
    }),
  ],
  prewarm: [
    () =>
      fileOf(
        system({ ...flowing, looping: true, prewarm: true, duration: 1.5, startSize: bezier(1, 2, 0, 3) }),
        system({ ...flowing, looping: true, prewarm: true, duration: 0.5 }, 'b'),
        system({ prewarm: true }, 'c'),
      ),
  ],

  'size over life': [one({ startSize: between(1, 2), behaviors: [new Q.SizeOverLife(twoPieces)] })],
  'sizes by axis': [
    one({
      startSize: new Q.Vector3Function(between(1, 2), constant(3), constant(1)),
      behaviors: [new Q.SizeOverLife(new Q.Vector3Function(constant(2), twoPieces, constant(1)))],
    }),
  ],
  'colour over life': [
    one({
      startColor: new Q.ColorRange(rgba(1, 1, 0, 1), rgba(0.2, 1, 1, 0.5)),
      behaviors: [new Q.ColorOverLife(gradient())],
    }),
  ],
  'two gradients': [doing(new Q.ColorOverLife(new Q.RandomColorBetweenGradient(gradient(), gradient(1))))],
  'flickering colour': [doing(new Q.ColorOverLife(new Q.RandomColor(rgba(1, 0, 0, 1), rgba(0, 0, 1, 0.5))))],
  'rotation over life': [
    one({ startRotation: between(0, 1), behaviors: [new Q.RotationOverLife(twoPieces)] }),
  ],
  'by speed': [
    doing(
      new Q.SizeOverLife(constant(9)),
      new Q.SizeBySpeed(bezier(1, 2, 2, 4), between(1.2, 1.8)),
      new Q.ColorBySpeed(gradient(), between(1.2, 1.8)),
      new Q.RotationBySpeed(bezier(0, 1, 2, 3), between(0, 3)),
    ),
  ],
  'speed over life': [doing(new Q.SpeedOverLife(bezier(2, 1, 0.3, 0.3)), ...BEHAVIORS.OrbitOverLife())],
  'change of direction': [doing(new Q.ChangeEmitDirection(constant(0.7)))],
  'turbulence field': [
    one({
      shape: new Q.SphereEmitter({ radius: 30 }),
      startSpeed: constant(0),
      behaviors: [new Q.TurbulenceField(vector(1, 1, 1), 2, vector(4, 8, 2), vector(1, 2, 1))],
    }),
    { times: [0.2, 0.6], skip: [], slack: 0.1, losses: ['behaviors[0]'] },
  ],
  trail: [
    one({
      renderMode: 3,
      startLife: between(0.5, 1),
      rendererEmitterSettings: { startLength: constant(30) },
    }),
  ],

  ...Object.fromEntries(
    ['local', 'world'].flatMap((space) => {
      const made = (behaviors) =>
        system({ worldSpace: space === 'world', behaviors, startRotation: constant(1) });
      return [
        [
          `${space} space, stretched and mirrored`,
          [() => fileOf(placed(made(BEHAVIORS.ForceOverLife()), [-1, 3, 2]))],
        ],
        ...Object.entries(BEHAVIORS).map(([name, make]) => [
          `${name} in ${space} space`,
          [() => fileOf(placed(made(make())))],
        ]),
      ];
    }),
  ),

  'sub-emitter at death': [family(DEATH, {})],
  'sub-emitter by chance': [family(DEATH, {}, { chance: 0.3 }), { runs: 12 }],
  'sub-emitter with curves': [
    family(DEATH, { ...trickle, emissionOverTime: bezier(60, 60, 0, 0), startSize: bezier(1, 2, 3, 4) }),
    { slack: 0.08 },
  ],
  'sub-emitter at birth': [family(BIRTH, {})],
  'sub-emitter that outlasts its parent': [family(BIRTH, trickle), { slack: 0.08 }],
  'sub-emitter in each frame': [
    family(EACH_FRAME, { emissionBursts: [burst(1)] }, { chance: 0.5 }),
    { slack: 0.05 },
  ],
  'sub-emitter along the velocity': [family(DEATH, {}, { parent: sideways, basis: true })],
  'sub-emitter turned by its parent': [family(DEATH, {}, { parent: { startRotation: between(1, 2) } })],
  'sub-emitter of a placed parent': [family(DEATH, {}, { place: true })],
  'sub-emitter of a local parent': [family(DEATH, {}, { parent: { worldSpace: false }, place: true })],
  'local sub-emitter': [
    family(
      DEATH,
      { worldSpace: false, behaviors: BEHAVIORS.ForceOverLife() },
      { parent: { worldSpace: false }, place: true },
    ),
  ],
  'prefab timeline': [
    () => {
      const [early, late] = [system({ ...flowing, looping: true, startLife: constant(1) }), system({}, 'b')];
      const prefab = new Q.QuarksPrefab().add(early.emitter, late.emitter);
      prefab.addParticleSystemAnimation(early.emitter, 0, 0.5);
      prefab.addParticleSystemAnimation(late.emitter, 0.6, 3);
      return fileOf(prefab);
    },
    { times: [0.8, 1.4], lag: 0.05 },
  ],
};

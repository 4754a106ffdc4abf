// Expected values follow from Unity's manual, with z mirrored.
import { describe, expect, it } from 'vitest';
import {
  builtIn,
  burst,
  constant,
  curve,
  doc,
  gameObject,
  imported,
  keys,
  near,
  on,
  particlesOf,
  played,
  range,
  ref,
  rgba,
  system,
  UPRIGHT,
  xyz,
} from './unity-files.js';

const one = async (settings, seconds, others?) => (await particlesOf(settings, seconds, others))[0];
const moving = (speed, main = {}) => ({ startSpeed: constant(speed), ...main });

describe('the main module', () => {
  it('emits along z, falls by 9.81 and runs at its simulation speed', async () => {
    const main = moving(3, { gravityModifier: constant(2) });
    const { position, lifetime } = await one({ main, simulationSpeed: 2 }, 0.5);
    expect([...position, lifetime]).toEqual(near([0, -9.81, -3, 2.5]));
  });

  it('gives a new system, which is turned to emit upwards, no transform', async () => {
    const { emitter } = await imported(system({ transform: UPRIGHT, ShapeModule: on({ type: 4 }) }));
    expect(emitter.transform).toBeUndefined();
    expect(emitter.shape).toEqual({ type: 'cone', angle: 25, direction: 'fan', radius: 1 });
  });

  it.each([
    ['hierarchy', 0, 6, 6],
    ['local', 1, 3, 3],
    ['shape', 2, 6, 1],
  ])('scales by %s', async (_, scalingMode, start, rest) => {
    const settings = {
      scalingMode,
      transform: { m_Father: ref(2), m_LocalScale: xyz(3, 3, 3) },
      main: moving(1, { gravityModifier: constant(1) }),
      ShapeModule: on({ type: 5, m_Scale: xyz(0, 0, 0), m_Position: xyz(1, 0, 0) }),
    };
    const { position, size } = await one(settings, 1, gameObject(1, 'Root', { m_LocalScale: xyz(2, 2, 2) }));
    expect([...position, size]).toEqual(near([start, -4.905, -rest, rest]));
  });

  it('prewarms one system and not the other', async () => {
    const steady = { looping: 1, lengthInSec: 2, EmissionModule: on({ rateOverTime: constant(10) }) };
    const result = await imported(
      system({ ...steady, prewarm: 1 }) + system({ ...steady, id: 20, name: 'Cold' }),
    );
    const { Sparks, Cold } = await played(result, 0.55);
    expect([Sparks.length, Cold.length]).toEqual([25, 5]);
  });

  it('runs a start curve over the duration, in each loop', async () => {
    const main = { startSize: curve(4, [0, 0, 1], [1, 1, 1]) };
    const particles = await particlesOf(
      { looping: 1, lengthInSec: 2, main, EmissionModule: burst(1, { time: 0.5 }) },
      3,
    );
    expect(particles.map(({ size }) => size)).toEqual(near([1, 1]));
  });
});

describe('a rate gives a particle each time that it adds up to one more', () => {
  const HALF = { rateOverTime: constant(0.5) };
  const RISING = { rateOverTime: curve(2, [0, 0, 1], [1, 1, 1]) };
  it.each([
    ['in a loop that is shorter than the wait', { looping: 1, lengthInSec: 1 }, HALF, [2, 4]],
    ['up to the end of its duration', { lengthInSec: 4 }, HALF, [2, 4]],
    ['and none if it never does', { lengthInSec: 1.9 }, HALF, []],
    ['after a delay', { startDelay: constant(1), lengthInSec: 3 }, HALF, [3]],
    ['beside a burst', { looping: 1, lengthInSec: 3 }, { ...burst(1), ...HALF }, [0, 2, 3, 4]],
    ['beside one that comes once', { lengthInSec: 4 }, { ...burst(1), ...HALF }, [0, 2, 4]],
    // Its integral is t² / 3.75.
    ['along a curve', { lengthInSec: 3.75 }, RISING, [1, 2, 3].map((k) => (3.75 * k) ** 0.5)],
    // It is 1.5 for each loop, and 2 t² / 3 within one.
    [
      'along one that loops',
      { looping: 1, lengthInSec: 1.5 },
      RISING,
      [1.5 ** 0.5, 1.5 + 0.75 ** 0.5, 3, 3 + 1.5 ** 0.5],
    ],
  ])('%s', async (_, settings, emission, times) => {
    const particles = await particlesOf({ ...settings, EmissionModule: on(emission) }, 4.5);
    const births = particles.map(({ age }) => 4.5 - age).sort();
    expect(births).toEqual(near(times, 1));
  });
});

it('repeats bursts within a cycle, and holds the count to the maximum', async () => {
  const settings = {
    looping: 1,
    lengthInSec: 1,
    EmissionModule: burst(5, { cycleCount: 3, repeatInterval: 0.2 }),
  };
  expect(await particlesOf(settings, 1.3)).toHaveLength(25);
  expect(await particlesOf({ ...settings, main: { maxNumParticles: 12 } }, 1.3)).toHaveLength(12);
});

it.each([
  [
    'a shell',
    { type: 0, radius: { value: 2 }, radiusThickness: 0 },
    (p) => Math.abs(Math.hypot(...p) - 2) < 1e-3,
  ],
  ['a hemisphere', { type: 2 }, ([, , z]) => z <= 1e-6],
  ['a quarter circle', { type: 10, arc: { value: 90 } }, ([x, y, z]) => x >= 0 && y >= 0 && z === 0],
  ['a quarter cone', { type: 4, arc: { value: 90 } }, ([x, y, z]) => x >= 0 && y >= 0 && Math.abs(z) < 1e-5],
  [
    'a turned box',
    { type: 5, m_Scale: xyz(0, 0, 4), m_Rotation: xyz(0, 90, 0) },
    ([, y, z]) => Math.hypot(y, z) < 1e-4,
  ],
  ['an edge', { type: 12, radius: { value: 3 } }, ([x, y, z]) => Math.abs(x) <= 3 && !y && !z],
  ['a donut', { type: 17, donutRadius: 0.1 }, ([x, y, z]) => Math.hypot(Math.hypot(x, y) - 1, z) < 0.1001],
  [
    'a rectangle',
    { type: 18, m_Scale: xyz(2, 4, 9) },
    ([x, y, z]) => Math.abs(x) <= 1 && Math.abs(y) <= 2 && Math.abs(z) < 1e-5,
  ],
  [
    "a cube's corners",
    { type: 6, m_Mesh: builtIn(10202) },
    (p) => p.every((x) => Math.abs(Math.abs(x) - 0.5) < 1e-3),
  ],
  ['a plane', { type: 6, m_Mesh: builtIn(10209), placementMode: 2 }, ([, y]) => Math.abs(y) < 1e-3],
])('starts particles on %s', async (_, shape, holds) => {
  const positions = (await particlesOf({ ShapeModule: on(shape), EmissionModule: burst(40) }, 0.1)).map(
    (p) => p.position,
  );
  expect(positions.filter(holds)).toHaveLength(40);
  expect(new Set(positions.map(String)).size).toBeGreaterThan(5);
});

describe('motion', () => {
  it('adds a velocity along its own axes, and a force along those of the world', async () => {
    const VelocityModule = on({ y: constant(1), z: constant(2) });
    const ForceModule = on({ z: constant(4), inWorldSpace: 1 });
    // Upright, its z is the world's y, and its y is the world's -z.
    expect((await one({ transform: UPRIGHT, VelocityModule, ForceModule }, 1)).position).toEqual(
      near([0, 2, 1 - 2]),
    );
  });

  it('orbits as a transform turns, and drifts outwards', async () => {
    const ShapeModule = on({ type: 5, m_Scale: xyz(0, 0, 0), m_Position: xyz(0, 0, 1) });
    const VelocityModule = on({ orbitalY: constant(Math.PI / 2), radial: constant(1) });
    // A positive turn about y takes forward to right.
    expect((await one({ ShapeModule, VelocityModule }, 1)).position).toEqual(near([2, 0, 0], 1));
  });

  it('dampens the excess speed 30 times a second', async () => {
    const ClampVelocityModule = on({ magnitude: constant(2), dampen: 0.1 });
    expect((await one({ main: moving(10), ClampVelocityModule }, 0.5)).velocity[2]).toBeCloseTo(
      -2 - 8 * 0.9 ** 15,
      1,
    );
  });

  it('moves by noise, and loses nothing', async () => {
    const { position } = await one(
      { NoiseModule: on({ octaves: 2, sizeAmount: constant(1), scrollSpeed: constant(1) }) },
      1,
    );
    expect(Math.hypot(...position)).toBeGreaterThan(0.05);
  });

  it('is blown by a wind zone of the file', async () => {
    const wind = gameObject(1, 'Wind') + doc(182, 3, 'WindZone', { m_GameObject: ref(1), m_WindMain: 2 });
    const ExternalForcesModule = on({ multiplierCurve: constant(3) });
    expect((await one({ ExternalForcesModule }, 1, wind)).position).toEqual(near([0, 0, -3]));
  });

  const floor = gameObject(1, 'Floor', {
    m_LocalPosition: xyz(0, 2, 0),
    m_LocalRotation: { ...xyz(1, 0, 0), w: 0 },
  });
  it.each([
    ['a plane', { m_Planes: [ref(2)] }, floor, 2],
    [
      'a box',
      { type: 1 },
      floor + doc(65, 3, 'BoxCollider', { m_GameObject: ref(1), m_Size: xyz(9, 1, 9) }),
      1.5,
    ],
  ])('bounces off %s, by its radius', async (_, module, others, height) => {
    const CollisionModule = on({ m_Bounce: constant(0.5), ...module });
    const { position } = await one({ transform: UPRIGHT, main: moving(2), CollisionModule }, 1, others);
    const touch = height - 0.5;
    expect(position[1]).toBeCloseTo(touch - (1 - touch / 2), 1);
  });
});

describe('over a lifetime', () => {
  it('follows the tangents of a size curve, and turns clockwise', async () => {
    const SizeModule = on({ curve: curve(2, [0, 0, 4], [1, 1, 0]) });
    const main = { startSize: constant(3), startRotation: constant(Math.PI / 6) };
    const { size, rotation } = await one(
      { main, SizeModule, RotationModule: on({ curve: constant(Math.PI / 9) }) },
      2.5,
    );
    // Midway, a Hermite curve is at the mean of its ends, plus an eighth of the difference of its slopes.
    expect([size, rotation]).toEqual(near([6 * (0.5 + 4 / 8), -80]));
  });

  it('multiplies the start colour by a gradient with alpha keys of its own', async () => {
    const maxGradient = {
      key0: rgba(1, 0, 0, 1),
      key1: rgba(0, 0, 1, 0),
      ctime1: 65535,
      atime0: 16384,
      atime1: 65535,
    };
    const settings = {
      main: { startColor: { maxColor: rgba(0.5, 1, 1) } },
      ColorModule: on({ gradient: { minMaxState: 1, maxGradient } }),
    };
    expect((await one(settings, 2.5)).color).toEqual(near([0.25, 0, 0.5, 2 / 3]));
  });

  it('sizes by speed', async () => {
    const SizeBySpeedModule = on({ curve: curve(1, [0, 0, 1], [1, 1, 1]), range: { x: 1, y: 5 } });
    expect((await one({ main: moving(2), SizeBySpeedModule }, 1)).size).toBeCloseTo(0.25);
  });
});

it('starts sub-emitters at birth and at death, with what they inherit', async () => {
  const main = moving(1, {
    startLifetime: constant(1),
    startSize: constant(2),
    startColor: { maxColor: rgba(1, 0, 0) },
  });
  const subEmitters = [
    { emitter: ref(22), type: 0 },
    { emitter: ref(32), type: 2, properties: 3 },
  ];
  const under = { m_Father: ref(11) };
  const result = await imported(
    system({ main, SubModule: on({ subEmitters }) }) +
      system({
        id: 20,
        name: 'Smoke',
        transform: under,
        EmissionModule: on({ rateOverTime: constant(9.5) }),
      }) +
      system({
        id: 30,
        name: 'Bang',
        transform: under,
        looping: 1,
        main: { startSize: constant(3) },
        EmissionModule: burst(4),
      }),
  );
  const { Smoke, Bang } = await played(result, 2);
  expect([Smoke.length, Bang.length]).toEqual([9, 4]);
  expect([...Bang[0].position, Bang[0].size, ...Bang[0].color]).toEqual(near([0, 0, -1, 6, 1, 0, 0, 1]));
});

describe('the renderer', () => {
  it('stretches a streak behind its particle', async () => {
    const { emitter } = await imported(
      system({ renderer: { m_RenderMode: 1, m_LengthScale: 3, m_VelocityScale: 0.1 } }),
    );
    expect(emitter.draw).toMatchObject({ type: 'stretched', size: [1, 3], stretch: 0.1, pivot: [0, 0.5] });
  });

  it("holds a streak's width to the limits of size", async () => {
    const renderer = { m_RenderMode: 1, m_LengthScale: 3, m_MinParticleSize: 0.01, m_MaxParticleSize: 0.1 };
    expect((await imported(system({ renderer }))).emitter.draw).toMatchObject({
      minSize: 0.03,
      maxSize: 0.3,
    });
  });

  it('shows both sides of a mesh under a shader that culls nothing', async () => {
    const renderer = { m_RenderMode: 4, m_Mesh: builtIn(10207), m_Materials: [builtIn(10301)] };
    expect((await imported(system({ renderer }))).emitter.draw.side).toBe('both');
  });

  it('draws a trail and a sprite, and gives a light', async () => {
    const light = gameObject(1, 'Lamp') + doc(108, 3, 'Light', { m_GameObject: ref(1), m_Range: 4 });
    const TrailModule = on({ lifetime: constant(0.1), sizeAffectsWidth: 0, widthOverTrail: constant(0.2) });
    const LightsModule = on({ ratio: 1, light: ref(3), range: 0 });
    const { emitter, losses } = await imported(
      system({ main: { startSize: constant(3) }, TrailModule, LightsModule }) + light,
    );
    expect(emitter).toMatchObject({
      draw: [{ type: 'trail', length: 0.5, size: 0.2 }, { size: 3 }],
      light: { range: 4 },
    });
    expect(losses).toEqual([]);
  });

  it('draws by sorting order, and then the greatest fudge first', async () => {
    const sorted = (id, renderer) => system({ id, name: `S${id}`, renderer });
    const { effect } = await imported(
      sorted(10, { m_SortingOrder: 1 }) + sorted(20, {}) + sorted(30, { m_SortingFudge: 5 }),
    );
    expect(effect.emitters.map(({ name }) => name)).toEqual(['S30', 'S20', 'S10']);
  });
});

it('reads the keys of Unity 5', async () => {
  const main = {
    startSize: { scalar: 4, minMaxState: 3, minCurve: keys([0, 0.25]), maxCurve: keys([0, 0.5]) },
    startColor: { maxColor: { serializedVersion: 2, rgba: 0x800000ff } },
    gravityModifier: 1,
  };
  const old = { speed: 1, moveWithTransform: 1, ShapeModule: on({ type: 5, boxX: 2, boxY: 3, boxZ: 4 }) };
  const EmissionModule = on({ rate: constant(70), cnt0: 3, cntmax0: 3, cnt1: 30, m_BurstCount: 1 });
  expect((await imported(system({ ...old, main, EmissionModule }))).emitter).toMatchObject({
    space: 'local',
    spawn: { rate: 70, bursts: [{ count: 3 }] },
    shape: { size: [2, 4, 3] },
    size: { min: 1, max: 2 },
    color: '#ff000080',
    forces: [{ value: [0, -9.81, 0] }],
  });
});

it('reports what is on and lost, and nothing of a module that is off', async () => {
  const noise = { remapEnabled: 1, strength: range(1, 2) };
  expect(
    (await imported(system({ NoiseModule: { enabled: 0, ...noise }, NewModule: { enabled: 0 } }))).lost,
  ).toEqual([]);
  const { lost } = await imported(
    system({ NoiseModule: on(noise), NewModule: on({}), CollisionModule: on({ type: 1 }) }),
  );
  expect(lost).toEqual(['Sparks.NewModule', 'Sparks.NoiseModule.remap', 'Sparks.CollisionModule.type']);
});

it('goes on emitting while a collider makes room', async () => {
  const floor = gameObject(1, 'Floor', { m_LocalPosition: xyz(0, -1, 0) });
  const CollisionModule = on({ m_Planes: [ref(2)], m_EnergyLossOnCollision: constant(1), radiusScale: 0 });
  const main = { gravityModifier: constant(1), maxNumParticles: 20 };
  const EmissionModule = on({ rateOverTime: constant(20) });
  // A fall of 1 takes 0.45 s.
  expect((await particlesOf({ main, EmissionModule, CollisionModule }, 3.02, floor)).length).toBe(9);
});

it('turns a mesh from a box about y', async () => {
  const renderer = { m_RenderMode: 4, m_RenderAlignment: 2, m_Mesh: builtIn(10202) };
  const main = { startRotation: constant(Math.PI / 2) };
  const { emitter } = await imported(system({ renderer, main, ShapeModule: on({ type: 5 }) }));
  expect([emitter.rotation, emitter.draw.orientation]).toEqual([undefined, [0, -90, 0]]);
});

describe('what is lost of collisions', () => {
  const floor = gameObject(1, 'Floor', { m_LocalPosition: xyz(0, -1, 0) });
  const main = { gravityModifier: constant(1), maxNumParticles: 20 };

  it('is the room that they make, where the maximum is reached', async () => {
    const CollisionModule = on({ m_Planes: [ref(2)], m_EnergyLossOnCollision: constant(1) });
    const EmissionModule = on({ rateOverTime: constant(500) });
    expect((await imported(system({ main, EmissionModule, CollisionModule }) + floor)).lost).toEqual([
      'Sparks.InitialModule.maxNumParticles',
    ]);
  });

  it.each([
    [1, 0, 8, ['Sparks.SubModule.subEmitters[0].type']],
    [0.5, 0, 8, []],
    [1, 0.2, 5, []],
  ])(
    'is only the late ones, at a bounce of %d and a loss of life of %d',
    async (bounce, loss, maxEvents, expected) => {
      const CollisionModule = on({
        m_Planes: [ref(2)],
        m_Bounce: constant(bounce),
        m_EnergyLossOnCollision: constant(loss),
      });
      const SubModule = on({ subEmitters: [{ emitter: ref(22), type: 1 }] });
      const { effect, lost } = await imported(
        system({ main, CollisionModule, SubModule }) + system({ id: 20 }) + floor,
      );
      expect([effect.emitters[1].from.maxEvents, lost]).toEqual([maxEvents, expected]);
    },
  );
});

it("reports an animator on a system's object, if it has something to play", async () => {
  const animator = (m_Controller) => doc(95, 5, 'Animator', { m_GameObject: ref(10), m_Controller });
  expect((await imported(system() + animator(ref(0)))).lost).toEqual([]);
  expect((await imported(system() + animator(ref(9100000, 'a'.repeat(32))))).lost).toEqual([
    'Sparks.Animator',
  ]);
});

it.each([
  ['a rate at a death', 2, { rateOverTime: constant(10) }],
  ['a rate that never adds up to one', 0, { rateOverTime: constant(0.1) }],
  ['nothing to emit', 0, {}],
])('plays a system whose sub-emitter has %s', async (_, type, emission) => {
  const SubModule = on({ subEmitters: [{ emitter: ref(22), type, properties: 3 }] });
  const result = await imported(
    system({ SubModule }) + system({ id: 20, name: 'Child', EmissionModule: on(emission) }),
  );
  const { Sparks, Child } = await played(result, 1);
  expect([Sparks.length, Child.length]).toEqual([1, 0]);
});

it('takes a curve of lifetimes, rates or counts as 0 where it is below', async () => {
  const dipping = (top) => curve(top, [0, -1, 2], [1, 1, 2]);
  const EmissionModule = { ...burst(0, { countCurve: dipping(9) }), rateOverTime: dipping(42) };
  const settings = { lengthInSec: 1, EmissionModule, main: { startLifetime: dipping(100) } };
  // The rate rises from 0 to 42 in the second half.
  expect(await particlesOf(settings, 1.1)).toHaveLength(10);
});

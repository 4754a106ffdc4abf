import { expect, inject, it } from 'vitest';
import { dot, expectNear, expectWithin, length, minus, plus, rotate, times } from './numbers.js';
import { advance, effectOf, paramsOf, particlesOf, type Stage } from './stage.js';

const CENTER = [1, 2, -1];
const ANGLES = [25, -40, 70];
/** Lays y along -x. */
const LYING = [0, 0, 90];

/** Euler angles in the order XYZ: z acts first. */
const turned = (v: number[], [x, y, z] = ANGLES) =>
  rotate(rotate(rotate(v, [0, 0, 1], z), [0, 1, 0], y), [1, 0, 0], x);
const unturned = (v: number[], angles = ANGLES) =>
  [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ].map((axis) => dot(v, turned(axis, angles)));

/** `gap` is the distance outside, or a bound of that with its sign. The capsule's caps are centred at y = ±3. */
const BODIES = {
  capsule: {
    keys: { radius: 2, height: 10 },
    gap: ([x, y, z]: number[]) => length([x, Math.max(Math.abs(y) - 3, 0), z]) - 2,
  },
  box: {
    keys: { size: [4, 10, 6] },
    gap: (offset: number[]) => Math.max(...offset.map((x, i) => Math.abs(x) - [2, 5, 3][i])),
  },
};
type Body = keyof typeof BODIES;

const fileOf = (collider: object) =>
  effectOf(
    {
      spawn: { bursts: [{ count: 'count' }] },
      lifetime: 60,
      position: { min: 'at - scatter', max: 'at + scatter' },
      velocity: { min: 'launch - spray', max: 'launch + spray' },
      forces: [{ type: 'gravity', value: 'pull' }],
      colliders: [{ rotation: 'angles', bounce: 'bounce', friction: 'friction', ...collider }],
    },
    paramsOf({
      ...{ count: 1, at: [0, 0, 0], scatter: 0, launch: [0, 0, 0], spray: 0, pull: [0, 0, 0] },
      ...{ angles: ANGLES, bounce: 1, friction: 0 },
    }),
  );

export function turnedBodies({ play }: Stage) {
  /** Every vector, given or read, is in the body's own frame. */
  async function start(type: Body, inside: boolean, given: Record<string, number | number[]>) {
    const {
      at = [0, 0, 0],
      launch = [0, 0, 0],
      pull = [0, 0, 0],
      angles = ANGLES,
    } = given as Record<string, number[]>;
    const params = {
      ...given,
      at: plus(CENTER, turned(at, angles)),
      launch: turned(launch, angles),
      pull: turned(pull, angles),
    };
    const { world, fx } = await play(fileOf({ type, inside, center: CENTER, ...BODIES[type].keys }), {
      params,
    });
    const all = async () =>
      (await particlesOf(fx)).map(({ position, velocity }) => ({
        offset: unturned(minus(position, CENTER), angles),
        velocity: unturned(velocity, angles),
      }));
    return {
      world,
      all,
      only: async () => (await all())[0],
      clearances: async () => (await all()).map(({ offset }) => BODIES[type].gap(offset) * (inside ? -1 : 1)),
    };
  }

  const SIN45 = Math.SQRT1_2;
  it.each([
    ['the side of a capsule', 'capsule', [2 * SIN45, 1, 2 * SIN45], [SIN45, 0, SIN45]],
    ['a cap', 'capsule', [1.2, 4.6, 0], [0.6, 0.8, 0]],
    ['the other cap', 'capsule', [0, -4.2, 1.6], [0, -0.6, 0.8]],
    ['a turned box', 'box', [2, 1, -1], [1, 0, 0]],
  ] as [string, Body, number[], number[]][])(
    'leaves %s at the angle of incidence, at any speed',
    async (_, type, point, normal) => {
      const heading = minus([0.2, 0.3, -0.1], normal);
      const leaving = minus(heading, times(normal, 2 * dot(heading, normal)));
      for (const speed of [3, 5000]) {
        const at = minus(point, times(heading, speed * 0.11));
        const { world, only } = await start(type, false, { at, launch: times(heading, speed) });
        world.update(0.2);
        const expected = {
          offset: plus(point, times(leaving, speed * 0.09)),
          velocity: times(leaving, speed),
        };
        expectNear(await only(), expected, speed * 5e-4);
      }
    },
  );

  it('lets shots pass close by the side and the shoulder of a capsule', async () => {
    for (const at of [
      [2.01, 0, -50],
      [1.5, 4.4, -50],
    ]) {
      const { world, only } = await start('capsule', false, { at, launch: [0, 0, 5000] });
      world.update(0.02);
      expectNear((await only()).offset, [at[0], at[1], 50], 0.002);
    }
  });

  const KINDS: [Body, boolean][] = [
    ['capsule', false],
    ['capsule', true],
    ['box', false],
  ];
  if (inject('isThorough')) KINDS.push(['box', true]);

  it.each(KINDS)(
    'keeps particles of any speed and start on the open side of a %s (inside: %s)',
    async (type, inside) => {
      for (const spray of [2, 300]) {
        const { world, clearances } = await start(type, inside, {
          count: 200,
          scatter: 6,
          spray,
          pull: [3, -9, 1],
        });
        for (const frame of [1, 1, 1, 30]) {
          world.update(frame / 60);
          const gaps = await clearances();
          expect(gaps).toHaveLength(200);
          expectWithin(gaps, 0, Infinity);
        }
      }
    },
  );

  it('keeps the energy of particles inside a capsule', async () => {
    const { world, all } = await start('capsule', true, { count: 100, scatter: 1, spray: 40 });
    const speeds = async () => (await all()).map(({ velocity }) => length(velocity) / 40);
    world.update(1 / 60);
    const before = await speeds();
    world.update(1);
    expectNear(await speeds(), before, 0.01);
  });

  it.each(KINDS)('slides down the length of a %s (inside: %s) as down a ramp', async (type, inside) => {
    const floor = inside ? -2 : 2;
    const { world, only } = await start(type, inside, {
      at: [floor, 2, 0],
      pull: [-8, -6, 0],
      friction: 0.25,
    });
    world.update(1);
    // 6 - 0.25 × 8
    expectNear(await only(), { offset: [floor, 0, 0], velocity: [0, -4, 0] }, 0.01);
  });

  it('runs along a helix inside a capsule', async () => {
    const { world, only } = await start('capsule', true, { at: [2, -2.5, 0], launch: [0, 5, 4] });
    world.update(1);
    const [cos, sin] = [Math.cos(2), Math.sin(2)];
    expectNear(await only(), { offset: [2 * cos, 2.5, 2 * sin], velocity: [-4 * sin, 5, 4 * cos] }, 0.01);
  });

  it('slides from the side of a capsule into its cap, as high as its energy allows, and back', async () => {
    const given = { angles: LYING, at: [-2, 0, 0], launch: [0, 4, 0], pull: [-10, 0, 0] };
    const { world, only } = await start('capsule', true, given);
    let highest = -2;
    for (let frame = 0; frame < 75; frame++) {
      world.update(1 / 30);
      highest = Math.max(highest, (await only()).offset[0]);
    }
    expectNear(highest, -2 + 16 / 20, 0.01);
    const { offset, velocity } = await only();
    expectNear(offset[0], -2, 0.005);
    expectNear(velocity[1], -4, 0.02);
    // The cap's end is noticed within a tick, in which the path turns by 4 ÷ 60 ÷ 2 radians.
    // So it leaves at 4 times that, from as high as the cap has risen, and hops on with this energy at the most.
    const turn = 4 / 60 / 2;
    const energy = velocity[0] ** 2 / 2 + 10 * (offset[0] + 2);
    expectWithin([energy], 0, (4 * turn) ** 2 / 2 + 10 * 2 * (1 - Math.cos(turn)));
  });

  it.each(KINDS.filter(([, inside]) => inside))(
    'settles a crowd in a turned %s, where it lies still',
    async (type) => {
      const given = { count: 50, scatter: 1, spray: 8, pull: [5, -8, 3], bounce: 0.3, friction: 0.4 };
      const { world, all, clearances } = await start(type, true, given);
      const offsets = async () => (await all()).map(({ offset }) => offset);
      advance(world, 12, [0.25]);
      const before = await offsets();
      expectWithin(await clearances(), 0, 1e-4);
      world.update(1.007);
      expectNear(await offsets(), before);
    },
  );

  it.runIf(inject('isThorough'))('turns a collider in world space, whatever the instance does', async () => {
    const collider = { type: 'capsule', inside: true, space: 'world', ...BODIES.capsule.keys };
    // Scaled by 2 and turned half round about y.
    const own = (v: number[]) => times(rotate(turned(v), [0, 1, 0], 180), 0.5);
    const params = { at: own([2, -2.5, 0]), launch: own([0, 5, 4]) };
    const { world, fx } = await play(fileOf(collider), { params, scale: 2, rotation: [0, 1, 0, 0] });
    world.update(1);
    const [{ position }] = await particlesOf(fx);
    expectNear(unturned(position), [2 * Math.cos(2), 2.5, 2 * Math.sin(2)], 0.01);
  });

  it.runIf(inject('isThorough'))('turns a plane about its point', async () => {
    const params = { at: plus(CENTER, turned([0, 1, 0])), launch: turned([1, -2, 0]) };
    const { world, fx } = await play(fileOf({ type: 'plane', point: CENTER }), { params });
    world.update(1);
    expectNear((await particlesOf(fx))[0].position, plus(CENTER, turned([1, 1, 0])));
  });
}

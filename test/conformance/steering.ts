import { expect, it } from 'vitest';
import {
  cross,
  expectNear,
  expectWithin,
  length,
  minus,
  normalize,
  plus,
  rotate,
  times,
  type Vec3,
} from './numbers.js';
import { advance, burst, CADENCES, effectOf, onlyParticleOf, paramsOf, type Stage } from './stage.js';

const CENTER = [1, 2, -1];
const AXIS: Vec3 = [0, 3, 4];
const OFFSET = [2, 0, 0];

/** Born within a tick. With `dip` at 1 the pace falls to 0 over a second, stays for one, and is back after three. */
const steered = (emitter: object = {}) =>
  effectOf(
    {
      spawn: { bursts: [{ time: 0.005, count: 1 }] },
      lifetime: 400,
      position: 'at',
      velocity: 'launch',
      forces: [
        { type: 'gravity', value: 'vec3(0, -g, 0)' },
        { type: 'drag', value: 'k' },
        { type: 'speedLimit', value: 'limit' },
        { type: 'speedOverLife', value: 'pace * (1 - dip * clamp(1.5 - abs(age - 1.5), 0, 1))' },
        { type: 'orbit', value: 'rate', center: CENTER, axis: 'pole', radialSpeed: 'outwards' },
      ],
      ...emitter,
    },
    paramsOf({
      at: [0, 0, 0],
      launch: [0, 0, 0],
      g: 0,
      k: 0,
      limit: 1000,
      pace: 1,
      dip: 0,
      rate: 0,
      pole: AXIS,
      outwards: 0,
    }),
  );

const floored = steered({ colliders: [{ type: 'plane', bounce: 0.8 }] });

export function steering({ play }: Stage) {
  /** Gives a function that plays on to an age and reads the particle. */
  async function watch(params: Record<string, number | number[]>, file = steered()) {
    const { world, fx } = await play(file, { params });
    let now = -0.005;
    return (age: number, frames?: number[]) => {
      advance(world, age - now, frames);
      now = age;
      return onlyParticleOf(fx);
    };
  }

  const circling = (degrees: number, rate: number, radius = 2) => {
    const offset = rotate([radius, 0, 0], AXIS, degrees);
    return {
      position: plus(CENTER, offset),
      velocity: times(cross(normalize(AXIS), offset), (rate * Math.PI) / 180),
    };
  };

  it('flies as in closed form while nothing steers', async () => {
    const at = await watch({ launch: [3, 4, 0], g: 10, k: 0.5 });
    const forces = [
      { type: 'gravity', value: [0, -10, 0] },
      { type: 'drag', value: 0.5 },
    ];
    const { world, effect, fx } = await play(
      effectOf({ spawn: burst(1), lifetime: 2, velocity: [3, 4, 0], forces }),
    );
    expect(effect.emitters[0].closedForm).toBe(true);
    advance(world, 1.5);
    const { position, velocity } = await onlyParticleOf(fx);
    expectNear(await at(1.5), { position, velocity });
  });

  it.each(Object.entries(CADENCES))('orbits with the period 360 ÷ value at %s', async (_, frames) => {
    const at = await watch({ at: plus(CENTER, OFFSET), rate: 90 });
    for (const age of [0.004, 1, 2.507, 4]) expectNear(await at(age, frames), circling(90 * age, 90));
  });

  it('keeps the radius of a fast orbit for two minutes, with drag or not', async () => {
    const at = await watch({ at: plus(CENTER, OFFSET), rate: -500, k: 3 });
    expectNear(length(minus((await at(120, [0.5])).position, CENTER)), 2);
  });

  it('spirals out at the radial speed, and in as far as the axis', async () => {
    const outwards = await watch({ at: plus(CENTER, OFFSET), rate: 90, outwards: 0.5 });
    const { position, velocity } = circling(180, 90, 3);
    expectNear(await outwards(2), { position, velocity: plus(velocity, [-0.5, 0, 0]) });
    const inwards = await watch({ at: plus(CENTER, OFFSET), rate: 90, outwards: -4 });
    for (const age of [1, 1.007]) expectNear(await inwards(age), { position: CENTER, velocity: [0, 0, 0] });
  });

  it('climbs a helix when thrown along the axis of an orbit', async () => {
    const at = await watch({ at: plus(CENTER, OFFSET), rate: 90, launch: AXIS });
    const { position, velocity } = circling(90, 90);
    expectNear(await at(1), { position: plus(position, AXIS), velocity: plus(velocity, AXIS) });
  });

  it('stops where speedOverLife is 0, and resumes at its former speed', async () => {
    const at = await watch({ launch: [2, 0, 0], dip: 1 });
    // The integrals of the pace.
    for (const [age, x, speed] of [
      [0.5, 0.75, 1],
      [1.5, 1, 0],
      [1.9, 1, 0],
      [2.5, 1.25, 1],
      [4, 4, 2],
    ])
      expectNear(await at(age), { position: [x, 0, 0], velocity: [speed, 0, 0] });
  });

  it('slows an orbit with speedOverLife', async () => {
    const at = await watch({ at: plus(CENTER, OFFSET), rate: 90, dip: 1 });
    expectNear(await at(0.5), circling(90 * 0.375, 45), 0.002);
    expectNear(await at(4), circling(180, 90));
  });

  it('falls no faster than the speed limit, and cuts a faster throw down to it', async () => {
    const falling = await watch({ g: 10, limit: 4 });
    expectNear(await falling(0.3), { position: [0, -0.45, 0], velocity: [0, -3, 0] });
    expectNear(await falling(1), { position: [0, -0.8 - 4 * 0.6, 0], velocity: [0, -4, 0] });
    const thrown = await watch({ launch: [30, 40, 0], limit: 5 });
    expectNear(await thrown(1), { position: [3, 4, 0], velocity: [3, 4, 0] });
    const turning = await watch({ launch: [30, 0, 0], g: 100, limit: 5 });
    for (const age of [0.002, 0.02, 0.047, 0.1])
      expectWithin([length((await turning(age)).velocity)], 4.9, 5);
  });

  it('bounces to bounce² of its height at half pace, and then rests', async () => {
    // Half the pace covers a drop of 2 in the time of a drop of 4.
    const at = await watch({ at: [0, 2, 0], g: 10, pace: 0.5 }, floored);
    expectNear(await at(Math.sqrt(0.8) * 1.8), { position: [0, 2 * 0.64, 0], velocity: [0, 0, 0] });
    for (const age of [10, 10.007])
      expectNear(await at(age, [0.25]), { position: [0, 0, 0], velocity: [0, 0, 0] });
  });

  it('keeps a bounce that it makes while its pace is falling', async () => {
    // It reaches the floor at 0.5 s, and has 0.125 + 0.5 + 1 seconds of full pace left by 4 s.
    const at = await watch({ at: [0, 0.75, 0], launch: [0, -2, 0], dip: 1 }, floored);
    expectNear(await at(4), { position: [0, 1.6 * 1.625, 0], velocity: [0, 1.6, 0] }, 0.003);
  });

  it('orbits on along a floor that it lies on', async () => {
    const at = await watch({ at: [3, 0, -1], g: 10, rate: 90, pole: [0, 1, 0] }, floored);
    expectNear(await at(5), { position: [1, 0, -3], velocity: [-Math.PI, 0, 0] }, 0.003);
  });
}

import { describe, expect, it } from 'vitest';
import { fields } from './fields.js';
import {
  column,
  expectNear,
  expectUniform,
  length,
  mean,
  minus,
  range,
  rotate,
  times,
  turn,
  Z,
} from './numbers.js';
import {
  advance,
  burst,
  effectOf,
  onlyParticleOf,
  paramsOf,
  particlesOf,
  pluck,
  type Stage,
} from './stage.js';
import { steering } from './steering.js';

const START = [3, 4, -1];
const GRAVITY = [0, -10, 2];

/** The solution of v' = g - k v from the origin. */
function flight(drag: number, t: number) {
  const reach = drag === 0 ? t : -Math.expm1(-drag * t) / drag;
  const fall = drag === 0 ? (t * t) / 2 : (t - reach) / drag;
  return {
    position: START.map((v, axis) => v * reach + GRAVITY[axis] * fall),
    velocity: START.map((v, axis) => v * Math.exp(-drag * t) + GRAVITY[axis] * reach),
  };
}

export function forces(stage: Stage) {
  const { load, play } = stage;
  describe('fields', () => fields(stage));
  describe('steering', () => steering(stage));

  const thrown = (list: object[], rest?: object) =>
    effectOf({ spawn: burst(1), lifetime: 2, velocity: START, forces: list }, rest);
  const gravity = { type: 'gravity', value: GRAVITY };
  const DRAGS = [0, 1e-5, 0.5, 1000];

  it.each(DRAGS)('solves gravity with a constant drag of %d in closed form', async (drag) => {
    const { world, effect, fx } = await play(thrown([gravity, { type: 'drag', value: drag }]));
    expect(effect.emitters[0].closedForm).toBe(true);
    advance(world, 1.005);
    expectNear(await onlyParticleOf(fx), flight(drag, 1.005));
  });

  it('steps to the same answers when the drag is a param', async () => {
    const { world, effect } = await load(thrown([gravity, { type: 'drag', value: 'k' }], paramsOf({ k: 0 })));
    expect(effect.emitters[0].closedForm).toBe(false);
    const instances = DRAGS.map((k) => world.spawn(effect, { params: { k } }));
    advance(world, 1.005);
    for (const [i, fx] of instances.entries()) expectNear(await onlyParticleOf(fx), flight(DRAGS[i], 1.005));
  });

  it('adds up forces of the same type', async () => {
    const { world, fx } = await play(
      thrown([
        { type: 'drag', value: 0.5 },
        { type: 'gravity', value: [0, -4, 0] },
        { type: 'acceleration', value: [0, 0, 2] },
        { type: 'drag', value: 1.5 },
        { type: 'gravity', value: [0, -6, 0] },
      ]),
    );
    advance(world, 1);
    expectNear(await onlyParticleOf(fx), flight(2, 1));
  });

  it("takes gravity in the world's axes and acceleration in the effect's", async () => {
    const list = [
      { type: 'gravity', value: [0, 0, -2] },
      { type: 'acceleration', value: [0, 4, 0] },
    ];
    const { world, fx } = await play(effectOf({ spawn: burst(1), lifetime: 2, forces: list }), {
      rotation: turn([1, 1, 0], 70),
    });
    advance(world, 1);
    expectNear((await onlyParticleOf(fx)).position, minus(rotate([0, 2, 0], [1, 1, 0], 70), Z));
  });

  // Each row has x and its speed after one second, from x = 0 at speed 1.
  it.each([
    ['position', 'vec3(-4 * position.x, 0, 0)', Math.sin(2) / 2, Math.cos(2)],
    ['velocity', '-2 * velocity', (1 - Math.exp(-2)) / 2, Math.exp(-2)],
    ['age', 'vec3(6 * age, 0, 0)', 2, 4],
    ['time', 'vec3(6 * time, 0, 0)', 1 + 1 + 3 * 0.255, 1 + 3 + 6 * 0.255],
    [
      'a curve',
      {
        curve: [
          [0, [0, 0, 0]],
          [1, [12, 0, 0]],
        ],
      },
      2,
      4,
    ],
  ])('integrates an acceleration that follows %s', async (_, value, x, speed) => {
    const { world, fx } = await play(
      effectOf({
        spawn: { bursts: [{ time: 0.255, count: 1 }] },
        lifetime: 2,
        velocity: [1, 0, 0],
        forces: [{ type: 'acceleration', value }],
      }),
    );
    advance(world, 1.255);
    expectNear(await onlyParticleOf(fx), { position: [x, 0, 0], velocity: [speed, 0, 0] });
  });

  it('draws a ranged acceleration once for each particle', async () => {
    const value = { min: [0, 0, 0], max: [2, 0, 0] };
    const { world, fx } = await play(
      effectOf({ spawn: burst(500), lifetime: 2, forces: [{ type: 'acceleration', value }] }),
    );
    advance(world, 1);
    const particles = await particlesOf(fx);
    expectUniform(column(pluck(particles, 'velocity'), 0), 0, 2);
    expectNear(
      pluck(particles, 'position'),
      particles.map(({ velocity }) => times(velocity, 0.5)),
    );
  });

  /** The mean acceleration over a moment, at 500 places on a line. */
  async function turbulenceAlong(spacing: number, frequency: number, strength: number) {
    const { world, fx } = await play(
      effectOf(
        {
          spawn: burst(500),
          position: 'vec3(0.8, 0.5, 0.33) * (index * spacing + 0.37)',
          forces: [{ type: 'turbulence', value: 'strength', frequency }],
        },
        paramsOf({ spacing: 1, strength: 1 }),
      ),
      { params: { spacing, strength } },
    );
    world.update(1 / 60);
    return (await particlesOf(fx)).map(({ velocity }) => times(velocity, 60));
  }

  it('pushes along every axis with turbulence, in proportion to its strength and with no drift', async () => {
    const field = await turbulenceAlong(0.9, 1, 1);
    for (const axis of range(3)) {
      const pushes = column(field, axis);
      const typical = length(pushes) / Math.sqrt(pushes.length);
      expect(typical).toBeGreaterThan(0.1);
      expect(typical).toBeLessThan(3);
      expect(Math.abs(mean(pushes))).toBeLessThan(typical / 4);
    }
    expectNear(
      await turbulenceAlong(0.9, 1, 2),
      field.map((push) => times(push, 2)),
      0.02,
    );
    expectNear(
      await turbulenceAlong(0.9, 1, 0),
      field.map(() => [0, 0, 0]),
      0,
    );
  });

  it('makes turbulence a smooth field, finer at a higher frequency', async () => {
    const roughness = (field: number[][]) =>
      mean(field.slice(1).map((push, i) => length(minus(push, field[i])))) / mean(field.map(length));
    expect(roughness(await turbulenceAlong(0.01, 1, 1))).toBeLessThan(0.1);
    expect(roughness(await turbulenceAlong(0.01, 100, 1))).toBeGreaterThan(0.7);
  });
}

import { cpu, createWorld } from 'iskra';
import { describe, expect, it } from 'vitest';
import { effectOf } from '../conformance/stage.js';
import { issueOf } from './support.js';

const world = createWorld(cpu());

async function particlesAt(emitter, times: number[], count = 1) {
  const fx = world.spawn(
    await world.load(effectOf({ spawn: { bursts: [{ count }] }, lifetime: 2, ...emitter })),
  );
  const found = [];
  for (const time of times) {
    fx.seek(time);
    found.push((await fx.read()).emitters[0].particles);
  }
  return found;
}

const valuesAt = async (rotation, times: number[]) =>
  (await particlesAt({ rotation }, times)).map(([particle]) => particle.rotation);

const near = (values: number[], digits = 4) => values.map((x) => expect.closeTo(x, digits));

/** 3t² - 2t³ + 6(t³ - 2t² + t) - 3(t³ - t²), by Hermite's basis. */
const HERMITE = {
  curve: [
    [0, 0, 0, 6],
    [1, 1, -3, 0],
  ],
};
const hermite = (t: number) => t ** 3 - 6 * t ** 2 + 6 * t;
const RAMP = {
  curve: [
    [0, 0],
    [1, 1],
  ],
};

describe('a curve', () => {
  it('follows the slopes of its keys', async () => {
    expect(await valuesAt(HERMITE, [0.2, 1, 1.7])).toEqual(near([0.1, 0.5, 0.85].map(hermite)));
  });

  it('takes slopes for each unit of life, jumps between two keys at one life, and is straight with none', async () => {
    const curve = [
      [0, 0, 0, 0],
      [0.5, 1, 4, 9],
      [0.5, 3],
      [1, 5],
    ];
    expect(await valuesAt({ curve }, [0.5, 1.5])).toEqual(near([0.25, 4]));
  });

  it('bounds a lifetime by the peak between its keys', async () => {
    const lifetime = { ...HERMITE, over: 'random(0, 1)' };
    const [late] = await particlesAt({ lifetime }, [1.6], 200);
    expect(late.length).toBeGreaterThan(20);
    expect(Math.max(...late.map((particle) => particle.lifetime))).toBeCloseTo(hermite(2 - Math.SQRT2), 2);
  });

  it('runs over an expression', async () => {
    const emitter = { velocity: [0, 3, 4], rotation: { ...RAMP, over: 'length(velocity) / 20' } };
    expect((await particlesAt(emitter, [1]))[0][0].rotation).toBeCloseTo(0.25, 5);
  });
});

it('takes a value for each component, with draws of its own', async () => {
  const range = { min: 1, max: 2 };
  const [particles] = await particlesAt({ position: [range, 'index', range] }, [0.1], 20);
  for (const [i, { position }] of particles.entries()) {
    expect(position).toEqual([expect.closeTo(1.5, 0), i, expect.closeTo(1.5, 0)]);
    expect(position[0]).not.toBe(position[2]);
  }
});

it('multiplies and adds', async () => {
  const color = { add: [{ multiply: ['#ff000080', [RAMP, 1, 1, 1], 0.5] }, [0, 0.25, 0, 0]] };
  expect((await particlesAt({ color }, [1]))[0][0].color).toEqual(near([0.25, 0.25, 0, 64 / 255], 2));
});

describe('an integral', () => {
  const times = [0.3, 1, 1.9];
  it.each([
    ['a constant', 7, (t) => 7 * t],
    ['a ramp', RAMP, (t) => t ** 2 / 4],
    ['slopes', HERMITE, (t) => 2 * ((t / 2) ** 4 / 4 - 2 * (t / 2) ** 3 + 3 * (t / 2) ** 2)],
    [
      'steps',
      {
        curve: [
          [0.1, 1],
          [0.25, 3],
        ],
        easing: 'step',
      },
      (t) => t + 2 * Math.max(0, t - 0.5),
    ],
    [
      'a jump',
      {
        curve: [
          [0.25, 1, 0, 0],
          [0.25, 3, 5, 5],
        ],
      },
      (t) => t + 2 * Math.max(0, t - 0.5),
    ],
    ['a smooth curve', { ...RAMP, easing: 'smooth' }, (t) => 2 * ((t / 2) ** 3 - (t / 2) ** 4 / 2)],
    ['an eased curve', { ...RAMP, easing: 'easeInCubic' }, (t) => t ** 4 / 32],
    ['a sum with a factor', { add: [1, { multiply: [3, RAMP] }] }, (t) => t + 0.75 * t ** 2],
    ['a product of curves', { multiply: [RAMP, RAMP] }, (t) => t ** 3 / 12],
    ['an expression', 'cos(3 * time) + age', (t) => Math.sin(3 * t) / 3 + t ** 2 / 2],
  ])('of %s is the antiderivative', async (_, integral, expected) => {
    expect(await valuesAt({ integral }, times)).toEqual(near(times.map(expected)));
  });

  it("keeps each particle's place in a range", async () => {
    const [early, late] = await particlesAt({ rotation: { integral: { min: 0, max: RAMP } } }, [0.5, 1.5], 8);
    expect(new Set(early.map(({ rotation }) => rotation)).size).toBe(8);
    expect(late.map(({ rotation }) => rotation)).toEqual(near(early.map(({ rotation }) => 9 * rotation)));
  });
});

it.each([
  [{ speed: { integral: 1 } }, 'speed', /once, at birth/],
  [{ size: { integral: { add: [{ integral: 1 }] } } }, 'size', /cannot hold another/],
  [{ size: { ...HERMITE, easing: 'smooth' } }, 'size', /either slopes or/],
  [{ size: { curve: [[0, 1, [1, 2], 0]] } }, 'size', /slope has 2 numbers/],
  [{ size: { ...RAMP, over: 'position' } }, 'size.over', /expected a number/],
  [{ size: { multiply: [1, 'nope'] } }, 'size.multiply[1]', /unknown name/],
  [{ size: { integral: { min: 2, max: 1 } } }, 'size.integral', /greater than max/],
  [{ size: { add: [] } }, 'size.add', /1 or more/],
  [{ position: [RAMP, 0] }, 'position', /list of 3/],
  [{ position: ['vec2(1)', 0, 0] }, 'position', /entry 0 gives/],
])('names the mistake in %j', async (emitter, path, message) => {
  expect(await issueOf(effectOf(emitter))).toMatchObject({
    path: `emitters[0].${path}`,
    message: expect.stringMatching(message),
  });
});

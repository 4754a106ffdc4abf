import { createWorld, cpu } from 'iskra';
import { imageOf } from 'iskra/tools';
import { describe, expect, test } from 'vitest';
import { constantScope, resolveParams } from '../../editor/preview/effect/constants.js';
import { seekCost } from '../../editor/preview/effect/seek-cost.js';
import { endOf, lanesOf } from '../../editor/preview/effect/lanes.js';
import { sharesWithin, thin } from '../../editor/preview/effect/thinning.js';
import { probeCollider } from '../../editor/preview/guides/colliders.js';
import { outlineShape } from '../../editor/preview/guides/shapes.js';
import { loadEffect } from '../../src/loading/load.js';
import * as shapes from '../../src/compiler/modules/shapes/all.js';
import { loadModel } from '../../src/loading/assets/mesh.js';

const NO_PARAMS = new Map();
const picture = { width: 2, height: 1, data: Uint8Array.of(0, 0, 0, 0, 255, 255, 255, 255) };

/** What a type cannot do without, or has no extent without. */
const KEYS: Record<string, object> = {
  polyline: {
    points: [
      [0, 0],
      [2, 1],
      [1, 3, 1],
    ],
  },
  points: {
    points: [
      [0, 0],
      [2, 1],
      [1, 3, 1],
    ],
  },
  cylinder: { height: 3, arc: 200, innerRadius: 0.5 },
  cone: { radius: 2 },
  ring: { thickness: 0.5, startAngle: 20, endAngle: 130 },
  mesh: {
    vertices: [
      [0, 0, 0],
      [1, 0, 0],
      [0, 1, 1],
    ],
    triangles: [[0, 1, 2]],
  },
  image: { image: 'picture' },
  text: { text: 'a' },
};

// The picture stands in for the glyph, so that no font is needed.
const textures = { picture, [imageOf({ shape: { type: 'text', text: 'a' } })]: picture };

const boundsOf = (points: readonly (readonly number[])[]): number[] =>
  [0, 1, 2].flatMap((axis) => [Math.min, Math.max].map((end) => end(...points.map((point) => point[axis]))));

async function particlesOf(file: object, time: number) {
  const world = createWorld(cpu());
  const instance = world.spawn(await world.load(file, { textures }));
  world.update(time);
  return (await instance.read()).emitters.map(({ particles }) => particles);
}

test.each(Object.values(shapes).map(({ type }) => type))(
  'the outline of a %s reaches as far as its births',
  async (type) => {
    const emitter = {
      shape: { type, ...KEYS[type] },
      position: [1, 2, 3],
      spawn: { bursts: [{ count: 4000 }] },
    };
    const [births] = await particlesOf({ version: 1, emitters: [emitter] }, 0.1);
    const outline = outlineShape(emitter, NO_PARAMS, 0, picture).flat();
    const real = boundsOf(births.map(({ position }) => position));
    boundsOf(outline).forEach((end, i) => expect(Math.abs(end - real[i])).toBeLessThan(0.12));
  },
);

test.each(['box', 'mesh'])(
  "the outline of a %s follows its own transform and its emitter's",
  async (type) => {
    const emitter = {
      transform: { position: [3, 0, -1], rotation: [0, 90, 0], scale: [1, -0.75, 0.5] },
      shape: {
        type,
        ...KEYS[type],
        transform: { position: [0, 2, 0], rotation: [90, 0, 0], scale: [1, 0.5, 1] },
      },
      position: [1, 2, 3],
      spawn: { bursts: [{ count: 4000 }] },
    };
    const [births] = await particlesOf({ version: 1, emitters: [emitter] }, 0.1);
    const real = boundsOf(births.map(({ position }) => position));
    boundsOf(outlineShape(emitter, NO_PARAMS, 0).flat()).forEach((end, i) =>
      expect(Math.abs(end - real[i])).toBeLessThan(0.12),
    );
  },
);

test('the outline of a named mesh lies on it', async () => {
  const outline = outlineShape(
    { shape: { type: 'mesh', mesh: 'cube' } },
    NO_PARAMS,
    0,
    await loadModel('surface:cube', {}),
  );
  expect(outline).toHaveLength(400);
  for (const [point] of outline) expect(Math.max(...point.map(Math.abs))).toBeCloseTo(0.5, 5);
});

test('a collider with no outline of its own is found by probing', () => {
  const sphere = { type: 'sphere', radius: 2, center: [1, 0, 0] };
  const touches = probeCollider(sphere, constantScope(NO_PARAMS), 6).flat();
  expect(touches.length).toBeGreaterThan(100);
  for (const [x, y, z] of touches) expect(Math.hypot(x - 1, y, z)).toBeCloseTo(2, 3);
});

describe('the survey', () => {
  const rocket = {
    name: 'rocket',
    spawn: { delay: 1, bursts: [{ time: 0.5, count: 2 }] },
    lifetime: { min: 1, max: 2 },
  };
  const stars = {
    from: { emitter: 'rocket', on: 'death' },
    spawn: { bursts: [{ count: 4e6 }] },
    lifetime: 3,
  };

  async function surveyOf(emitters: object[], params = {}, sliders = {}) {
    const compiled = await loadEffect(
      { version: 1, params, emitters },
      {},
      { yDown: false, isSolid: undefined },
    );
    return { compiled, lanes: lanesOf(compiled, resolveParams(compiled.plan.params, sliders)) };
  }

  test("puts a child's births within its parent's deaths", async () => {
    const { lanes } = await surveyOf([rocket, stars]);
    expect([lanes[1].first, lanes[1].last, endOf(lanes)]).toEqual(
      [2.5, 3.5, 6.5].map((x) => expect.closeTo(x, 4)),
    );
  });

  test('thins millions of children, and leaves their few parents', async () => {
    const { compiled, lanes } = await surveyOf([rocket, stars]);
    const { file } = await thin(compiled, sharesWithin(lanes, 1000));
    expect((await particlesOf(file, 2))[0]).toHaveLength(2);
    expect((await particlesOf(file, 4))[1].length).toSatisfy((count) => count > 490 && count <= 1000);
  });

  test('follows a slider, clamped', async () => {
    const params = { rate: { default: 10, max: 1e6 } };
    const { lanes } = await surveyOf([{ spawn: { rate: 'rate' }, lifetime: 2 }], params, { rate: 1e9 });
    expect(lanes[0].alive / 2e6).toBeCloseTo(1);
  });
});

describe('the cost of a seek', () => {
  const stepped = { forces: [{ type: 'turbulence', value: 1 }] };
  async function costOf(emitters: object[], time: number, share = 1): Promise<number> {
    const compiled = await loadEffect({ version: 1, view: { height: 1 }, emitters }, {}, { yDown: false });
    const shares = emitters.map(() => share);
    return Math.round(seekCost(compiled.plan, lanesOf(compiled, NO_PARAMS), shares, time) / 1000);
  }

  test('is the ticks that the living have lived, and nothing in closed form', async () => {
    const steady = { spawn: { rate: 10 }, lifetime: 100 };
    expect(await costOf([steady], 5000)).toBe(0);
    // 100 particles of 300 ticks on average, and then 1,000 of 3,000.
    expect(await costOf([{ ...steady, ...stepped }], 10)).toBe(30);
    expect(await costOf([{ ...steady, ...stepped }], 5000)).toBe(3000);
    expect(await costOf([{ ...steady, ...stepped }], 5000, 0.5)).toBe(1500);
    const burst = { spawn: { bursts: [{ count: 100 }] }, lifetime: 100, ...stepped };
    expect([await costOf([burst], 10), await costOf([burst], 101)]).toEqual([60, 0]);
  });

  test('counts the children of parents that are long dead', async () => {
    const parent = { name: 'parent', spawn: { rate: 10 }, lifetime: 1 };
    const child = {
      from: { emitter: 'parent', on: 'death' },
      spawn: { bursts: [{ count: 1 }] },
      lifetime: 100,
    };
    expect(await costOf([parent, { ...child, ...stepped }], 5000)).toBe(3000);
  });

  test('grows with the time under a cap that is reached', async () => {
    const capped = (maxParticles: number) => [{ spawn: { rate: 1000 }, maxParticles }];
    expect(await costOf(capped(2000), 3600)).toBe(0);
    expect(await costOf(capped(10), 3600)).toBeGreaterThanOrEqual(3600);
  });
});

test('a cone of more than 180 degrees is outlined all round, as it plays', () => {
  const outline = (angle: number) =>
    outlineShape({ name: 'a', shape: { type: 'cone', angle } }, NO_PARAMS, 10).flat();
  expect(outline(360)).toEqual(outline(180));
  const bounds = boundsOf(outline(360));
  for (const bound of bounds) expect(Math.abs(bound)).toBeCloseTo(bounds[1], 2);
  expect(bounds[1]).toBeGreaterThan(1);
});

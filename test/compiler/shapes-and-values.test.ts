import { describe, expect, it } from 'vitest';
import { boundsOf, UNBOUNDED } from '../../src/compiler/ir/bounds.js';
import { Graph, Stage, type Node } from '../../src/compiler/ir/graph.js';
import { CURVE_EASINGS, lowerCurve } from 'iskra/tools';
import { sampleShapes } from '../conformance/gallery.js';
import {
  column,
  expectNear,
  expectUniform,
  expectWithin,
  length,
  minus,
  range,
} from '../conformance/numbers.js';
import { burst, effectOf, particlesOf, pluck, type Stage as Theatre } from '../conformance/stage.js';
import { newWorld } from '../runtime/support.js';
import { issueOf, readingOf } from './support.js';

const stage = {
  async play(file: object) {
    const world = newWorld();
    const effect = await world.load(file);
    return { world, effect, fx: world.spawn(effect) };
  },
} as Theatre;

const sample = async (shape: object, count: number) =>
  (await sampleShapes(stage, { shape }, burst(count))).shape;
const onCircle = (degrees: number) => [
  Math.cos((degrees * Math.PI) / 180),
  Math.sin((degrees * Math.PI) / 180),
  0,
];
const flat = (...points: number[][]) => points.map(([x, y]) => [x, y, 0]);

describe('even spacing', () => {
  it.each([
    [
      'a line from end to end',
      { type: 'line', from: [1, 0, 0], to: [1, 4, 0] },
      flat([1, 0], [1, 2], [1, 4]),
    ],
    ['one particle in the middle of a line', { type: 'line' }, flat([0, 0])],
    ['an arc from end to end', { type: 'ring', startAngle: 90, endAngle: 0 }, [90, 45, 0].map(onCircle)],
    [
      'a whole turn with no place twice',
      { type: 'ring', startAngle: 30, endAngle: 390 },
      [30, 150, 270].map(onCircle),
    ],
    ["a disc's outline", { type: 'disc', fill: 'surface' }, [0, 120, 240].map(onCircle)],
    [
      "a rectangle's outline",
      { type: 'rectangle', size: [4, 2], fill: 'surface' },
      flat([2, -1], [2, 1], [0, 1], [-2, 1], [-2, -1], [0, -1]),
    ],
    [
      'an open polyline',
      {
        type: 'polyline',
        points: [
          [0, 0],
          [3, 0],
          [3, 1],
        ],
      },
      flat([0, 0], [2, 0], [3, 1]),
    ],
    [
      'a closed polyline',
      {
        type: 'polyline',
        closed: true,
        points: [
          [0, 0],
          [3, 0],
          [3, 4],
        ],
      },
      flat([0, 0], [3, 0], [3, 3], [1.8, 2.4]),
    ],
  ])('lays out %s', async (_, shape, points) => {
    expectNear((await sample({ ...shape, spacing: 'even' }, points.length)).points, points);
  });

  it.each([
    [{ type: 'disc' }, Math.PI, 2],
    [{ type: 'rectangle' }, 1, 2],
    [{ type: 'sphere', fill: 'surface' }, 4 * Math.PI, 2],
    [{ type: 'hemisphere', fill: 'surface' }, 2 * Math.PI, 2],
    [{ type: 'cone', radius: 1 }, Math.PI, 2],
    [{ type: 'torus', thickness: 1, fill: 'surface' }, 2 * Math.PI ** 2, 2],
    [{ type: 'box' }, 1, 3],
  ])('keeps a burst apart in %j', async (shape, measure, dimensions) => {
    const { points } = await sample({ ...shape, spacing: 'even' }, 300);
    const gaps = points.flatMap((a, i) => points.slice(0, i).map((b) => length(minus(a, b))));
    // Chance would bring the closest two within about a twentieth of a grid's step.
    expect(Math.min(...gaps)).toBeGreaterThan(0.4 * (measure / 300) ** (1 / dimensions));
  });

  it("divides a ring among each parent's children", async () => {
    const shape = { type: 'ring', spacing: 'even' };
    const from = { emitter: 'parent', on: 'birth' };
    const emitters = [
      { name: 'parent', spawn: burst(2) },
      { from, shape, spawn: burst(3) },
    ];
    const { particles } = (await readingOf({ version: 1, emitters })).emitters[1];
    expectNear(pluck(particles, 'position'), [0, 120, 240, 0, 120, 240].map(onCircle));
  });
});

describe('surfaces', () => {
  it('makes a cone hollow', async () => {
    const { points, directions } = await sample({ type: 'cone', radius: 2, angle: 30, fill: 'surface' }, 500);
    expectWithin(points.map(length), 2, 2, 0.001);
    expectNear(
      directions,
      points.map(([x, , z]) => [x / 4, Math.sqrt(3) / 2, z / 4]),
    );
  });

  it('covers a torus by area', async () => {
    const { points } = await sample({ type: 'torus', radius: 2, thickness: 3, fill: 'surface' }, 20_000);
    const sections = points.map(([x, y, z]) => [Math.hypot(x, y) - 2, z]);
    expectWithin(sections.map(length), 1.5, 1.5, 0.001);
    expectUniform(
      sections.map(([x, z]) => 2 * Math.atan2(z, x) + z),
      -2 * Math.PI,
      2 * Math.PI,
    );
  });

  it.each([
    { type: 'torus', radius: 0, thickness: 0 },
    { type: 'box', size: 0, fill: 'surface' },
    { type: 'rectangle', size: 0, fill: 'surface' },
    { type: 'line', from: [0, 0, 0], to: [0, 0, 0] },
  ])('gives unit directions from a shape of no size: %j', async (shape) => {
    const { points, directions } = await sample(shape, 50);
    expectNear(
      points,
      range(50).map(() => [0, 0, 0]),
    );
    expectWithin(directions.map(length), 1, 1, 0.001);
  });
});

describe('an image', () => {
  const imageOf = (width: number, height: number, alpha: (x: number, y: number) => number) => {
    const data = new Uint8Array(width * height * 4);
    for (let i = 0; i < width * height; i++) data[4 * i + 3] = alpha(i % width, Math.floor(i / width));
    return { width, height, data };
  };
  async function scatter(logo: ReturnType<typeof imageOf>, keys: object, count: number) {
    const world = newWorld();
    const file = effectOf({ shape: { type: 'image', image: 'logo', ...keys }, spawn: burst(count) });
    const fx = world.spawn(await world.load(file, { textures: { logo } }));
    world.update(0.1);
    return particlesOf(fx);
  }

  it('gives each pixel above the threshold one particle of an even burst, untinted if asked', async () => {
    const logo = imageOf(4, 2, (x, y) => (y ? 50 : 51) * (x % 2) + 100 * +(x + y === 0));
    const particles = await scatter(logo, { spacing: 'even', size: 4, threshold: 0.2, tint: false }, 3);
    const points = pluck(particles, 'position').sort((a, b) => a[0] - b[0]);
    expectNear(points, flat([-1.5, 0.5], [-0.5, 0.5], [1.5, 0.5]));
    expectWithin(pluck(particles, 'color').flat(), 1, 1);
  });

  it('spreads an even burst with no stripes, one particle to each block of pixels', async () => {
    const particles = await scatter(
      imageOf(32, 32, () => 255),
      { spacing: 'even', size: 8 },
      64,
    );
    expect(new Set(particles.map(({ position }) => position.map(Math.floor).join())).size).toBe(64);
  });

  it('thins a large picture evenly', async () => {
    const particles = await scatter(
      imageOf(1024, 1024, (x) => (x < 512 ? 255 : 0)),
      {},
      5000,
    );
    expectUniform(column(pluck(particles, 'position'), 0), -0.5, 0);
    expectUniform(column(pluck(particles, 'position'), 1), -0.5, 0.5);
  });

  it('is refused with no opaque pixel', async () => {
    const file = effectOf({ shape: { type: 'image', image: 'logo' } });
    expect(await issueOf(file, { textures: { logo: imageOf(2, 2, () => 9) } })).toMatchObject({
      path: 'emitters[0].shape.image',
      message: expect.stringMatching(/opaque.*0\.5/),
    });
  });
});

describe('curves', () => {
  /** A curve's values at 200 lives, with those lives. */
  async function trace(rotation: object) {
    const { particles } = (await readingOf(effectOf({ spawn: { rate: 200 }, rotation }), 1.001)).emitters[0];
    return particles.map(({ age, rotation }) => [age, rotation]);
  }

  const { sin, cos, sqrt, PI } = Math;
  const hop = (x: number, top: number, depth: number) => 7.5625 * (x - top / 2.75) ** 2 + 1 - depth;
  // Penner's equations, in their published form.
  it.each(
    Object.entries<(x: number) => number>({
      easeInSine: (x) => 1 - cos((x * PI) / 2),
      easeInOutSine: (x) => (1 - cos(x * PI)) / 2,
      easeOutQuad: (x) => x * (2 - x),
      easeInOutCubic: (x) => (x < 0.5 ? 4 * x ** 3 : 1 - (2 - 2 * x) ** 3 / 2),
      easeInQuart: (x) => x ** 4,
      easeOutQuint: (x) => 1 - (1 - x) ** 5,
      easeOutExpo: (x) => 1 - 2 ** (-10 * x),
      easeOutCirc: (x) => sqrt(1 - (x - 1) ** 2),
      easeOutBack: (x) => 1 + 2.70158 * (x - 1) ** 3 + 1.70158 * (x - 1) ** 2,
      easeOutElastic: (x) => 2 ** (-10 * x) * sin(((10 * x - 0.75) * 2 * PI) / 3) + 1,
      easeInOutElastic: (x) => {
        const wave = sin(((20 * x - 11.125) * 2 * PI) / 4.5) / 2;
        return x < 0.5 ? -(2 ** (20 * x - 10)) * wave : 2 ** (10 - 20 * x) * wave + 1;
      },
      easeOutBounce: (x) => {
        if (x < 2 / 2.75) return x < 1 / 2.75 ? hop(x, 0, 1) : hop(x, 1.5, 1 / 4);
        return x < 2.5 / 2.75 ? hop(x, 2.25, 1 / 16) : hop(x, 2.625, 1 / 64);
      },
    }),
  )('follows %s', async (easing, formula) => {
    const points = await trace({
      curve: [
        [0, 0],
        [1, 1],
      ],
      easing,
    });
    expect(points).toHaveLength(200);
    expectNear(column(points, 1), column(points, 0).map(formula), 1e-4);
  });

  it.each(CURVE_EASINGS)('meets its keys and keeps to the bounds that it claims, with %s', (easing) => {
    const [places, keys] = [
      [0.1, 0.2, 0.7, 0.9],
      [[1], [5], [5.1], [-2]],
    ];
    const at = (life: number) => lowerCurve(life, places, keys, easing)[0] as number;
    expectNear([0, ...places, 1].map(at), [1, 1, 5, 5.1, -2, -2], 1e-5);
    const life = new Graph().input('f32', 'argument', 0, Stage.particle);
    const node = lowerCurve(life, places, keys, easing)[0] as Node<'f32'>;
    const values = range(2001).map((i) => at(i / 2000));
    expectWithin(values, ...(node.guaranteed as [number, number]));
    expectWithin(values, ...boundsOf(node, () => UNBOUNDED));
    if (!/Back|Elastic/.test(easing)) expect(node.guaranteed).toEqual([-2, 5.1]);
  });

  it('smooths rising keys with no dip and no corner, where a key is an expression too', async () => {
    const curve = [
      [0, 0],
      [0.3, '0.05 + min(index, 0)'],
      [0.6, 1],
      [1, 1.02],
    ];
    const values = column((await trace({ curve, easing: 'smooth' })).reverse(), 1);
    const steps = values.slice(1).map((value, i) => value - values[i]);
    expectWithin(steps, 0, 1, 1e-6);
    // Straight lines would turn by 0.015 at a key. A cubic bends by at most 6 × its rise ÷ its width².
    const bend = ((6 * 0.95) / 0.3 ** 2) * 0.005 ** 2;
    expectWithin(
      steps.slice(1).map((step, i) => step - steps[i]),
      -bend,
      bend,
    );
  });
});

it('bounds a picked lifetime by the entries that can come up', async () => {
  const lifetime = { pick: [1, 3, '1 + index'], weights: [1, 1, 0] };
  const { particles } = (await readingOf(effectOf({ spawn: burst(100), lifetime }))).emitters[0];
  expect(new Set(pluck(particles, 'lifetime'))).toEqual(new Set([1, 3]));
});

const vertices = [
  [0, 0, 0],
  [1, 0, 0],
  [0, 1, 0],
];
const mesh = (keys: object) => ({ shape: { type: 'mesh', vertices, triangles: [[0, 1, 2]], ...keys } });
const ramp = {
  curve: [
    [0, 0],
    [1, 1],
  ],
};

it.each([
  [
    'a vertex that is not there',
    mesh({
      triangles: [
        [0, 1, 2],
        [0, 3, 1],
      ],
    }),
    'shape.triangles[1][1]',
    /no vertex 3.*0 to 2/,
  ],
  ['half a vertex', mesh({ triangles: [[0, 1, 1.5]] }), 'shape.triangles[0][2]', /no vertex 1.5/],
  ['a quad', mesh({ triangles: [[0, 1, 2, 0]] }), 'shape.triangles[0]', /3 numbers/],
  [
    'a vertex of two numbers',
    mesh({ vertices: [[0, 0], ...vertices.slice(1)] }),
    'shape.vertices[0]',
    /3 numbers/,
  ],
  ['a mesh with no area', mesh({ triangles: [[0, 1, 1]] }), 'shape.triangles', /no area/],
  [
    'too many triangles',
    mesh({ triangles: Array(65_537).fill([0, 1, 2]) }),
    'shape.triangles',
    /65,537.*65,536/,
  ],
  ['a path of one point', { shape: { type: 'polyline', points: [[0, 0]] } }, 'shape.points', /2 or more/],
  [
    'a path of no length',
    {
      shape: {
        type: 'polyline',
        points: [
          [1, 1],
          [1, 1, 0],
        ],
      },
    },
    'shape.points',
    /no length/,
  ],
  ['a count with random spacing', { shape: { type: 'ring', count: 3 } }, 'shape.count', /even/],
  ['a missing image', { shape: { type: 'image', image: 'nowhere.png' } }, 'shape.image', /nowhere\.png/],
  ['a misspelt easing', { size: { ...ramp, easing: 'easeOutQaud' } }, 'size.easing', /easeOutQuad/],
  ['an empty pick', { size: { pick: [] } }, 'size.pick', /1 or more/],
  ['a bad entry of a pick', { size: { pick: [1, true], weights: [1, 1] } }, 'size.pick[1]', /number/],
  ['too few weights', { size: { pick: [1, 2], weights: [1] } }, 'size', /2.*"weights".*1/],
  ['weights that are all 0', { size: { pick: [1], weights: [0] } }, 'size', /more than 0/],
  ['a range of curves at birth', { speed: { min: 0, max: ramp } }, 'speed.max', /birth/],
])('refuses %s', async (_, emitter, path, message) => {
  expect(await issueOf(effectOf(emitter))).toMatchObject({
    path: `emitters[0].${path}`,
    message: expect.stringMatching(message),
  });
});

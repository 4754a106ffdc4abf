import { describe, expect, it } from 'vitest';
import type { SpriteBatch, Vectors } from '../../src/render/batches.js';
import {
  cross,
  dot,
  expectBinomial,
  expectNear,
  length,
  mean,
  range,
  turn,
  Z,
} from '../conformance/numbers.js';
import { advance, burst, CADENCES, effectOf, particlesOf, type World } from '../conformance/stage.js';
import { issueOf } from '../compiler/support.js';
import { CPU_STAGES, interpreter, newWorld, solid, wasm } from './support.js';

const valuesOf = ({ count }: SpriteBatch, column?: ArrayLike<number>) =>
  Array.from(column ?? []).slice(0, count);
const rowsOf = ({ count }: SpriteBatch, vectors?: Vectors) =>
  vectors ? range(count).map((i) => [vectors.x[i], vectors.y[i], vectors.z[i]]) : [];

/** The last batch, as plain data. */
function drawn(world: World) {
  const batch = world.sprites().at(-1) as SpriteBatch;
  const position = rowsOf(batch, batch);
  const joins = valuesOf(batch, batch.joins);
  const starts = range(batch.count).filter((i) => !joins[i - 1]);
  return {
    type: batch.type,
    pivot: batch.pivot,
    frames: batch.frames && [...batch.frames],
    blendFrames: batch.blendFrames,
    position,
    joins,
    /** The positions of each run of joined points. */
    strips: starts.map((start, i) => position.slice(start, starts[i + 1])),
    color: range(batch.count).map((i) => [...batch.color.subarray(4 * i, 4 * i + 4)]),
    width: valuesOf(batch, batch.width),
    height: valuesOf(batch, batch.height),
    frame: valuesOf(batch, batch.frame),
    along: valuesOf(batch, batch.along),
    stretch: valuesOf(batch, batch.stretch),
    brightness: valuesOf(batch, batch.brightness),
    direction: rowsOf(batch, batch.direction),
    right: rowsOf(batch, batch.right),
    up: rowsOf(batch, batch.up),
  };
}

const GRAVITY = { type: 'gravity', value: [0, -2, 0] };
/** A floor that is never reached makes an emitter step tick by tick. */
const STEPPED = { colliders: [{ type: 'plane', point: [0, -1000, 0] }] };
const PATHS = Object.entries({ 'by formula': {}, 'by history': STEPPED });

const familyOf = (parent: object, child: object) => ({
  version: 1,
  emitters: [
    { name: 'parent', draw: { type: 'none' }, ...parent },
    { name: 'child', ...child },
  ],
});

describe.each(CPU_STAGES)('draw types on %s', (_, { play }) => {
  async function after(seconds: number, emitter: object, ...options: [object?, object?]) {
    const { world } = await play(effectOf({ spawn: burst(1), lifetime: 2, ...emitter }), ...options);
    world.update(seconds);
    return drawn(world);
  }

  describe('a flipbook', () => {
    it.each([
      [{}, 0.3, 1],
      [{}, 1.99, 7],
      [{ count: 5 }, 1.3, 3],
      [{ blend: true }, 1, 3.5],
      [{ offset: 6 }, 1.1, 2],
      [{ fps: 10 }, 1.25, 4.5],
      [{ play: 'rate' }, 0.15, 4.5],
      [{ fps: -10 }, 0.25, 5.5],
    ])('%j of 8 frames over 2 s shows, at %d s, frame %d', async (keys, age, frame) => {
      const draw = { flipbook: { columns: 4, rows: 2, ...keys } };
      expectNear(await after(age, { draw }), { frame: [frame], blendFrames: 'blend' in keys });
    });

    it('picks each frame as often at random, and keeps it', async () => {
      const emitter = { spawn: burst(2000), draw: { flipbook: { columns: 4, play: 'random' } } };
      const { frame } = await after(0.1, emitter);
      for (const i of range(4)) expectBinomial(frame.filter((picked) => picked === i).length, 2000, 1 / 4);
      expect((await after(1.7, emitter)).frame).toEqual(frame);
    });

    it('reads a grid row by row, and takes its shape from a frame', async () => {
      const draw = { texture: 'square', flipbook: { columns: 2, rows: 4, count: 3 } };
      const frames = [0, 0, 0.5, 0.25, 0.5, 0, 1, 0.25, 0, 0.25, 0.5, 0.5];
      expectNear(await after(0.1, { size: 3, draw }), { frames, width: [3], height: [1.5] });
    });
  });

  it.each([false, true])('a stretched quad has the velocity of the moment (yDown: %s)', async (yDown) => {
    const draw = { type: 'stretched', stretch: 'age / 5', pivot: [0, 0.5] };
    expectNear(await after(0.5, { velocity: [1, 4, 2], forces: [GRAVITY], draw }, {}, { yDown }), {
      type: 'stretched',
      direction: [[1, yDown ? -3 : 3, 2]],
      stretch: [0.1],
      pivot: [0, 0.5],
    });
  });

  describe('a quad', () => {
    it.each([
      [[0, 0, 1], 0, [1, 0, 0], [0, 1, 0]],
      [[0, 0, 1], 90, [0, 1, 0], [-1, 0, 0]],
      [[0, 3, 0], 0, [1, 0, 0], [0, 0, -1]],
      [[0, -1, 0], 0, [1, 0, 0], [0, 0, 1]],
      [[1, 0, 0], 0, [0, 0, -1], [0, 1, 0]],
    ])('facing %j and turned by %d° has these axes', async (normal, rotation, right, up) => {
      expectNear(await after(0.1, { rotation, draw: { type: 'quad', normal } }), {
        right: [right],
        up: [up],
      });
    });

    it('turns with its instance, and looks the same with yDown', async () => {
      const draw = { type: 'quad' };
      expectNear(await after(0.1, { draw }, { rotation: turn(Z, 90) }), {
        right: [[0, 1, 0]],
        up: [[-1, 0, 0]],
      });
      expectNear(await after(0.1, { draw, rotation: 90 }, {}, { yDown: true }), {
        right: [[0, -1, 0]],
        up: [[-1, 0, 0]],
      });
    });

    it('tumbles rigidly at its rate', async () => {
      const emitter = { spawn: burst(50), draw: { type: 'quad', tumble: 120 } };
      const [early, late] = await Promise.all(
        [0.25, 0.75].map(async (age) => {
          const { right, up } = await after(age, emitter);
          return range(50).map((i) => [right[i], up[i], cross(right[i], up[i])]);
        }),
      );
      for (const i of range(50)) {
        expectNear(late[i].map(length), [1, 1, 1]);
        // The trace of a turn by 60° is 1 + 2 cos 60°.
        expectNear(dot(early[i].flat(), late[i].flat()), 2);
      }
    });

    it('tumbles from a random angle about a random axis', async () => {
      const { right, up } = await after(0.3, { spawn: burst(3000), draw: { type: 'quad', tumble: 120 } });
      const normals = right.map((axis, i) => cross(axis, up[i]));
      // Over all angles only the part along the axis is left, and over all axes that is a third.
      expectNear(
        range(3).map((i) => mean(normals.map((normal) => normal[i]))),
        [0, 0, 1 / 3],
        0.04,
      );
    });
  });

  describe.each(PATHS)('a trail %s', (_, path) => {
    const draw = { type: 'trail', length: 0.4, segments: 4 };
    const thrown = { spawn: burst(1), lifetime: 2, velocity: [3, 1, 0], forces: [GRAVITY], draw, ...path };
    const arc = (age: number) =>
      range(5)
        .map((i) => Math.max(0, age - i / 10))
        .map((t) => [3 * t, t - t * t, 0]);
    // A chord of 0.1 s strays from the parabola by g · 0.1² / 8.
    const tolerance = path === STEPPED ? 0.0026 : 1e-4;

    it.each([0.01, 0.1, 0.237, 0.5, 1.205])(
      'lies at earlier ages, back to the birth, at %d s',
      async (age) => {
        expectNear(await after(age, thrown), { type: 'ribbon', strips: [arc(age)] }, tolerance);
      },
    );

    it.each(Object.entries(CADENCES))('is the same at %s', async (_, frames) => {
      const { world } = await play(effectOf(thrown));
      advance(world, 0.93, frames);
      expectNear(drawn(world).strips, [arc(0.93)], tolerance);
    });

    it('is right for each particle of a stream, born between ticks', async () => {
      const { world, fx } = await play(effectOf({ ...thrown, spawn: { rate: 37 }, lifetime: 0.8 }));
      advance(world, 1.508);
      const arcs = (await particlesOf(fx)).map(({ age }) => arc(age));
      expectNear(drawn(world).strips, arcs, tolerance);
    });

    it('starts at its instance, and runs down with yDown', async () => {
      const { strips } = await after(0.7, thrown, { position: [10, 20, 0] }, { yDown: true });
      expectNear(strips, [arc(0.7).map(([x, y]) => [10 + x, 20 - y, 0])], tolerance);
    });

    it('has width and colour along it', async () => {
      const colorAlong = {
        curve: [
          [0, '#ffffff'],
          [1, '#ff000000'],
        ],
      };
      const trail = await after(1, {
        ...thrown,
        size: 2,
        color: [1, 0.8, 0, 1],
        draw: { ...draw, widthAlong: '1 - along', colorAlong },
      });
      const along = [0, 0.25, 0.5, 0.75, 1];
      expectNear(trail, { along, width: along.map((t) => 2 - 2 * t) });
      expectNear(
        trail.color,
        along.map((t) => [255, 204 * (1 - t), 0, 255 * (1 - t)]),
        0.51,
      );
    });

    it('keeps its points together among children that are born out of order', async () => {
      const parent = {
        spawn: burst(30),
        position: 'vec3(0, 0, index)',
        lifetime: '0.5 - index / 100',
        maxLifetime: 1,
      };
      const { world } = await play(familyOf(parent, { ...thrown, from: { emitter: 'parent', on: 'death' } }));
      advance(world, 0.8);
      const arcs = range(30).map((i) => arc(0.3 + i / 100).map(([x, y]) => [x, y, i]));
      expectNear(drawn(world).strips, arcs, tolerance);
    });
  });

  describe('a ribbon', () => {
    const draw = { type: 'ribbon' };
    const beads = { spawn: burst(4), position: 'vec3(index, 0, 0)', draw };
    const row = (xs: number[], y = 0) => xs.map((x) => [x, y, 0]);

    it('runs from the oldest to the newest, with life along it', async () => {
      const ribbon = await after(1, {
        spawn: { bursts: [{ count: 1, every: 0.4 }] },
        velocity: [1, 0, 0],
        draw,
      });
      expectNear(ribbon, { strips: [row([1, 0.6, 0.2])], along: [0.5, 0.3, 0.1], joins: [1, 1, 0] });
    });

    it('passes over a dead particle', async () => {
      const { strips } = await after(0.5, { ...beads, spawn: burst(6), lifetime: 'index == 2 ? 0.1 : 1' });
      expectNear(strips, [row([0, 1, 3, 4, 5])]);
    });

    it('never joins two instances, though their indices run on', async () => {
      const lifetime = '(1.5 - index) * first > 0 ? 1 : 0.1';
      const { world, effect } = await play(
        effectOf({ ...beads, lifetime }, { params: { first: { default: 1 } } }),
      );
      world.spawn(effect, { position: [0, 5, 0], params: { first: -1 } });
      world.update(0.5);
      expectNear(drawn(world).strips, [row([0, 1]), row([2, 3], 5)]);
    });

    it('is one strip behind each parent, in order of birth', async () => {
      const parent = { spawn: burst(20), position: 'vec3(0, index, 0)', velocity: [10, 0, 0] };
      const spawn = { bursts: [{ count: 1, every: 0.1 }], duration: 0.35 };
      const { world } = await play(
        familyOf(parent, { from: { emitter: 'parent', on: 'follow' }, spawn, draw }),
      );
      advance(world, 0.5);
      expectNear(
        drawn(world).strips,
        range(20).map((y) => row([0, 1, 2, 3], y)),
      );
    });
  });

  it('a colour over 1 is split into bytes and a brightness', async () => {
    const { color, brightness } = await after(1, {
      spawn: burst(2),
      color: 'vec4(0.2 + 4.8 * index, 0.2 + 0.8 * index, 0, 0.4)',
    });
    expectNear(
      { color, brightness },
      {
        color: [
          [51, 51, 0, 102],
          [255, 51, 0, 102],
        ],
        brightness: [1, 5],
      },
    );
  });
});

it.each([
  { flipbook: { columns: 3, fps: 'random(5, 50)', offset: 'random(0, 3)', blend: true } },
  { type: 'stretched', stretch: { min: 0, max: 1 } },
  { type: 'quad', normal: 'velocity', tumble: { min: -400, max: 400 } },
  { type: 'ribbon', widthAlong: 'sin(3 * along)' },
  { type: 'trail', colorAlong: 'vec4(3 * along, 1, 1, 1)' },
])('WASM equals the interpreter for %j', async (draw) => {
  for (const [, path] of PATHS) {
    const emitter = {
      spawn: { rate: 90 },
      shape: { type: 'sphere' },
      speed: 2,
      lifetime: { min: 0.2, max: 1 },
      forces: [GRAVITY],
      draw,
      ...path,
    };
    const [fast, slow] = await Promise.all(
      [wasm, interpreter].map(async ({ play }) => {
        const { world } = await play(effectOf(emitter), { seed: 7 });
        advance(world, 1.21);
        return drawn(world);
      }),
    );
    expect(fast.position.length).toBeGreaterThan(30);
    expect(fast).toEqual(slow);
  }
});

describe('an atlas', () => {
  const fileOf = (...frames: number[][]) =>
    effectOf({ spawn: burst(1), draw: { texture: 'atlas', flipbook: { frames } } });
  const atlasOf = (width: number, height: number) => ({
    textures: { atlas: solid([255, 255, 255, 255], width, height) },
  });

  it('has its frames in pixels', async () => {
    const world = newWorld();
    world.spawn(await world.load(fileOf([0, 0, 2, 4], [4, 1, 4, 2]), atlasOf(8, 4)));
    world.update(0.1);
    expectNear(drawn(world), { frames: [0, 0, 0.25, 1, 0.5, 0.25, 1, 0.75], height: [2] });
  });

  it('that is missing is the only mistake', async () => {
    expect((await issueOf(fileOf([4, 4, 4, 4]))).message).not.toContain('frame');
  });

  it.each([8, 1])('of side %d refuses a frame that leaves it', async (side) => {
    const { message } = await issueOf(fileOf([0, 0, 1, 1], [6, 0, 4, 1]), atlasOf(side, side));
    expect(message).toContain(`within the texture of ${side}×${side}`);
  });
});

it.each([
  [{ stretch: 1 }, '"stretch" is for the draw type "stretched", not "billboard"'],
  [{ type: 'ribbon', length: 1 }, '"length" is for the draw type "trail"'],
  [{ type: 'trail', pivot: [0, 0] }, '"pivot" is for the draw type'],
  [{ type: 'trail', sort: 'depth' }, 'cannot be sorted'],
  [{ type: 'trail', segments: 33 }, '32'],
  [{ type: 'quad', sizeUnit: 'pixels' }, 'world units'],
  [{ type: 'stretched', stretch: 'along' }, 'along'],
  [{ flipbook: { columns: 2, count: 3 } }, 'only 2 frames'],
  [{ flipbook: { rows: 2, frames: [[0, 0, 1, 1]] } }, 'not both'],
  [{ flipbook: { play: 'life', fps: 3 } }, '"fps" is for "play": "rate"'],
])('the mistake %j is refused', async (draw, message) => {
  expect((await issueOf(effectOf({ draw }))).message).toContain(message);
});

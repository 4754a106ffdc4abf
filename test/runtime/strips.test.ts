import { describe, expect, it } from 'vitest';
import { expectNear, range, turn, Z } from '../conformance/numbers.js';
import { advance, burst, effectOf, type World } from '../conformance/stage.js';
import { issueOf } from '../compiler/support.js';
import { wasm } from './support.js';

const { play } = wasm;

/** The positions of each run of joined points in the last batch. */
function stripsOf(world: World) {
  const { count, joins, x, y, z } = world.sprites().at(-1)!;
  const starts = range(count).filter((i) => !joins?.[i - 1]);
  const points = range(count).map((i) => [x[i], y[i], z[i]]);
  return starts.map((start, i) => points.slice(start, starts[i + 1]));
}
const endsOf = (world: World) => stripsOf(world).map((strip) => [strip[0][0], strip.at(-1)![0]]);
const columnOf = (world: World, name: string) => {
  const { count, attributes } = world.sprites().at(-1)!;
  return [...attributes![name].subarray(0, count)];
};

describe('a ribbon', () => {
  const draw = { type: 'ribbon' };
  const stream = { spawn: { rate: 20 }, lifetime: 5, draw };
  type Instance = Awaited<ReturnType<typeof play>>['fx'];
  async function around(file: object, act: (fx: Instance) => void) {
    const { world, fx } = await play(file);
    advance(world, 0.52);
    act(fx);
    advance(world, 0.4);
    return endsOf(world).map(String);
  }

  it.each<[string, (fx: Instance) => void, string[]]>([
    [
      'a stop, a teleport and a start',
      (fx) => (fx.stop(), fx.teleport([16, 0]), fx.start()),
      ['0,0', '16,16'],
    ],
    ['a teleport', (fx) => fx.teleport([16, 0]), ['0,0', '16,16']],
    ['a stop and a start', (fx) => (fx.stop(), fx.start()), ['0,0', '0,0']],
    [
      'births elsewhere',
      (fx) => [8, 16].forEach((x) => fx.emit(2, { position: [x, 0] })),
      ['0,0', '8,8', '16,16', '0,0'],
    ],
    [
      'single births elsewhere',
      (fx) => [8, 16].forEach((x) => fx.emit(1, { position: [x, 0] })),
      ['0,0', '8,16', '0,0'],
    ],
    ['a move', (fx) => fx.moveTo([16, 0]), ['0,16']],
    ['a teleport to where it is', (fx) => fx.teleport([0, 0]), ['0,0']],
    ['births on the spot', (fx) => fx.emit(2), ['0,0']],
  ])('has these strips after %s', async (_, act, ends) => {
    expect(await around(effectOf(stream), act)).toEqual(ends);
  });

  it('in local space goes along with a teleport', async () => {
    expect(await around(effectOf({ ...stream, space: 'local' }), (fx) => fx.teleport([16, 0]))).toEqual([
      '16,16',
    ]);
  });

  it.each([
    ['local', 'world', ['0,0', '16,16']],
    ['world', 'local', ['16,16', '0,0']],
    ['world', 'world', ['0,0']],
  ])('of a %s parent, in %s space, has nothing across a teleport', async (ofParent, space, ends) => {
    const emitters = [
      { name: 'parent', spawn: burst(1), lifetime: 5, space: ofParent, draw: { type: 'none' } },
      { ...stream, space, from: { emitter: 'parent', on: 'follow' } },
    ];
    expect(await around({ version: 1, emitters }, (fx) => fx.teleport([16, 0]))).toEqual(ends);
  });

  it('joins the living when their lifetimes differ', async () => {
    const { world, fx } = await play(
      effectOf({ ...stream, spawn: { rate: 60 }, lifetime: { min: 0.3, max: 1 } }),
    );
    advance(world, 2);
    expect(stripsOf(world).map(({ length }) => length)).toEqual([fx.count]);
  });

  it('has the distance of each point from its head, for a texture that repeats', async () => {
    const position = 'vec3(3 * index, 4 * mod(index, 2), 0)';
    const { world } = await play(effectOf({ spawn: burst(3), position, draw: { ...draw, tileLength: 2 } }), {
      scale: 2,
    });
    world.update(0.1);
    expectNear(columnOf(world, 'distance'), [20, 10, 0]);
    expectNear(columnOf(world, 'tiling'), [0.25, 0.25, 0.25]);
  });
});

describe('a beam', () => {
  async function beamsAt(seconds: number, keys: object, ...options: [object?, object?]) {
    const draw = { type: 'beam', to: [4, 0, 0], ...keys };
    const { world } = await play(effectOf({ spawn: burst(2), lifetime: 2, draw }), ...options);
    world.update(seconds);
    return stripsOf(world);
  }

  it('ends at `to` as it is now, in the frame of the effect', async () => {
    const options = { position: [1, 1, 0], rotation: turn(Z, 90), scale: 2 };
    const [beam] = await beamsAt(0.5, { to: 'vec3(4 * age, 0, 1)' }, options);
    expectNear(beam, [
      [1, 1, 0],
      [1, 5, 2],
    ]);
  });

  it.each([false, true])('sags in a parabola (yDown: %s)', async (yDown) => {
    const [beam] = await beamsAt(0.5, { sag: 2, segments: 4 }, {}, { yDown });
    expectNear(
      beam,
      [0, 1.5, 2, 1.5, 0].map((drop, x) => [x, yDown ? drop : -drop, 0]),
    );
  });

  it('jitters sideways between fixed ends, anew at its rate, and differently for each particle and seed', async () => {
    const bolts = (seconds: number, seed = 1) => beamsAt(seconds, { jitter: 0.5, jitterRate: 4 }, { seed });
    const [first, second] = await bolts(0.3);
    expect([first[0], first[24]]).toEqual([
      [0, 0, 0],
      [4, 0, 0],
    ]);
    expectNear(
      first.map(([x]) => x),
      range(25).map((i) => i / 6),
    );
    const farthest = Math.max(...first.flatMap(([, y, z]) => [y, z].map(Math.abs)));
    expect(farthest).toBeGreaterThan(0.1);
    expect(farthest).toBeLessThanOrEqual(0.5);
    expect((await bolts(0.45))[0]).toEqual(first);
    for (const other of [second, (await bolts(0.55))[0], (await bolts(0.3, 2))[0]])
      expect(other).not.toEqual(first);
  });

  it('is held by a fitted view, among many', async () => {
    const { effect } = await play(
      effectOf({ spawn: { rate: 2000 }, size: 0.1, draw: { type: 'beam', to: [10, 0, 0] } }),
    );
    const { center, height } = effect.view;
    expect([center[0] - height / 2 < 0, center[0] + height / 2 > 10]).toEqual([true, true]);
  });
});

describe('a stretched quad at rest', () => {
  const drag = { type: 'drag', value: 10 };
  const floor = (keys: object) => [{ type: 'plane', point: [0, -1, 0], bounce: 0, ...keys }];
  it.each([
    ['under drag', { forces: [drag] }, [1, 0]],
    ['under drag, stepped', { forces: [drag], colliders: floor({}) }, [1, 0]],
    ['stuck in a floor', { velocity: [3, -4, 0], colliders: floor({ friction: 1 }) }, [0.6, -0.8]],
    [
      'after sliding',
      {
        forces: [
          { type: 'drag', value: 3 },
          { type: 'gravity', value: [0, -30, 0] },
        ],
        colliders: floor({}),
      },
      [1, 0],
    ],
  ])('points the way that it last moved, %s', async (_, keys, way) => {
    const { world } = await play(
      effectOf({ spawn: burst(1), lifetime: 30, velocity: [5, 0, 0], draw: { type: 'stretched' }, ...keys }),
    );
    for (const seconds of [1.5, 4, 15]) {
      world.update(seconds);
      const { x, y } = world.sprites()[0].direction!;
      const speed = Math.hypot(x[0], y[0]);
      expect(speed).toBeGreaterThan(1e-5);
      expectNear([x[0] / speed, y[0] / speed], way, 0.01);
    }
  });
});

it.each([
  [{ to: [1, 0, 0] }, '"to" is for the draw type "beam"'],
  [{ type: 'beam', sort: 'depth' }, 'cannot be sorted'],
  [{ type: 'beam', tileLength: 0 }, 'a length of 0'],
  [{ type: 'ribbon', plane: [0, 0, 0] }, 'cannot be zero'],
  [{ type: 'ribbon', plane: [0, 0, 1], across: [0, 1, 0] }, 'not both'],
  [{ type: 'ribbon', across: [0, 1, 0], sizeUnit: 'pixels' }, 'world units'],
])('the mistake %j is refused', async (draw, message) => {
  expect((await issueOf(effectOf({ draw }))).message).toContain(message);
});

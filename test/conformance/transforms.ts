import { expect, it } from 'vitest';
import { expectNear, plus, rotate, times, turn, type Vec3 } from './numbers.js';
import { advance, burst, effectOf, onlyParticleOf, type Stage } from './stage.js';

interface Transform {
  position: number[];
  rotation: number[];
  scale: number[];
}

const AXES: Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const TURNED: Transform = { position: [1, -2, 3], rotation: [20, -50, 110], scale: [2, -1, 0.5] };
const OTHER: Transform = { position: [0, 4, 1], rotation: [90, 0, 30], scale: [3, 3, 3] };

/** The scale, then the turns about z, y and x. */
const vectorBy = ({ rotation, scale }: Transform, vector: number[]) =>
  [2, 1, 0].reduce(
    (turned, axis) => rotate(turned, AXES[axis], rotation[axis]),
    vector.map((x, axis) => x * scale[axis]),
  );
const pointBy = (transform: Transform, point: number[]) =>
  plus(transform.position, vectorBy(transform, point));

const gravity = { type: 'gravity', value: [0, -4, 0] };
const flight = { spawn: burst(1), lifetime: 5, position: [1, 0, 2], velocity: [3, 2, 1] };

export function transforms({ load, play }: Stage) {
  it("acts on an emitter as an instance's matrix does", async () => {
    const emitters = ['world', 'local'].flatMap((space) => [
      { ...flight, space, forces: [gravity] },
      {
        ...flight,
        space,
        velocity: 'goal - position',
        forces: [gravity, { type: 'attractor', value: 3, center: 'goal' }],
        colliders: [{ type: 'plane', point: [0, -20, 0], space: 'world' }],
      },
    ]);
    const params = { goal: { default: [5, 1, 2], space: 'world' } };
    const inside = await play(
      { version: 1, params, emitters: emitters.map((emitter) => ({ ...emitter, transform: TURNED })) },
      { position: [7, 0, 0], rotation: turn([0, 1, 0], 90), scale: 2 },
    );
    const outside = await play({ version: 1, params, emitters });
    const outer = (vector: number[]) => times(rotate(vector, [0, 1, 0], 90), 2);
    const origin = plus([7, 0, 0], outer(TURNED.position));
    outside.fx.setMatrix([...AXES.flatMap((axis) => [...outer(vectorBy(TURNED, axis)), 0]), ...origin, 1]);
    outside.fx.teleport(origin);
    for (const { world } of [inside, outside]) advance(world, 0.5);
    const { emitters: expected } = await outside.fx.read();
    expect(expected.map(({ particles }) => particles.length)).toEqual([1, 1, 1, 1]);
    expectNear(
      (await inside.fx.read()).emitters,
      expected.map(({ particles }) => ({ particles })),
      0.002,
    );
  });

  it.each([
    ['world', 'local', 0],
    ['local', 'world', 0.1],
  ])('starts the child of a %s parent at its event, in a %s frame of its own', async (space, own, delay) => {
    const child = { space: own, lifetime: 5, spawn: { ...burst(1), delay }, velocity: [0, 1, 0] };
    const from = { emitter: 'parent', on: 'death', inheritVelocity: 0.5 };
    const { world, fx } = await play({
      version: 1,
      emitters: [
        { ...flight, name: 'parent', space, lifetime: 0.25, transform: TURNED },
        { ...child, from, transform: OTHER },
        { ...child, from },
      ],
    });
    advance(world, 0.75 + delay);
    const event = pointBy(TURNED, plus(flight.position, times(flight.velocity, 0.25)));
    const [, turned, plain] = (await fx.read()).emitters.map(({ particles }) => particles);
    const flown = (thrown: number[], size: number) => {
      const velocity = plus(thrown, times(vectorBy(TURNED, flight.velocity), 0.5));
      return [{ position: plus(event, times(velocity, 0.5)), velocity, size }];
    };
    expectNear([turned, plain], [flown(vectorBy(OTHER, [0, 1, 0]), 3), flown([0, 1, 0], 1)]);
  });

  it.each(['world', 'local'])(
    "leaves what `emit` gives a %s emitter in the effect's frame",
    async (space) => {
      const { world, effect } = await load(effectOf({ ...flight, spawn: {}, space, transform: TURNED }));
      const fx = world.spawn(effect);
      fx.emit(1, { position: [10, 0, 0], rotation: turn([0, 0, 1], 90), velocity: [0, 0, 5] });
      advance(world, 0.5);
      const velocity = plus(rotate(vectorBy(TURNED, flight.velocity), [0, 0, 1], 90), [0, 0, 5]);
      const start = plus([10, 0, 0], rotate(pointBy(TURNED, flight.position), [0, 0, 1], 90));
      expectNear(await onlyParticleOf(fx), { position: plus(start, times(velocity, 0.5)), velocity });
    },
  );

  it("counts `perDistance` in an emitter's own units", async () => {
    const trail = { lifetime: 5, spawn: { perDistance: 6 } };
    const { world, fx } = await play({
      version: 1,
      emitters: [
        { ...trail, transform: OTHER },
        { name: 'parent', spawn: burst(1), lifetime: 5, velocity: [4.75, 0, 0], transform: { scale: 2 } },
        { ...trail, from: { emitter: 'parent', on: 'follow' }, transform: OTHER },
      ],
    });
    fx.moveTo([4.75, 0, 0]);
    world.update(0.5);
    // Each has gone 4.75 of the effect's units, with a birth at the start and then one in each half unit.
    expect((await fx.read()).emitters.map(({ born }) => born)).toEqual([10, 1, 10]);
  });

  it('moves only the start point and the direction of a shape', async () => {
    const shape = { type: 'line', from: [1, 2, 3], to: [1, 2, 3], transform: TURNED };
    const forces = [{ type: 'acceleration', value: [2, 0, 0] }];
    const { world, fx } = await play(effectOf({ spawn: burst(1), lifetime: 5, shape, speed: 3, forces }));
    advance(world, 1);
    const position = plus(pointBy(TURNED, [1, 2, 3]), plus(vectorBy(TURNED, [0, 3, 0]), [1, 0, 0]));
    expectNear(await onlyParticleOf(fx), { position, size: 1 });
  });
}

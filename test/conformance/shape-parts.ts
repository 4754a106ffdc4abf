import { expect, it } from 'vitest';
import { sampleShapes } from './gallery.js';
import {
  column,
  dot,
  expectBinomial,
  expectNear,
  expectUniform,
  length,
  normalize,
  plus,
  times,
} from './numbers.js';
import { burst, type Stage } from './stage.js';

const COUNT = 2000;
const toDegrees = 180 / Math.PI;
const turnOf = (x: number, y: number) => (Math.atan2(y, x) * toDegrees + 360) % 360;
const fromAxis = ([x, , z]: number[]) => Math.hypot(x, z);
const aboutY = ([x, , z]: number[]) => turnOf(x, z);
const isAt = (point: number[]) => (other: number[]) =>
  other.every((x, axis) => Math.abs(x - point[axis]) < 1e-3);

export function shapeParts(stage: Stage) {
  const sample = async (shape: object, count = COUNT) =>
    (await sampleShapes(stage, { shape }, burst(count))).shape;

  it('fills an arc of a hollow ball by volume', async () => {
    const { points } = await sample({ type: 'sphere', radius: 2, innerRadius: 1, arc: 200 });
    expectUniform(
      points.map((point) => length(point) ** 3),
      1,
      8,
    );
    expectUniform(points.map(aboutY), 0, 200);
  });

  it('fills an arc of a hollow cylinder, heading away from its axis', async () => {
    const { points, directions } = await sample({
      type: 'cylinder',
      radius: 3,
      innerRadius: 2,
      height: 4,
      arc: 90,
    });
    expectUniform(
      points.map((point) => fromAxis(point) ** 2),
      4,
      9,
    );
    expectUniform(points.map(aboutY), 0, 90);
    expectUniform(column(points, 1), -2, 2);
    expectNear(
      directions,
      points.map(([x, , z]) => normalize([x, 0, z])),
    );
  });

  it('fans out from the apex of a cone, from anywhere along its length', async () => {
    const shape = { type: 'cone', radius: 2, innerRadius: 1, angle: 45, direction: 'fan', length: 5 };
    const { points, directions } = await sample(shape);
    expectNear(
      directions,
      points.map((point) => normalize(plus(point, [0, 2, 0]))),
    );
    const ways = points.map(([, y], i) => y / directions[i][1]);
    expectUniform(ways, 0, 5);
    expectUniform(
      points.map((point, i) => fromAxis(plus(point, times(directions[i], -ways[i]))) ** 2),
      1,
      4,
    );
  });

  it('leans by the share of the radius', async () => {
    const { points, directions } = await sample({
      type: 'cone',
      radius: 2,
      angle: 120,
      direction: 'fanByAngle',
    });
    expectNear(
      column(directions, 1),
      points.map((point) => Math.cos((60 * fromAxis(point)) / toDegrees)),
    );
  });

  it('sweeps along an arc', async () => {
    const { points } = await sample({ type: 'disc', fill: 'surface', arc: 180, sweep: 'index / 2' }, 4);
    expectNear(points, [
      [1, 0, 0],
      [0, 1, 0],
      [-1, 0, 0],
      [-1, 0, 0],
    ]);
  });

  it("shares births among a box's edges by their length", async () => {
    const size = [1, 2, 5];
    const { points } = await sample({ type: 'box', size, fill: 'edges' });
    const free = points.map((point) =>
      [0, 1, 2].filter((i) => Math.abs(Math.abs(point[i]) - size[i] / 2) > 1e-5),
    );
    expect(free.filter((axes) => axes.length > 1)).toEqual([]);
    size.forEach((side, axis) => {
      const own = points.filter((_, i) => free[i][0] === axis);
      expectBinomial(own.length, COUNT, side / 8);
      expectUniform(column(own, axis), -side / 2, side / 2);
      const isFirst = (point: number[]) => point[(axis + 1) % 3] < 0 && point[(axis + 2) % 3] > 0;
      expectBinomial(own.filter(isFirst).length, own.length, 1 / 4);
    });
  });

  it('starts at each of a list of points, with its normal and its colour', async () => {
    const shape = {
      type: 'points',
      points: [
        [1, 2],
        [3, 4, 5],
      ],
      normals: [
        [0, 0, 2],
        [3, 4],
      ],
      colors: [
        [1, 0, 0],
        [0, 1, 0, 0.5],
      ],
      spacing: 'even',
    };
    const { world, fx } = await stage.play({ version: 1, emitters: [{ spawn: burst(2), shape, speed: 1 }] });
    world.update(0);
    expectNear((await fx.read()).emitters[0].particles, [
      { position: [1, 2, 0], velocity: [0, 0, 1], color: [1, 0, 0, 1] },
      { position: [3, 4, 5], velocity: [0.6, 0.8, 0], color: [0, 1, 0, 0.5] },
    ]);
  });

  it("starts on a mesh's edges, or at its vertices", async () => {
    const vertices = [
      [0, 0, 0],
      [1, 0, 0],
      [0, 1, 0],
    ];
    const { points } = await sample({ type: 'mesh', vertices, triangles: [[0, 1, 2]], fill: 'edges' });
    for (const isOn of [([x]) => x < 1e-6, ([, y]) => y < 1e-6, ([x, y]) => x + y > 1 - 1e-6]) {
      const own = points.filter(isOn);
      expectBinomial(own.length, COUNT, 1 / 3);
      expectUniform(
        own.map(([x, y]) => (isOn([0, 0.5]) ? y : x)),
        0,
        1,
      );
    }
    const corners = (await sample({ type: 'mesh', mesh: 'cube', fill: 'vertices' })).points;
    expect(corners.map((corner) => corner.map(Math.abs)).every(isAt([0.5, 0.5, 0.5]))).toBe(true);
    expect(new Set(corners.map((corner) => `${corner.map(Math.sign)}`)).size).toBe(8);
  });

  it('spreads evenly over a cap about any direction', async () => {
    const { points, directions } = await sample({ type: 'box', outward: 1, spread: 60 });
    expectNear(
      directions.map(length),
      directions.map(() => 1),
    );
    expectUniform(
      directions.map((direction, i) => dot(direction, normalize(points[i]))),
      0.5,
      1,
    );
  });

  it('mixes in a random direction', async () => {
    // Half way between +y and a direction at an angle a from it lies a ÷ 2, and cos a is uniform.
    const { directions } = await sample({ type: 'point', randomDirection: 0.5 });
    expectUniform(
      directions.map(([, y]) => 2 * y * y - 1),
      -1,
      1,
    );
    expectUniform(directions.map(aboutY), 0, 360);
  });
}

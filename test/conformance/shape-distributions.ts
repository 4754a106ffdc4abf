import { expect, it } from 'vitest';
import { sampleShapes } from './gallery.js';
import { column, expectBinomial, expectNear, expectUncorrelated, expectUniform } from './numbers.js';
import { expectWithin, length, minus, normalize, range, times } from './numbers.js';
import { burst, type Stage } from './stage.js';

const COUNT = 4000;
const degrees = ([x, y]: number[]) => (Math.atan2(y, x) * 180) / Math.PI;

export function shapeDistributions(stage: Stage) {
  const sample = async (shape: object) => (await sampleShapes(stage, { shape }, burst(COUNT))).shape;

  it('fills an arc of a thick ring by area, heading outwards', async () => {
    const shape = { type: 'ring', radius: 2, thickness: 2, startAngle: -30, endAngle: 120 };
    const { points, directions } = await sample(shape);
    const squares = points.map((point) => length(point) ** 2);
    expectUniform(squares, 1, 9);
    expectUniform(points.map(degrees), -30, 120);
    expectUncorrelated(squares, points.map(degrees));
    expectNear(directions, points.map(normalize));
  });

  it.each([270, 360, '-300', '200 + 50 * index'])(
    'holds a cone of %s degrees to every direction',
    async (angle) => {
      expectUniform(column((await sample({ type: 'cone', angle })).directions, 1), -1, 1);
    },
  );

  it('holds the tube of a torus to the width that closes its hole', async () => {
    const { points } = await sample({ type: 'torus', thickness: '5 + index' });
    expectWithin(
      points.map(([x, y, z]) => Math.hypot(Math.hypot(x, y) - 1, z)),
      0,
      1.0001,
    );
  });

  it('fills the upper half of a ball', async () => {
    const { points, directions } = await sample({ type: 'hemisphere', radius: 2 });
    expectUniform(
      points.map((point) => length(point) ** 3),
      0,
      8,
    );
    expectUniform(column(directions, 1), 0, 1);
    expectUniform(column(directions, 0), -1, 1);
    expectNear(directions, points.map(normalize));
  });

  it("covers a box's faces by area, heading straight out", async () => {
    const size = [1, 2, 4];
    const { points, directions } = await sample({ type: 'box', size, fill: 'surface' });
    for (const [axis, area] of [8, 4, 2].entries()) {
      for (const sign of [1, -1]) {
        const face = points.filter((_, i) => directions[i][axis] === sign);
        const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
        expectBinomial(face.length, COUNT, area / 28);
        expectWithin(column(face, axis), (sign * size[axis]) / 2, (sign * size[axis]) / 2);
        expectUniform(column(face, u), -size[u] / 2, size[u] / 2);
        expectUniform(column(face, v), -size[v] / 2, size[v] / 2);
        expectUncorrelated(column(face, u), column(face, v));
      }
    }
  });

  it('fills a torus by volume, so that more lies outside its core than inside', async () => {
    const { points, directions } = await sample({ type: 'torus', radius: 2, thickness: 4 });
    const offsets = points.map(([x, y, z]) => minus([x, y, z], times(normalize([x, y, 0]), 2)));
    expectUniform(
      offsets.map((offset) => length(offset) ** 2),
      0,
      4,
    );
    expectUniform(points.map(degrees), -180, 180);
    // Pappus: the volume up to an angle θ round a tube of radius ρ grows as Rθ + ρ sin θ.
    const volumes = points.map(([x, y, z], i) => {
      const angle = Math.atan2(z, Math.hypot(x, y) - 2);
      return 2 * angle + length(offsets[i]) * Math.sin(angle);
    });
    expectUniform(volumes, -2 * Math.PI, 2 * Math.PI);
    expectNear(
      directions.map((direction, i) => times(direction, length(offsets[i]))),
      offsets,
      0.01,
    );
  });

  it('covers a mesh by area, heading along its normals', async () => {
    const { points, directions } = await sample({
      type: 'mesh',
      vertices: [
        [0, 0, 0],
        [2, 0, 0],
        [0, 1, 0],
        [0, 0, 6],
      ],
      triangles: [
        [0, 1, 2],
        [1, 1, 3],
        [0, 3, 2],
      ],
    });
    const front = points.filter((_, i) => directions[i][2] > 0.999);
    const side = points.filter((_, i) => directions[i][0] < -0.999);
    expect(front.length + side.length).toBe(COUNT);
    expectBinomial(front.length, COUNT, 1 / 4);
    expectWithin([...column(front, 2), ...column(side, 0)], 0, 0);
    for (const weights of [front.map(([x, y]) => [x / 2, y]), side.map(([, y, z]) => [z / 6, y])]) {
      // The part of a triangle where a corner weighs w or more is a copy of it, scaled by 1 - w.
      for (const weightOf of [([u]) => u, ([, v]) => v, ([u, v]) => 1 - u - v] as ((w: number[]) => number)[])
        expectUniform(
          weights.map((pair) => (1 - weightOf(pair)) ** 2),
          0,
          1,
        );
    }
  });

  it('follows a polyline by length, heading to its left', async () => {
    const { points, directions } = await sample({
      type: 'polyline',
      points: [
        [0, 0],
        [1, 0],
        [1, 0],
        [1, 3],
        [1, 3, 2],
      ],
    });
    const along = points.map(([x, y, z]) => x + y + z);
    expectUniform(along, 0, 6);
    expectNear(
      points,
      along.map((s) => [Math.min(s, 1), Math.min(Math.max(s - 1, 0), 3), Math.max(s - 4, 0)]),
    );
    const clear = range(COUNT).filter((i) => Math.abs(along[i] - Math.round(along[i])) > 0.001);
    expectNear(
      clear.map((i) => directions[i]),
      clear.map((i) => (along[i] > 1 && along[i] < 4 ? [-1, 0, 0] : [0, 1, 0])),
    );
  });

  it("starts on an image's opaque pixels, with their colour", async () => {
    const data = Uint8Array.of(255, 0, 0, 255, 9, 9, 9, 127, 0, 0, 0, 0, 17, 34, 255, 128);
    const file = {
      version: 1,
      emitters: [{ shape: { type: 'image', image: 'logo', size: [4, 2] }, color: [1, 0.5, 1, 1] }],
    };
    const { world } = await stage.load({ version: 1, emitters: [] });
    const fx = world.spawn(await world.load(file, { textures: { logo: { width: 2, height: 2, data } } }));
    fx.emit(COUNT);
    const { particles } = (await fx.read()).emitters[0];
    for (const { color, left, bottom } of [
      { color: [1, 0, 0, 1], left: -2, bottom: 0 },
      { color: [17 / 255, 17 / 255, 1, 128 / 255], left: 0, bottom: -1 },
    ]) {
      const own = particles.filter((particle) => particle.color[0] > 0.5 === color[0] > 0.5);
      const [xs, ys] = [0, 1].map((axis) => own.map(({ position }) => position[axis]));
      expectBinomial(own.length, COUNT, 0.5);
      expectUniform(xs, left, left + 2);
      expectUniform(ys, bottom, bottom + 1);
      expectNear(
        own,
        own.map(() => ({ color })),
      );
    }
  });

  it('divides a ring among each burst, and goes round by its count outside one', async () => {
    const { ring } = await sampleShapes(
      stage,
      { ring: { type: 'ring', spacing: 'even', count: 3 } },
      {
        bursts: [
          { time: 0.1, count: 5 },
          { time: 0.2, count: 4 },
        ],
        rate: 1,
      },
      7.5,
    );
    const turns = [
      0,
      ...range(5).map((i) => i / 5),
      ...range(4).map((i) => i / 4),
      ...range(7, 10).map((i) => i / 3),
    ];
    expectNear(
      ring.points,
      turns.map((turn) => [Math.cos(2 * Math.PI * turn), Math.sin(2 * Math.PI * turn), 0]),
    );
  });

  it('spreads even births over a rectangle with none close to another', async () => {
    const { square } = await sampleShapes(
      stage,
      { square: { type: 'rectangle', spacing: 'even' } },
      { rate: 200 },
      0.999,
    );
    const { points } = square;
    expectWithin(points.flat(), -0.5, 0.5);
    expect(points).toHaveLength(200);
    // A square grid would leave 1/√n between them, and chance about 1/n.
    const gaps = points.flatMap((a, i) => points.slice(0, i).map((b) => length(minus(a, b))));
    expect(Math.min(...gaps)).toBeGreaterThan(0.5 / Math.sqrt(200));
  });
}

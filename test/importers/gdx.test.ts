import { describe, expect, test } from 'vitest';
import {
  convert,
  file,
  low,
  on,
  options,
  play,
  ramp,
  scaled,
  steady,
  tint,
  type Sections,
} from './gdx-files.js';

const near = (got: readonly number[], wanted: number[], within = 0.01): void =>
  wanted.forEach((value, i) =>
    expect(Math.abs(got[i] - value), `${String(got)} is not ${String(wanted)}`).toBeLessThan(within),
  );
const reach = (values: number[]): number[] => [Math.min(...values), Math.max(...values)];
const particles = async (sections: Sections, time: number) => (await play(file(sections))).at(time);
const first = async (sections: Sections, time: number) => (await particles(sections, time))[0];
const lost = async (sections: Sections) => (await convert(file(sections))).losses.map(({ key }) => key);
const MANY = { Emission: steady(1000) };
const RADIANS = Math.PI / 180;

describe('births', () => {
  const count = (min: number, max: number) => [`min: ${min}`, `max: ${max}`];
  const continuous = options({ continuous: true });
  test.each<[string, Sections, number, number]>([
    ['one at the start, whatever the rate', {}, 1.5, 1],
    ['a whole number a second', { Emission: steady(10.9) }, 0.95, 10],
    ['none after the duration', { Emission: steady(10) }, 1.9, 10],
    ['after the delay', { Emission: steady(10), Delay: on(low(500)) }, 0.75, 3],
    ['for a whole frame at least', { Emission: steady(2990), Duration: low(10) }, 0.5, 50],
    ['by a timeline over the duration', { Emission: ramp(0, 101) }, 1.5, 51],
    ['by a relative timeline', { Emission: ramp(20, 101, true) }, 1.5, 71],
    ['by the timeline again in each cycle', { Emission: ramp(0, 100), Options: continuous }, 1.5, 63],
    [
      'not in the delay of a later cycle',
      { Emission: steady(11), Delay: on(low(500)), Life: steady(9000), Options: continuous },
      2.5,
      17,
    ],
    [
      'without end if the duration is 0',
      { Emission: steady(10), Duration: low(0), Options: continuous },
      1.55,
      16,
    ],
    ['up to the most', { ...MANY, Count: count(0, 7) }, 0.5, 7],
    ['up to the least at once', { Emission: steady(10), Count: count(30, 99) }, 0.05, 30],
    ['up to the least again', { Emission: steady(10), Life: steady(300), Count: count(30, 99) }, 0.75, 30],
    ['into each free place if the least is the most', { Life: steady(310), Count: count(9, 9) }, 0.8, 9],
  ])('%s', async (_, sections, time, wanted) => {
    expect(await particles(sections, time)).toHaveLength(wanted);
  });

  test('the timeline of life runs over the duration', async () => {
    const born = await particles({ Emission: steady(4), Life: ramp(1000, 3000), Delay: on(low(100)) }, 0.9);
    near(
      born.map(({ lifetime }) => lifetime),
      [1, 1.5, 2, 2.5],
    );
  });

  test('a life offset starts a particle part of the way', async () => {
    const moving = { Velocity: on(ramp(0, 100)), 'X Scale': ramp(0, 40), 'Life Offset': on(steady(500)) };
    const { lifetime, size, position } = await first(moving, 0.5);
    // One step of 0.5 s at the speed of a quarter of the life, then 0.5 s from 25 to 50.
    near([lifetime, size as number], [1.5, 20]);
    near(position, [12.5 + 18.75, 0], 0.1);
  });
});

// What is expected here follows from `restart` and `update` in libGDX's ParticleEmitter.java.
describe('cycles', () => {
  const Options = options({ continuous: true });
  const Life = steady(99_000);
  /** The births of each whole second. */
  async function bySecond(sections: Sections, seconds: number) {
    const all = await particles({ Options, Life, ...sections }, seconds - 0.001);
    const secondOf = ({ age }: { age: number }) => Math.floor(seconds - 0.001 - age + 1e-4);
    return Array.from({ length: seconds }, (_, i) => all.filter((particle) => secondOf(particle) === i));
  }
  const spread = (values: number[]) => reach(values)[1] - reach(values)[0];

  test('a life and a life offset are drawn once for each, unless they are independent', async () => {
    const life = steady([20_000, 30_000]);
    for (const drawn of [{ Life: life }, { 'Life Offset': on(life) }]) {
      const cycles = await bySecond({ Emission: steady(5), ...drawn }, 8);
      for (const births of cycles) expect(spread(births.map(({ lifetime }) => lifetime))).toBe(0);
      expect(spread(cycles.map(([{ lifetime }]) => lifetime))).toBeGreaterThan(3);
    }
    const [births] = await bySecond({ Emission: steady(9), Life: [...life, 'independent: true'] }, 1);
    expect(spread(births.map(({ lifetime }) => lifetime))).toBeGreaterThan(3);
  });

  test('so are the sides of a shape', async () => {
    const sides = { 'Spawn Width': steady([10, 50]), 'Spawn Height': steady(10) };
    const cycles = await bySecond({ Emission: steady(5), 'Spawn Shape': ['shape: line'], ...sides }, 8);
    const widths = cycles.map((births) => births.map(({ position: [x, y] }) => (10 * x) / y));
    for (const ofCycle of widths) expect(spread(ofCycle)).toBeLessThan(0.001);
    expect(spread(widths.flat())).toSatisfy((range: number) => range > 15 && range < 40);
  });

  test.each<[string, string[], number[]]>([
    ['a level', steady([20, 60]), [20, 60]],
    ['a ramp', ramp([10, 30], [30, 90]), [20, 60]],
    ['a relative ramp', ramp([10, 30], [20, 60], true), [20, 60]],
  ])('so is the emission of %s', async (_, Emission, [least, most]) => {
    const counts = (await bySecond({ Emission }, 60)).map(({ length }) => length);
    near(reach(counts), [least + 4, most - 4], 6);
    near([counts.reduce((a, b) => a + b) / 60], [39.5], 5);
  });

  test('so are the delay and the duration', async () => {
    const sections = { Emission: steady(60), Delay: on(low([200, 400])), Duration: low([500, 1000]) };
    const times = (await particles({ ...sections, Options, Life }, 50)).map(({ age }) => 50 - age);
    const starts = [...times.keys()].filter((i) => i > 0 && times[i] - times[i - 1] > 0.1);
    near([times[0]], [0.3], 0.12);
    near(reach(starts.map((i) => times[i] - times[i - 1])), [0.22, 0.41], 0.04);
    near(reach(starts.slice(1).map((end, i) => times[end - 1] - times[starts[i]])), [0.5, 0.97], 0.06);
  });

  test('the first particle and the least count do not start over', async () => {
    const Life = steady([8000, 9000]);
    expect(await particles({ Options, Life }, 3.5)).toHaveLength(1);
    expect(await particles({ Options, Life, Count: ['min: 5', 'max: 99'] }, 3.5)).toHaveLength(5);
  });

  test('a pause in the emission ends in a puff, also at the start of a later one', async () => {
    // Half a second at 100 a second. Each later cycle first pays for the half second of rest.
    const Emission = scaled(0, 100, [1, 1, 0], [0, 0.5, 0.501]);
    near(
      (await bySecond({ Emission }, 3)).map(({ length }) => length),
      [50, 100, 100],
      3,
    );
    const late = scaled(0, 100, [0, 0, 1], [0, 0.5, 0.501]);
    near([(await particles({ Emission: late }, 0.6)).length], [60], 3);
  });
});

describe('motion', () => {
  const peak = (p: number): number => 1 - Math.abs(2 * p - 1);
  const tent = (from: number, to: number) => on(scaled(from, to, [0, 1, 0], [0, 0.5, 1]));
  const [Velocity, Angle] = [on(steady(100)), on(steady(30))];
  type Formula = (p: number) => [speed: number, angle: number, wind: number, gravity: number];

  test.each<[string, Sections, Formula, string?]>([
    [
      'steady, with wind and gravity as velocities',
      { Velocity, Angle, Wind: on(steady(7)), Gravity: on(steady(-20)) },
      () => [100, 30, 7, -20],
    ],
    ['no wind without a velocity', { Wind: on(steady(7)) }, () => [0, 0, 0, 0]],
    [
      'a speed that changes',
      { Velocity: tent(20, 100), Angle },
      (p) => [20 + 80 * peak(p), 30, 0, 0],
      'speedOverLife',
    ],
    [
      'a speed that turns negative',
      { Velocity: tent(50, -100), Angle },
      (p) => [50 - 150 * peak(p), 30, 0, 0],
      'wind',
    ],
    [
      'growing gravity',
      { Velocity, Angle, Gravity: on(ramp(10, -200, true)) },
      (p) => [100, 30, 0, 10 - 200 * p],
      'acceleration',
    ],
    ['a gust', { Velocity, Angle, Wind: tent(0, -80) }, (p) => [100, 30, -80 * peak(p), 0], 'wind'],
    [
      'a turn',
      { Velocity: tent(20, 100), Angle: on(ramp(90, 270, true)) },
      (p) => [20 + 80 * peak(p), 90 + 270 * p, 0, 0],
      'wind',
    ],
  ])('%s', async (_, sections, formula, force) => {
    const { effect, losses, at } = await play(file(sections));
    const wanted = [0, 0];
    for (let millisecond = 0.5; millisecond < 1500; millisecond++) {
      const [speed, angle, wind, gravity] = formula(millisecond / 2000);
      wanted[0] += (speed * Math.cos(angle * RADIANS) + wind) / 1000;
      wanted[1] += (speed * Math.sin(angle * RADIANS) + gravity) / 1000;
    }
    near((await at(1.5))[0].position, wanted, 0.2);
    expect(losses).toEqual([]);
    if (force) expect(effect.emitters[0]).toMatchObject({ forces: [{ type: force }] });
  });

  test.each([true, false])('attached: %s', async (attached) => {
    const { world, instance } = await play(file({ Options: options({ attached }) }));
    world.update(0.1);
    instance.teleport([50, 0, 0]);
    world.update(0.1);
    near((await instance.read()).emitters[0].particles[0].position, [attached ? 50 : 0, 0]);
  });
});

describe('spawn shapes', () => {
  const sized = { ...MANY, 'Spawn Width': steady(40), 'Spawn Height': steady(20) };
  const ellipse = (edges: boolean, side: string) => ['shape: ellipse', `edges: ${edges}`, `side: ${side}`];
  const radius = ([x, y]: readonly number[]): number => Math.hypot(x / 20, y / 10);

  test.each<[string[], number[], number[], ((point: readonly number[]) => boolean)?]>([
    [['shape: point'], [0, 0], [0, 0]],
    [['shape: line'], [0, 40], [0, 20], ([x, y]) => Math.abs(x - 2 * y) < 0.01],
    [['shape: square'], [-20, 20], [-10, 10]],
    [ellipse(false, 'top'), [-20, 20], [-10, 10], (point) => radius(point) < 1.001],
    [ellipse(true, 'top'), [-20, 20], [-10, 0], (point) => Math.abs(radius(point) - 1) < 0.001],
    [ellipse(true, 'bottom'), [-20, 20], [0, 10]],
  ])('%j', async (shape, xs, ys, holds) => {
    const points = (await particles({ ...sized, 'Spawn Shape': shape }, 1)).map(({ position }) => position);
    near([...reach(points.map(([x]) => x)), ...reach(points.map(([, y]) => y))], [...xs, ...ys], 1);
    if (holds) expect(points.every(holds)).toBe(true);
  });

  test('from an edge a particle heads outwards, whatever the angle', async () => {
    const sections = {
      ...sized,
      'Spawn Shape': ellipse(true, 'both'),
      Velocity: on(steady(5)),
      Angle: on(steady(90)),
    };
    for (const {
      position: [x, y],
      velocity: [dx, dy],
      age,
    } of await particles(sections, 0.05))
      near([dx, dy], [(5 * (x - dx * age)) / 20, (5 * (y - dy * age)) / 10]);
  });

  test('an offset uses only its low end', async () => {
    const all = await particles(
      { ...MANY, 'X Offset': on(scaled([5, 9], 70)), 'Y Offset': on(scaled(-3, 70)) },
      1,
    );
    near([...reach(all.map(({ position }) => position[0])), all[0].position[1]], [5, 9, -3], 0.1);
  });
});

describe('look', () => {
  test("one scale is the width, and leaves the image's shape alone", async () => {
    expect((await first({ 'X Scale': ramp(10, 30, true) }, 1)).size).toBeCloseTo(25);
  });

  test('two scales each keep their timeline, and hold its last value', async () => {
    const sections = { 'X Scale': ramp(10, 30), 'Y Scale': on(scaled(0, 8, [1, 0.5], [0, 0.25])) };
    near((await first(sections, 1.5)).size as number[], [25, 4]);
  });

  test('a range may run downwards', async () => {
    const all = await particles({ ...MANY, 'X Scale': steady([9, 3]), 'Y Scale': on(steady([1, 2])) }, 1);
    const sizes = [0, 1].flatMap((axis) => reach(all.map(({ size }) => (size as number[])[axis])));
    near(sizes, [3, 9, 1, 2], 0.1);
  });

  test('low and high are drawn apart', async () => {
    const all = await particles({ ...MANY, 'X Scale': scaled([0, 12], [0, 12], [1], [0], true) }, 1);
    const variance = all.reduce((sum, { size }) => sum + ((size as number) - 12) ** 2, 0) / all.length;
    // Each has a variance of 12² ÷ 12. One draw for both would give 48.
    near([variance], [24], 3);
  });

  test('tint and transparency make one colour, and transparency is never relative', async () => {
    const sections = { Tint: tint([1, 0, 0, 0, 0.5, 1], [0, 0.5]), Transparency: ramp(0.2, 0.6, true) };
    near((await first(sections, 0.5)).color, [0.5, 0.25, 0.5, 0.3]);
  });

  const aligned = { Options: options({ aligned: true }), Velocity: on(steady(1)) };
  test.each<[string, Sections, number]>([
    ['over life', { Rotation: on(ramp(10, 90)) }, 50],
    ['aligned', { ...aligned, Angle: on(steady(30)), Rotation: on(steady(5)) }, 35],
    ['aligned in a turn', { ...aligned, Angle: on(ramp(0, 80)), Rotation: on(ramp(5, 5)) }, 45],
    [
      'not aligned in a turn without a timeline of its own',
      { ...aligned, Angle: on(ramp(0, 80)), Rotation: on(steady(5)) },
      5,
    ],
  ])('rotation %s', async (_, sections, wanted) => {
    expect((await first(sections, 1)).rotation).toBeCloseTo(wanted);
  });

  test.each([
    ['single', ['a.png'], undefined],
    ['random', ['a.png', 'b.png'], 'random'],
    ['animated', ['a.png', 'b.png'], 'life'],
  ])('sprite mode %s', async (spriteMode, wanted, mode) => {
    const { effect, images } = await play(
      file({ Options: options({ additive: true, spriteMode }), 'Image Paths': ['a.png', 'b.png'] }),
    );
    expect(images).toEqual(wanted);
    expect(effect.emitters[0]).toMatchObject({
      draw: { blend: 'add', ...(mode && { flipbook: { play: mode } }) },
    });
  });
});

describe('losses', () => {
  const many = Array.from({ length: 300 }, (_, i) => i / 299);
  test.each<[Sections, ...string[]]>([
    [{ Life: [...steady([1, 9]), 'independent: true'] }],
    [{ Life: steady([1, 9]) }],
    [{ Duration: low([1, 9]), Emission: steady([1, 9]) }],
    [{ Emission: scaled(0, 50, [1, 0, 0], [0, 0.5, 1]) }],
    [{ Emission: scaled(0, [40, 50], [0, 0, 1], [0, 0.5, 1]) }, 'Dust.Emission'],
    [{ Life: ramp(100, 200), Count: ['min: 5', 'max: 9'] }, 'Dust.Count.min'],
    [{ Options: options({ behind: true, premultipliedAlpha: true, glow: false }) }],
    [
      { Options: [...options({ glow: true }), '- Bounce -', 'active: true'] },
      'Dust.Options.glow',
      'Dust.Bounce',
    ],
    [
      {
        Life: scaled(
          0,
          50,
          many.map((_, i) => 1 + (i % 7)),
          many,
        ),
      },
      'Dust.Life',
    ],
  ])('case %#', async (sections, ...keys) => {
    expect(await lost(sections)).toEqual(keys);
    await play(file(sections));
  });
});

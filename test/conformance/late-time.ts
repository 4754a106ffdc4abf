import { expect, it } from 'vitest';
import { expectNear, length, minus, range } from './numbers.js';
import { effectOf, emitterOf, onlyParticleOf, paramsOf, particlesOf, type Stage } from './stage.js';

const [HOUR, WEEK] = [3600, 604_800];
const SPEED = Math.fround(7.3);
const fract = (x: number) => x - Math.floor(x);

const FORMULAS: [string, (time: number, index: number) => number][] = [
  ['sin(time)', Math.sin],
  ['cos(3 * time + index)', (t, index) => Math.cos(3 * t + index)],
  ['sin(time * speed)', (t) => Math.sin(t * SPEED)],
  ['sin(2 * PI * (time + 0.3) / speed)', (t) => Math.sin((2 * Math.PI * (t + 0.3)) / SPEED)],
  ['fract(time)', fract],
  ['mod(-time, speed)', (t) => SPEED * fract(-t / SPEED)],
  ['mod(max(time - 2, 0), 0.7)', (t) => (t - 2) % 0.7],
  ['mod(floor(time * 30), 4)', (t) => Math.floor(t * 30) % 4],
  ['time - floor(time)', fract],
  ['clamp(time - 604800, -1, 1)', (t) => Math.max(-1, Math.min(t - WEEK, 1))],
  ['time < 604800.02 ? 1 : 0', (t) => +(t < WEEK + 0.02)],
  ['min(time / 10, 1)', () => 1],
  ['sin(mix(0, time, 0.5))', (t) => Math.sin(t / 2)],
  ['sin(dot(vec2(time, 1), vec2(1, 1)))', (t) => Math.sin(t + 1)],
  ['sin(length(vec2(time, 3)))', (t) => Math.sin(Math.hypot(t, 3))],
  ['sin(cross(vec3(time, 0, 0), vec3(0, 2, 0)).z)', (t) => Math.sin(2 * t)],
];

export function lateTime({ play }: Stage) {
  it('goes on after an hour, at birth and when drawn', async () => {
    const spawn = { bursts: [{ time: 3599.5, count: 1, every: 1 }] };
    const { fx } = await play(effectOf({ spawn, lifetime: 2, position: 'vec3(time, 0, 0)', size: 'time' }));
    fx.seek(3601.25);
    expectNear(await particlesOf(fx), [
      { position: [3599.5, 0, 0], size: 3601.25 },
      { position: [3600.5, 0, 0], size: 3601.25 },
    ]);
  });

  it('keeps what repeats exact after two hours and after a week', async () => {
    const picked = FORMULAS.map(([source], i) => `which < ${i + 0.5} ? (${source}) : `).join('') + '0';
    const spawn = { bursts: [{ time: 0.0123, count: 1600, every: 1 }] };
    const emitter = { spawn, attributes: { which: 'mod(index, 16)' }, rotation: picked };
    const { world, fx } = await play(
      effectOf({ ...emitter, position: `vec3(${picked}, 0, 0)` }, paramsOf({ speed: SPEED })),
    );
    for (const moment of [2 * HOUR, WEEK]) {
      fx.seek(moment - 0.05);
      for (const time of range(3, 1).map((frame) => moment - 0.05 + frame * 0.0311)) {
        world.update(0.0311);
        for (const { index, age, position, rotation } of (await particlesOf(fx)).slice(0, 16)) {
          const seen = index % 2 ** 24;
          const [source, formula] = FORMULAS[seen % 16];
          const born = Math.round(time - age) + 0.0123;
          expectNear([position[0], rotation], [formula(born, seen), formula(time, seen)], 1e-3, source);
        }
      }
    }
  });

  it("keeps a parent's attribute exact for its children after a week", async () => {
    const times = [0.01, 0.02, 0.03].map((offset) => WEEK + offset);
    const { fx } = await play({
      version: 1,
      emitters: [
        {
          name: 'a',
          spawn: { bursts: times.map((time) => ({ time, count: 1 })) },
          attributes: { t: 'time' },
        },
        {
          from: { emitter: 'a', on: 'birth' },
          spawn: { bursts: [{ count: 1 }] },
          position: 'vec3(sin(parent.t), 0, 0)',
        },
      ],
    });
    fx.seek(WEEK + 0.5);
    const { particles } = (await fx.read()).emitters[1];
    expectNear(
      particles.map(({ position }) => position[0]),
      times.map(Math.sin),
      1e-3,
    );
  });

  it('moves noise smoothly after a week', async () => {
    const spawn = { bursts: [{ time: WEEK - 0.1, count: 1 }] };
    const { world, fx } = await play(effectOf({ spawn, rotation: 'noise(vec2(time * 10, 3))' }));
    fx.seek(WEEK - 0.05);
    const values: number[] = [];
    for (let frame = 0; frame < 25; frame++) {
      world.update(0.004);
      values.push((await onlyParticleOf(fx)).rotation);
    }
    const steps = minus(values.slice(1), values);
    expect(new Set(values).size).toBe(values.length);
    // The fade's second derivative is under 5.8, and the noise spans 2.
    expect(Math.max(...minus(steps.slice(1), steps).map(Math.abs))).toBeLessThan(12 * 0.04 ** 2 + 0.005);
  });

  // A particle that keeps pace with a field stays at one point of it, whatever the time.
  it.each(['turbulence', 'curl'])('scrolls %s as exactly after a week as at first', async (type) => {
    const scroll = [2, -0.75, 0.5];
    const push = async (start: number) => {
      const { world, fx } = await play(
        effectOf({
          spawn: { bursts: [{ time: start, count: 1 }] },
          position: [0.3, 0.2, 0.1],
          velocity: scroll,
          forces: [{ type, value: 0.05, frequency: 1.3, scroll }],
        }),
      );
      fx.seek(start);
      const speeds = [scroll];
      for (let frame = 0; frame < 6; frame++) {
        world.update(1 / 30);
        speeds.push((await onlyParticleOf(fx)).velocity);
      }
      return range(6).map((i) => minus(speeds[i + 1], speeds[i]));
    };
    for (const start of [HOUR - 0.1, WEEK - 0.1]) {
      const [first, ...rest] = await push(start);
      expect(length(first)).toBeGreaterThan(2e-4);
      for (const later of rest) expectNear(later, first, 2e-5);
    }
  });

  it('goes on in rates and counts, and counts the births that a seek skips', async () => {
    const spawns = [
      { rate: '100 * min(time / 10, 1)' },
      { rate: 'time < 1 ? 100 : 0' },
      { rate: '10 + 10 * sin(time)' },
      { bursts: [{ count: 'time / 3600', every: 3600 }] },
    ];
    const { fx } = await play({ version: 1, emitters: spawns.map((spawn) => ({ spawn })) });
    const time = 10 * HOUR + 0.5;
    fx.seek(time);
    const { emitters } = await fx.read();
    const waves = (t: number) => 10 * t + 10 * (1 - Math.cos(t));
    expectNear(
      emitters.map(({ born }) => born),
      [100 * time - 500, 100, waves(time), 55],
      1.001,
    );
    expectNear(
      emitters.map(({ particles }) => particles.length),
      [100, 0, waves(time) - waves(time - 1), 10],
      1.001,
    );
  });

  it('holds a cap against a rate that has grown past it after the first hour', async () => {
    const { fx } = await play(effectOf({ spawn: { rate: 'time / 3600' }, lifetime: 4, maxParticles: 7 }));
    fx.seek(2.5 * HOUR);
    // The cap binds from 1.75 h on, and the excess has grown to 0.75 a second.
    expectNear((await emitterOf(fx)).dropped, (0.75 * 0.75 * HOUR) / 2, 700);
  });
}

import { implosion, smokeBurst, teardropFire } from 'iskra/presets';
import { describe, expect, it } from 'vitest';
import type { Particle } from '../../src/runtime/reading.js';
import {
  column,
  expectBinomial,
  expectNear,
  expectUniform,
  expectWithin,
  length,
  minus,
  normalize,
  plus,
  range,
  times,
} from './numbers.js';
import { advance, emitterOf, particlesOf, pluck, type Stage } from './stage.js';

/** Where a particle that flies straight was born. */
const startOf = ({ position, velocity, age }: Particle) => minus(position, times(velocity, age));

const middleOf = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;

export function referenceEffects(stage: Stage) {
  describe('smoke-burst', () => smoke(stage));
  describe('implosion', () => implode(stage));
  describe('teardrop-fire', () => fire(stage));
}

function smoke({ play }: Stage) {
  it('bursts 1,000 every second, of which 750 outlive 0.25 s and 250 outlive 0.75 s', async () => {
    const { world, fx } = await play(smokeBurst);
    for (const [step, born, share] of [
      [0.25, 1000, 0.75],
      [0.5, 1000, 0.25],
      [0.5, 2000, 0.75],
      [0.5, 2000, 0.25],
    ]) {
      advance(world, step);
      const emitter = await emitterOf(fx);
      expect(emitter.born).toBe(born);
      expectBinomial(emitter.particles.length, 1000, share);
    }
  });

  it('is 40 f² wide with alpha 0.5 f, where f = 1 - life', async () => {
    const { world, fx } = await play(smokeBurst);
    world.update(0.25);
    const particles = await particlesOf(fx);
    const fades = particles.map(({ age, lifetime }) => 1 - age / lifetime);
    expectNear(
      pluck(particles, 'size'),
      fades.map((f) => 40 * f * f),
      0.01,
    );
    expectNear(column(pluck(particles, 'color'), 3), times(fades, 0.5));

    const halfway = particles.find(({ age, lifetime }) => Math.abs(age / lifetime - 0.5) < 0.005)!;
    expectNear(halfway.size, 10, 0.21);
    expectNear(halfway.color[3], 0.25, 0.003);
  });

  it('gives a burst one centre and one colour, and a particle its own offset and velocity', async () => {
    const { world, fx } = await play(smokeBurst);
    const [centres, colours]: number[][] = [[], []];
    for (const second of range(4)) {
      world.update(second === 0 ? 0.125 : 1);
      const particles = await particlesOf(fx);
      for (const axis of range(3)) {
        const starts = column(particles.map(startOf), axis);
        const centre = middleOf(starts);
        expectUniform(starts, centre - 0.125, centre + 0.125);
        expectUniform(column(pluck(particles, 'velocity'), axis), -1, 1);
        const channel = column(pluck(particles, 'color'), axis);
        expectWithin(channel, channel[0], channel[0]);
        centres.push(centre);
        colours.push(channel[0]);
      }
    }
    expectUniform(centres, -0.5, 0.5);
    expectUniform(colours, 0.5, 1);
    expect(new Set(colours).size).toBe(12);
  });

  it('needs no step pass', async () => {
    const { effect } = await play(smokeBurst);
    expect(effect.emitters).toMatchObject([{ closedForm: true }]);
  });
}

function implode({ play }: Stage) {
  const params = { frequency: 4000, radius: 2, startSpeed: 0.5, startLifetime: 1 };
  const implosionWith = (keys: object) => ({
    ...implosion,
    emitters: [{ ...implosion.emitters[0], ...keys }],
  });

  it('is born in the xy plane at a uniform angle and distance, half within half the radius', async () => {
    const { world, fx } = await play(implosion, { params });
    world.update(0.5);
    const starts = (await particlesOf(fx)).map(startOf);
    expect(starts).toHaveLength(2000);
    expectWithin(column(starts, 2), 0, 0);
    expectUniform(starts.map(length), 0, 2);
    expectUniform(
      starts.map(([x, y]) => Math.atan2(y, x)),
      -Math.PI,
      Math.PI,
    );
    expectBinomial(starts.filter((start) => length(start) < 1).length, 2000, 0.5);
  });

  it('heads straight for the centre at startSpeed', async () => {
    const { world, fx } = await play(implosion, { params });
    world.update(0.1);
    const particles = (await particlesOf(fx)).filter((particle) => length(startOf(particle)) > 0.01);
    expect(particles.length).toBeGreaterThan(350);
    expectNear(
      pluck(particles, 'velocity'),
      particles.map((p) => times(normalize(startOf(p)), -0.5)),
    );
  });

  it('gives no NaN to a particle born at the very centre', async () => {
    const { world, fx } = await play(implosion, { params: { ...params, frequency: 10, radius: 0 } });
    world.update(0.5);
    expectNear(
      await particlesOf(fx),
      range(5).map(() => ({ position: [0, 0, 0], velocity: [0, 0, 0] })),
    );
  });

  it('follows each of its six params while it plays', async () => {
    const { world, fx } = await play(implosion, { params: { ...params, frequency: 100 } });
    world.update(0.5);
    fx.set('startSize', 0.75);
    fx.set('startColor', [1, 0.5, 0.25, 1]);
    fx.set('startLifetime', 3);
    fx.set('startSpeed', 2);
    fx.set('frequency', 400);
    fx.set('radius', 10);
    world.update(0.5);
    const later = (await particlesOf(fx)).filter(({ index }) => index >= 50);
    expectNear(
      later,
      range(200).map(() => ({ size: 0.75, color: [1, 0.5, 0.25, 1], lifetime: 3 })),
    );
    expectWithin(pluck(later, 'velocity').map(length), 2, 2, 0.001);
    expectUniform(later.map(startOf).map(length), 0, 10);
  });

  it('makes exactly the births that are due, and never holds more than maxParticles', async () => {
    const { world, fx } = await play(implosionWith({ maxParticles: 100 }), {
      params: { ...params, frequency: 600, startLifetime: 0.25 },
    });
    for (const frame of range(40, 1)) {
      world.update(1 / 60);
      const { born, dropped, particles } = await emitterOf(fx);
      expect(born + dropped).toBe(10 * frame);
      if (frame <= 10) expect(particles).toHaveLength(10 * frame);
      else expectWithin([particles.length], 99, 100);
    }
  });

  it.each([
    ['local', 5],
    ['world', 0],
  ])('moves %s particles by %d when the instance moves by 5', async (space, shift) => {
    const { world, fx } = await play(implosionWith({ space }), { params: { ...params, frequency: 100 } });
    world.update(0.5);
    const before = pluck(await particlesOf(fx), 'position');
    expect(before).toHaveLength(50);
    fx.teleport([5, 0, 0]);
    expectNear(
      pluck(await particlesOf(fx), 'position'),
      before.map((p) => plus(p, [shift, 0, 0])),
    );
  });
}

function fire({ play }: Stage) {
  it('follows x = vx sin(√10 t) ÷ √10 and y = vy t + t² ÷ 2, from a unit velocity', async () => {
    const { world, fx } = await play(teardropFire);
    fx.stop();
    fx.emit(200);
    const newborn = await particlesOf(fx);
    const velocities = pluck(newborn, 'velocity');
    expectNear(
      pluck(newborn, 'position'),
      range(200).map(() => [0, 0, 0]),
    );
    expectWithin(pluck(newborn, 'lifetime'), 0.85, 1.15);
    expectWithin(velocities.map(length), 1, 1);
    // In a 1×1 rectangle standing on the origin, |x| < y ÷ 2 holds on half of the area.
    expectBinomial(velocities.filter(([x, y]) => Math.abs(x) < y / 2).length, 200, 0.5);

    const omega = Math.sqrt(10);
    for (const t of [0.21, 0.42, 0.63, 0.84]) {
      advance(world, 0.21);
      expectNear(
        pluck(await particlesOf(fx), 'position'),
        velocities.map(([vx, vy]) => [(vx * Math.sin(omega * t)) / omega, vy * t + (t * t) / 2, 0]),
      );
    }
  });

  it.each([1, 2])('takes size and colour from the distance to the origin, with base %d', async (base) => {
    const { world, fx } = await play(teardropFire, { params: { base } });
    advance(world, 1.5);
    const particles = await particlesOf(fx);
    const distances = particles.map(({ position: [x, y] }) => Math.hypot(x, y));
    expect(Math.max(...distances)).toBeGreaterThan(1.2);
    const channel = (x: number, power: number) => Math.min(Math.max(x, 0) ** power, 1);
    expectNear(
      pluck(particles, 'size'),
      distances.map((d) => Math.max(50 * (1.01 - 0.9 * d), 0)),
      0.01,
    );
    expectNear(
      pluck(particles, 'color'),
      distances.map((d) => [channel(1.2 - d, base), channel(1.2 - d, base + 2), channel(1 - d, base + 1), 1]),
    );
  });

  it('is 28 wide and (0.7, 0.343, 0.25) at a distance of 0.5', async () => {
    const { fx } = await play({
      ...teardropFire,
      emitters: [{ ...teardropFire.emitters[0], spawn: {}, position: [0.3, 0.4, 0] }],
    });
    fx.emit(1);
    expectNear(await particlesOf(fx), [{ size: 28, color: [0.7, 0.343, 0.25, 1] }]);
  });
}

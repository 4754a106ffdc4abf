import { describe, expect, it } from 'vitest';
import { column, expectNear, range, turn, Z } from './numbers.js';
import {
  advance,
  burst,
  CADENCES,
  effectOf,
  emitterOf,
  isResolved,
  onlyParticleOf,
  particlesOf,
  pluck,
  type Stage,
  xsOf,
} from './stage.js';

const gravity = { type: 'gravity', value: [0, -10, 0] };
const falling = effectOf({ spawn: burst(1), lifetime: 2, forces: [gravity] });
const slowing = effectOf({ spawn: burst(1), lifetime: 2, speed: 10, forces: [{ type: 'drag', value: 2 }] });
const stream = effectOf({ spawn: { rate: 1000 }, lifetime: 0.3 });

/** Faults that users of other engines have met. */
export function timeAndMotion({ load, play }: Stage) {
  describe.each(Object.entries(CADENCES))('at %s', (_, frames) => {
    it('falls 5 units from rest in a second at g = 10', async () => {
      const { world, fx } = await play(falling);
      advance(world, 1, frames);
      expectNear(await onlyParticleOf(fx), { position: [0, -5, 0], velocity: [0, -10, 0] }, 0.0005);
    });

    it('slows from 10 to 1.3534 over 4.3233 units in a second of drag 2', async () => {
      const { world, fx } = await play(slowing);
      advance(world, 1, frames);
      expectNear(await onlyParticleOf(fx), { position: [0, 4.3233, 0], velocity: [0, 1.3534, 0] }, 0.0005);
    });

    it('makes 1,000 births in a second at 1,000 a second', async () => {
      const { world, fx } = await play(stream);
      advance(world, 1, frames);
      expect((await emitterOf(fx)).born).toBe(1000);
    });
  });

  it('spreads ages evenly after an update of a minute', async () => {
    const { world, fx } = await play(effectOf({ spawn: { rate: 100 }, lifetime: 1 }));
    world.update(60);
    const { born, particles } = await emitterOf(fx);
    expect(born).toBe(6000);
    expectNear(particles.length, 100, 1);
    expectNear(
      pluck(particles, 'age'),
      range(particles.length, 1)
        .reverse()
        .map((n) => n / 100),
    );
  });

  it('spaces births 0.1 apart behind an emitter that moves 100 units a second', async () => {
    const { world, fx } = await play(stream);
    for (const frame of range(15, 1)) {
      fx.moveTo([(100 * frame) / 60, 0, 0]);
      world.update(1 / 60);
    }
    expectNear(
      xsOf(await particlesOf(fx)),
      range(250).map((k) => k / 10),
    );
  });

  it('makes no birth between the ends of a teleport', async () => {
    const { world, fx } = await play(effectOf({ spawn: { rate: 100, perDistance: 2 } }));
    world.update(0.105);
    fx.teleport([100, 0, 0]);
    world.update(0.1);
    expectNear(
      xsOf(await particlesOf(fx)),
      range(21).map((k) => (k <= 10 ? 0 : 100)),
    );
  });

  it('makes 20 births over 10 units at 2 a unit, and none standing still', async () => {
    const { world, fx } = await play(effectOf({ spawn: { perDistance: 2 }, lifetime: 5 }));
    for (const frame of range(30, 1)) {
      fx.moveTo([frame / 3, 0, 0]);
      world.update(1 / 60);
    }
    expect((await emitterOf(fx)).born).toBe(20);
    advance(world, 1);
    expectNear(
      xsOf(await particlesOf(fx)),
      range(20).map((k) => k / 2),
    );
  });

  it.each(['world', 'local'])('lets %s particles fall from an upside-down instance', async (space) => {
    const { world, fx } = await play(effectOf({ spawn: burst(1), space, lifetime: 2, forces: [gravity] }), {
      rotation: turn(Z, 180),
    });
    advance(world, 1);
    expectNear(await onlyParticleOf(fx), { position: [0, -5, 0] });
  });

  it('doubles size and travel at scale 2', async () => {
    const { world, fx } = await play(
      effectOf({ spawn: burst(1), lifetime: 2, size: 0.5, velocity: [3, 0, 0], forces: [gravity] }),
      { scale: 2 },
    );
    advance(world, 1);
    expectNear(await onlyParticleOf(fx), { size: 1, position: [6, -10, 0], velocity: [6, -20, 0] });
  });

  it('seeks to 2, to 0.5 and to 2 through turbulence, as if it had played to 2', async () => {
    const { world, effect } = await load(
      effectOf({
        spawn: { rate: 50 },
        shape: { type: 'sphere', radius: 1 },
        lifetime: { min: 0.5, max: 1.5 },
        speed: 1,
        forces: [{ type: 'turbulence', value: 3, frequency: 1 }],
      }),
    );
    const played = world.spawn(effect, { seed: 7 });
    advance(world, 2);
    const sought = world.spawn(effect, { seed: 7 });
    for (const time of [2, 0.5, 2]) sought.seek(time);
    const expected = await played.read();
    expect(expected.emitters[0].particles.length).toBeGreaterThan(25);
    expectNear(await sought.read(), expected);
  });

  it('holds 300 at 1,000 a second with lifetime 0.3, and none 0.3 s after a stop', async () => {
    const { world, fx } = await play(stream);
    advance(world, 1);
    expectNear((await particlesOf(fx)).length, 300, 1);
    fx.stop();
    advance(world, 0.3);
    expect(await emitterOf(fx)).toMatchObject({ born: 1000, particles: [] });
  });

  it('keeps all of 50 emits at 50 places in one frame', async () => {
    const { world, fx } = await play(effectOf({}));
    for (const place of range(50)) fx.emit(20, { position: [0, place, 0] });
    world.update(1 / 60);
    const heights = column(pluck(await particlesOf(fx), 'position'), 1);
    expectNear(
      heights,
      range(1000).map((k) => Math.floor(k / 20)),
    );
  });

  it('has none alive after a skip, and finishes', async () => {
    const { world, fx } = await play(stream);
    advance(world, 0.2);
    const { finished } = fx;
    expect(await isResolved(finished)).toBe(false);
    fx.skip();
    expect(await particlesOf(fx)).toEqual([]);
    expect(await isResolved(finished)).toBe(true);
    fx.skip();
    advance(world, 0.2);
    expect(fx.finished).toBe(finished);
    expect(await emitterOf(fx)).toMatchObject({ born: 200, particles: [] });
  });
}

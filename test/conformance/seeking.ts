import { expect, it } from 'vitest';
import { busyEffect } from './busy-effect.js';
import { expectNear, range, turn, type Vec3, Z } from './numbers.js';
import { advance, effectOf, emitterOf, particlesOf, type Stage, xsOf } from './stage.js';

export function seeking({ load, play }: Stage) {
  it('gives what playing gives, forwards and backwards, and plays on from there', async () => {
    const { world, effect } = await load(busyEffect);
    const played = world.spawn(effect, { seed: 3 });
    const readings = [];
    for (const step of [0.307, 2.4, 0.5]) {
      advance(world, step);
      readings.push(await played.read());
    }
    const sought = world.spawn(effect, { seed: 3 });
    for (const reading of [readings[2], readings[0], readings[1]]) {
      expect(reading.emitters[1].particles.length).toBeGreaterThan(5);
      sought.seek(reading.time);
      expectNear(await sought.read(), reading);
    }
    advance(world, 0.5);
    expectNear(await sought.read(), readings[2]);
  });

  it('forgets moves, emit and stop, and keeps the present transform and params', async () => {
    const { world, effect } = await load(busyEffect);
    const present = { position: [3, 1, 0] as Vec3, rotation: turn(Z, 40), scale: 2, params: { flow: 90 } };
    const [fresh, used] = [world.spawn(effect, { seed: 3, ...present }), world.spawn(effect, { seed: 3 })];
    used.moveTo(present.position);
    world.update(0.5);
    used.emit(9);
    used.rotateTo(present.rotation);
    used.setScale(2);
    used.set('flow', 90);
    used.stop();
    world.update(0.2);
    used.seek(0.7);
    expectNear(await used.read(), await fresh.read());
    advance(world, 0.3);
    expectNear(await used.read(), await fresh.read());
  });

  it('empties an instance at time 0', async () => {
    const { world, fx } = await play(effectOf({ spawn: { rate: 10 } }));
    world.update(2);
    fx.seek(0);
    expect(await fx.read()).toMatchObject({ time: 0, emitters: [{ born: 0, particles: [] }] });
  });

  it('is as precise after a day as at the start', async () => {
    const forces = [{ type: 'acceleration', value: 'vec3(-4 * position.x, 0, 0)' }];
    const { fx } = await play(effectOf({ spawn: { rate: 7 }, velocity: [2, 0, 0], forces }));
    fx.seek(86_400.01);
    const particles = range(7, 7 * 86_400 - 6).map((index) => {
      const age = 86_400.01 - index / 7;
      return { index, age, position: [Math.sin(2 * age), 0, 0] };
    });
    expectNear(await emitterOf(fx), { born: 7 * 86_400 + 1, particles });
  });

  it('differs from one long update, which keeps moves, emit and stop', async () => {
    const { world, effect } = await load(effectOf({ spawn: { rate: 0.1 }, lifetime: 45 }));
    const [moved, stopped] = [world.spawn(effect), world.spawn(effect)];
    moved.moveTo([6, 0, 0]);
    world.update(60);
    expectNear(xsOf(await particlesOf(moved)), [2, 3, 4, 5]);
    stopped.stop();
    stopped.emit(1, { position: [9, 0, 0] });
    world.update(40);
    expectNear(await particlesOf(stopped), [{ age: 40, position: [9, 0, 0] }]);
  });
}

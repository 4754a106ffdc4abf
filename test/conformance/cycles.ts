import { expect, it } from 'vitest';
import { advance, effectOf, particlesOf, type Stage } from './stage.js';

export function cycles({ play }: Stage) {
  it('tells each birth of its cycle, also after a replay and in a child', async () => {
    const seen = { lifetime: 9, position: 'vec3(cycleTime, cycleLife, cycleRandom(0, 1))' };
    const spawn = { delay: 0.1, cycle: 0.5, bursts: [{ count: 1, every: 0.2, repeats: 2 }] };
    const emitters = [
      { name: 'root', spawn, ...seen },
      { name: 'parent', spawn: { bursts: [{ count: 1 }] }, lifetime: 0.9 },
      { name: 'child', from: { emitter: 'parent', on: 'follow' }, spawn, ...seen },
    ];
    const { world, fx } = await play({ version: 1, emitters });
    advance(world, 0.93);
    fx.replay();
    advance(world, 0.85);
    const [root, , child] = (await fx.read()).emitters;
    for (const { particles } of [root, child]) {
      const positions = particles.toSorted((a, b) => b.age - a.age).map(({ position }) => position);
      const times = [0, 0.2, 0, 0.2, 0, 0.2, 0, 0.2];
      expect(positions.map(([x, y]) => [x, y])).toEqual(
        times.map((time) => [expect.closeTo(time, 4), expect.closeTo(time / 0.5, 4)]),
      );
      const draws = positions.map(([, , z]) => z);
      expect(draws).toEqual(draws.map((_, i) => draws[i - (i % 2)]));
      expect(new Set(draws).size).toBe(4);
    }
  });

  it('starts a burst and its births on the same cycles of random length', async () => {
    const spawn = { cycle: { min: 0.1, max: 0.5 }, bursts: [{ count: 1 }] };
    const { fx } = await play(effectOf({ spawn, lifetime: 3, position: 'vec3(cycleTime, cycleLength, 0)' }));
    fx.seek(100);
    const particles = await particlesOf(fx);
    expect(particles.length).toBeGreaterThan(8);
    particles.slice(1).forEach(({ age }, i) => {
      const [time, length] = particles[i].position;
      expect([time, length]).toEqual([expect.closeTo(0, 4), expect.closeTo(particles[i].age - age, 4)]);
    });
  });
}

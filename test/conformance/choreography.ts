import { type Choreography, choreograph } from 'iskra';
import { expect, it } from 'vitest';
import { expectNear, turn, Z } from './numbers.js';
import { advance, CADENCES, effectOf, particlesOf, type Stage } from './stage.js';

const circling: Choreography = {
  position: (time) => [2 * Math.cos(time), Math.sin(2 * time), 0],
  rotation: (time) => turn(Z, 100 * time),
  params: { heat: (time) => 1 + Math.sin(3 * time) },
};

const comet = {
  version: 1,
  prewarm: 0.31,
  params: { heat: { default: 1, min: 0, max: 2 } },
  emitters: [
    {
      name: 'tail',
      spawn: { rate: '20 * heat', perDistance: 7, bursts: [{ count: '3 * heat', every: 0.37 }] },
      lifetime: '0.5 + 0.2 * heat',
      velocity: [1, 0, 0],
      inheritVelocity: 0.5,
      size: 'heat',
      forces: [{ type: 'acceleration', value: 'vec3(0, heat, 0) - 0.1 * position' }],
    },
    { name: 'halo', space: 'local', spawn: { rate: 9 }, lifetime: 1, velocity: [0, 1, 0] },
    {
      name: 'ash',
      from: { emitter: 'halo', on: 'death' },
      spawn: { bursts: [{ count: 2 }] },
      lifetime: '0.1 + 0.3 * heat',
    },
  ],
};

export function choreography({ load, play }: Stage) {
  it('gives the same particles at any frame rate, and after any seek', async () => {
    const { world, effect } = await load(comet);
    const sought = world.spawn(effect, { seed: 3, timeScale: 0 });
    choreograph(sought, circling);
    for (const frames of [CADENCES['144 Hz'], CADENCES['uneven steps']]) {
      const played = world.spawn(effect, { seed: 3 });
      choreograph(played, circling);
      const readings = [];
      for (const step of [0.307, 2.4, 0.5]) {
        advance(world, step, frames);
        readings.push(await played.read());
      }
      played.dispose();
      for (const reading of [readings[1], readings[2], readings[0]]) {
        expect(reading.emitters[0].particles.length).toBeGreaterThan(5);
        sought.seek(reading.time);
        expectNear(await sought.read(), reading);
      }
    }
  });

  it('leaves each particle where the path was at its birth', async () => {
    const { fx } = await play(effectOf({ spawn: { rate: 50 }, lifetime: 1 }));
    choreograph(fx, { position: (time) => [Math.cos(time), Math.sin(time)] });
    for (const time of [40.01, 2.01]) {
      fx.seek(time);
      const particles = await particlesOf(fx);
      expect(particles).toHaveLength(50);
      for (const { index, position } of particles) {
        expect(position[0]).toBeCloseTo(Math.cos(index / 50), 3);
        expect(position[1]).toBeCloseTo(Math.sin(index / 50), 3);
      }
    }
  });
}

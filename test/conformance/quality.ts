import { expect, it } from 'vitest';
import { advance, burst, effectOf, type Instance, type Stage, type World } from './stage.js';

type Reading = Awaited<ReturnType<Instance['read']>>;

/** Each particle of `thinned` is in `full`, bit for bit. */
export function expectSubset(thinned: Reading, full: Reading) {
  thinned.emitters.forEach(({ particles }, i) => {
    const byIndex = new Map(full.emitters[i].particles.map((particle) => [particle.index, particle]));
    expect(particles).toEqual(particles.map(({ index }) => byIndex.get(index)));
    expect(new Set(particles.map(({ index }) => index)).size).toBe(particles.length);
  });
}

const thrown = { shape: { type: 'sphere' }, speed: 'random(1, 2)', lifetime: 2 };

export function quality({ load }: Stage) {
  /** The reading at each quality, and first at 1. */
  async function readAt(
    file: object,
    qualities: number[],
    play = (world: World) => advance(world, 1, [0.25]),
  ) {
    const { world, effect } = await load(file);
    const readings = [];
    for (const quality of [1, ...qualities]) {
      world.quality = quality;
      const fx = world.spawn(effect, { seed: 4 });
      play(world);
      readings.push(await fx.read());
      fx.dispose();
    }
    for (const reading of readings.slice(1)) expectSubset(reading, readings[0]);
    return readings;
  }
  const bornOf = ({ emitters }: Reading) => emitters.map(({ born }) => born);

  it('keeps that share of a rate and of a burst, and one of a burst at least', async () => {
    const emitters = [
      { name: 'rate', spawn: { rate: 1000 }, ...thrown },
      { name: 'burst', spawn: burst(40), ...thrown },
    ];
    const readings = await readAt({ version: 1, emitters }, [0.5, 0.1, 0]);
    const born = readings.map(bornOf);
    expect(born.map(([, ofBurst]) => ofBurst)).toEqual([40, 20, 4, 1]);
    // The run may begin and end within a stratum.
    expect([born[0][0], born[3][0]]).toEqual([1000, 0]);
    expect(Math.abs(born[1][0] - 500)).toBeLessThanOrEqual(1);
    expect(Math.abs(born[2][0] - 100)).toBeLessThanOrEqual(1);
    for (const { born, dropped, particles } of readings.flatMap(({ emitters }) => emitters))
      expect([particles.length, dropped]).toEqual([born, 0]);
    const odd = readings[1].emitters[0].particles.filter(({ index }) => index % 2);
    expect(Math.abs(odd.length - 250)).toBeLessThan(50);
  });

  it('chooses among the births that maxParticles admits at 1', async () => {
    const file = effectOf({
      spawn: { rate: 2000 },
      maxParticles: 200,
      ...thrown,
      lifetime: 'random(0.2, 0.5)',
    });
    const [full, half] = (await readAt(file, [0.5])).map(({ emitters }) => emitters[0]);
    expect(half.born / full.born).toBeCloseTo(0.5, 1);
    expect(half.dropped).toBe(full.dropped);
  });

  it('keeps that share of children and grandchildren, under many parents and under one', async () => {
    for (const [parents, spawn] of [
      [20, burst(10)],
      [1, { rate: 200 }],
    ] as const) {
      const emitters = [
        { name: 'a', spawn: burst(parents), ...thrown },
        { name: 'b', from: { emitter: 'a', on: 'follow' }, spawn, ...thrown },
        { name: 'c', from: { emitter: 'b', on: 'birth' }, spawn: burst(3), ...thrown },
      ];
      const [full, quarter] = (await readAt({ version: 1, emitters }, [0.25])).map(bornOf);
      expect(full).toEqual([parents, 200, 600]);
      expect(quarter[0]).toBe(Math.ceil(parents / 4));
      expect(quarter[1] / 200).toBeCloseTo(0.25, 1);
      expect(quarter[2] / 600).toBeCloseTo(0.25, 1);
    }
  });
}

import { it } from 'vitest';
import { expectNear, range } from '../conformance/numbers.js';
import { burst, type Stage } from '../conformance/stage.js';

const [HOUR, WEEK] = [3600, 604_800];
const [RATE, LIFETIME] = [32, 0.11];
const spring = [{ type: 'acceleration', value: '-position' }];
const unseen = { lifetime: LIFETIME, draw: { type: 'none' } };
const thrown = { ...unseen, spawn: { rate: RATE }, maxParticles: 8, velocity: [2, 0, 0] };

/** Every way of moving, each with a path that is known. A size shows what expressions see. */
const steady = {
  version: 1,
  emitters: [
    { name: 'closed', ...thrown, size: 'vec2(time, index)' },
    { name: 'stepped', ...thrown, forces: spring, size: 'fract(time)' },
    {
      name: 'child',
      ...unseen,
      from: { emitter: 'stepped', on: 'death' },
      spawn: burst(4),
      velocity: [0, 1, 0],
    },
  ],
};

/** What `steady` holds `seconds` after the birth of the index `first`. */
function expectedAfter(seconds: number, first: number) {
  const agedFrom = (start: number) =>
    range(Math.ceil(seconds * RATE))
      .map((k) => ({ index: first + k, age: seconds - k / RATE - start }))
      .filter(({ age }) => age > 0 && age < LIFETIME);
  const children = agedFrom(LIFETIME).flatMap(({ index, age }) =>
    range(4, 4 * index).map((index) => ({ index, age, position: [2 * Math.sin(LIFETIME), age, 0] })),
  );
  return [
    { particles: agedFrom(0).map((p) => ({ ...p, position: [2 * p.age, 0, 0] })) },
    { particles: agedFrom(0).map((p) => ({ ...p, position: [2 * Math.sin(p.age), 0, 0] })) },
    { particles: children },
  ];
}

/** A time and an index to play past. The children's index is four times that. */
export const LATE: [name: string, time: number, index: number][] = [
  ['the first second', 1, 2 ** 22],
  ['the first hour', HOUR, 2 ** 24],
  ['2^24 ticks', 2 ** 24 / 60, 2 ** 29],
  ['a week', WEEK, 2 ** 30],
  ['2^31 ticks', 2 ** 31 / 60, 2 ** 31],
  ['2^32 ticks', 2 ** 32 / 60, 2 ** 32],
  ['thirty years', 1565 * WEEK, 2 ** 33],
];

/** What every back end must do late in a game. It runs in a browser too. */
export function latePlay({ load }: Stage) {
  it('moves as exactly after a week and years as at first, and past the indices 2^24, 2^31 and 2^32', async () => {
    const { world, effect } = await load(steady);
    for (const [name, moment, wrap] of LATE) {
      const [start, first] = [moment - 0.15, wrap - 3];
      // Births that find no place use indices up, and leave no parents for a reading to play.
      const fx = world.spawn(effect);
      fx.stop();
      for (const emitter of ['closed', 'stepped']) fx.emit(first, { emitter });
      fx.skip();
      world.update(start);
      fx.start();
      for (const frame of range(4, 1)) {
        world.update(0.0613);
        const { emitters } = await fx.read();
        expectNear(emitters, expectedAfter(frame * 0.0613, first), 1e-5, `${name}: emitters`);
        const { index, size } = emitters[0].particles.at(-1)!;
        const [time, seenIndex] = size as number[];
        expectNear(time / (start + frame * 0.0613), 1, 2e-7, `${name}: time`);
        // A millisecond for three years, and a hundredth of a second after thirty.
        const tolerance = Math.max(1e-3, 1e-11 * moment);
        const fraction = emitters[1].particles.at(-1)!.size;
        expectNear(fraction, (start + frame * 0.0613) % 1, tolerance, `${name}: fract(time)`);
        expectNear(seenIndex, index % 2 ** 24, 0, `${name}: index`);
      }
      fx.dispose();
    }
  });
}

const strip = { size: 0.2, draw: { type: 'ribbon', texture: 'square' } };

/** Strips whose look follows from ages alone, so that it is the same every quarter of a second. */
export const ribbons = {
  version: 1,
  emitters: [
    { name: 'root', spawn: { rate: 64 }, lifetime: 0.4, velocity: [9, 0, 0], forces: spring, ...strip },
    {
      name: 'comets',
      spawn: { rate: 64 },
      lifetime: 0.3,
      velocity: [-9, 9, 0],
      ...strip,
      draw: { type: 'trail', segments: 3 },
    },
    {
      name: 'wakes',
      from: { emitter: 'root', on: 'follow' },
      spawn: { rate: 10 },
      lifetime: 0.27,
      velocity: [0, -9, 0],
      ...strip,
    },
  ],
};

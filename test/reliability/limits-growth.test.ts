// Work is counted here, in operations and numbers. The `scaling` benchmark has the times.
import { expect, it } from 'vitest';
import { GROWTHS } from '../../bench/scaling/growths.js';
import { compileEffect } from '../../src/compiler/compile.js';
import { loadEffect } from '../../src/loading/load.js';
import { isLongRun } from './effort.js';

/** What a back end has to print and to store. */
async function sizeOf(effect: object): Promise<number> {
  const { plan } = await loadEffect(effect as never, {}, { yDown: false, isSolid: undefined });
  const parts = plan.emitters.flatMap(({ birth, step, sprite, reading, subEmitter, words, schedule }) => [
    ...[birth, step, sprite, reading, subEmitter?.due.program].map((program) => program?.instructions ?? []),
    words,
    schedule.bursts,
  ]);
  return [...parts, plan.data].reduce((sum, { length }) => sum + length, 0);
}

it.each(Object.entries(GROWTHS))('ten times the %s compile to ten times as much', async (_, growth) => {
  const unit = Math.ceil(growth.usual / (isLongRun ? 2 : 10));
  const [one, two, eleven] = await Promise.all([1, 2, 11].map((n) => sizeOf(growth.effect(n * unit + 2))));
  // Differences leave out what every effect needs. The square would give 40.
  expect((eleven - one) / (two - one)).toBeGreaterThan(5);
  expect((eleven - one) / (two - one)).toBeLessThan(12);
});

it('looks at no more keys once it has a hundred mistakes', async () => {
  const read = new Set<number>();
  const forces = Array.from({ length: 1000 }, (_, i) => ({
    type: 'acceleration',
    get value() {
      read.add(i);
      return `unknown${i}`;
    },
    // One pass over the emitter's text, for the names of cycles, lowers no key.
    toJSON: () => ({ value: `unknown${i}` }),
  }));
  const file = { version: 1, emitters: [{ forces }] };
  expect((await compileEffect(file as never, new Map())).findings).toHaveLength(100);
  expect(read.size).toBe(100);
});

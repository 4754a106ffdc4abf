import { describe, expect, it } from 'vitest';
import { compileSource } from '../../src/loading/compile-source.js';
import { decodePlan } from '../../src/plan/decode.js';

const plain = { name: 'plain', spawn: { rate: 10 }, lifetime: 1 };

/** For each feature, the emitters of an effect that needs it and no other. */
const NEEDING = {
  children: [
    plain,
    { from: { emitter: 'plain', on: 'death' }, maxParticles: 5, spawn: { bursts: [{ count: 2 }] } },
  ],
  cells: [{ type: 'cells', levels: [{ color: '#ff0000', glyphs: ['*'] }] }],
  cap: [{ ...plain, maxParticles: 5 }],
  bursts: [{ spawn: { bursts: [{ count: 3 }] } }],
  distance: [{ spawn: { perDistance: 3 } }],
  timedRate: [{ spawn: { rate: '10 + sin(time)' } }],
};

const storedOf = async (emitters: object[]) => (await compileSource({ version: 1, emitters }, {})).stored;

it('declares no feature for a steady rate', async () => {
  expect((await storedOf([plain])).features).toEqual([]);
});

describe.each(Object.entries(NEEDING))('%s', (feature, emitters) => {
  it('is declared by a plan that needs it', async () => {
    expect((await decodePlan(await storedOf(emitters), false)).features).toEqual([feature]);
  });

  it('cannot be left out of a plan, or added to one', async () => {
    const [needing, other] = await Promise.all([storedOf(emitters), storedOf([plain])]);
    await expect(decodePlan({ ...needing, features: [] }, false)).rejects.toThrow('damaged');
    await expect(decodePlan({ ...other, features: needing.features }, false)).rejects.toThrow('damaged');
  });
});

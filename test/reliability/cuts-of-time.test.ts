import fc from 'fast-check';
import { cpu } from 'iskra';
import { it } from 'vitest';
import { runs, scaled } from './effort.js';
import { Agreement } from './random/agreement.js';
import { callsAndPauses, cutInto, quaternion, type Call } from './random/calls.js';
import { tameEffects, type File } from './random/effects.js';
import { mend } from './random/mend.js';
import { number, vector } from './random/numbers.js';
import { readingsAfter } from './random/perform.js';

const TOLERANCE = 1e-4;

const frames = fc.array(
  fc.oneof(
    fc.constantFrom(1 / 30, 1 / 60, 1 / 144),
    number(1, 300).map((ms) => ms / 1000),
  ),
  { minLength: 1, maxLength: 4 },
);
const placing = fc.record({
  position: vector(3),
  rotation: quaternion,
  scale: number(0.5, 2),
  timeScale: fc.constantFrom(1, 0.5, 1.5),
});

it('gives one result for any cut of time, and for a seek', async () => {
  const agreement = new Agreement(TOLERANCE);
  await fc.assert(
    fc.asyncProperty(
      tameEffects,
      placing,
      fc.boolean(),
      number(0.5, 5),
      frames,
      async (drawn, options, yDown, seconds, frames) => {
        const file = await mend(drawn);
        const play = (file: File, ...scripts: Call[][]) =>
          readingsAfter(cpu(), file, yDown, scripts, options);
        const whole: Call[] = [['update', seconds]];
        const [cut, sought] = await play(file, cutInto(frames, whole), [
          ['update', 0.7],
          ['seek', seconds * options.timeScale],
        ]);
        await agreement.check(file, async (file) => (await play(file, whole))[0], { cut, sought });
      },
    ),
    runs(12),
  );
  agreement.expectAtLeast(scaled(100));
});

it('gives one result for any cut of the time between random calls', async () => {
  const agreement = new Agreement(TOLERANCE);
  const scripts = fc.array(callsAndPauses, { maxLength: 20, size: 'max' });
  // Among so many calls a move is rare, and births by distance depend on it.
  const lastMove: Call[] = [
    ['moveTo', [4, -3, 1]],
    ['update', 0.3],
  ];
  await fc.assert(
    fc.asyncProperty(tameEffects, scripts, fc.boolean(), frames, async (drawn, script, yDown, frames) => {
      const file = await mend(drawn);
      const play = async (file: File, frames: number[]) =>
        (await readingsAfter(cpu(), file, yDown, [cutInto(frames, [...script, ...lastMove])]))[0];
      await agreement.check(file, (file) => play(file, [Infinity]), { cut: await play(file, frames) });
    }),
    runs(12),
  );
  agreement.expectAtLeast(scaled(100));
});

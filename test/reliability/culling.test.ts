import fc from 'fast-check';
import { cpu } from 'iskra';
import { frameView } from 'iskra/raster';
import { expect, it } from 'vitest';
import { runs, scaled } from './effort.js';
import { Agreement } from './random/agreement.js';
import { callsAndPauses, cutInto, perform, type Call } from './random/calls.js';
import { tameEffects, type File } from './random/effects.js';
import { mend } from './random/mend.js';
import { number } from './random/numbers.js';
import { withEffect } from './random/perform.js';

const camera = fc
  .tuple(fc.constantFrom(0, 20, 1e3, 1e5), number(1, 30))
  .map(([x, height]) => frameView({ center: [x, 0], height }, 1));
const looks = fc.oneof(
  { arbitrary: fc.tuple(fc.constant('cullTo'), fc.array(camera, { maxLength: 2 })), weight: 3 },
  fc.constant(['count']),
);
const scripts = fc.array(fc.oneof({ arbitrary: callsAndPauses, weight: 5 }, looks), {
  minLength: 8,
  maxLength: 30,
  size: 'max',
});
const frames = fc.constantFrom([1 / 60], [1 / 144, 1 / 30], [Infinity]);

it('gives one result with and without culling', async () => {
  const agreement = new Agreement(1e-4);
  let slept = 0;
  await fc.assert(
    fc.asyncProperty(tameEffects, scripts, fc.boolean(), frames, async (drawn, calls, yDown, frames) => {
      const file = await mend(drawn);
      const script = cutInto(frames, [['cullTo', []], ...calls, ['update', 0.3]] as Call[]);
      // A sleeper may finish late, and a finished instance takes its moves as teleports. So none is moved then.
      const finished: boolean[] = [];
      const play = (file: File, isCulled: boolean) =>
        withEffect(cpu(), file, yDown, (world, spawn) => {
          const fx = spawn({ seed: 7 });
          script.forEach(([method, ...args], i) => {
            finished[i] ??= fx.isFinished;
            if (method === 'cullTo') world.cullTo(isCulled ? (args[0] as []) : undefined);
            else if (method === 'count') expect(fx.count).toBeGreaterThanOrEqual(0);
            else if (method === 'moveTo' && finished[i]) fx.teleport(args[0] as number[]);
            else perform([method, ...args], world, fx);
          });
          slept += world.stats.asleep;
          return fx.read();
        });
      const awake = await play(file, false);
      const culled = await play(file, true);
      const reference = async (twin: File) => (twin === file ? awake : play(twin, false));
      await agreement.check(file, reference, { culled }, { calls, yDown, frames });
    }),
    runs(24),
  );
  agreement.expectAtLeast(scaled(100));
  expect(slept).toBeGreaterThan(scaled(3));
});

import fc from 'fast-check';
import { cpu } from 'iskra';
import { expect, it } from 'vitest';
import { runs, scaled } from './effort.js';
import { callsWithMatrices, perform } from './random/calls.js';
import { tameEffects } from './random/effects.js';
import { mend } from './random/mend.js';
import { coveredBy, excessOf } from './random/outside.js';
import { withEffect } from './random/perform.js';

const EFFECTS = 15;

it('leaves no sprite outside its bounds, whatever the effect and the calls', async () => {
  let checks = 0;
  await fc.assert(
    fc.asyncProperty(
      tameEffects,
      fc.array(callsWithMatrices, { minLength: 25, maxLength: 40 }),
      fc.boolean(),
      fc.nat(24),
      async (drawn, script, yDown, firstAsked) => {
        const file = await mend({ ...drawn, bounds: undefined });
        await withEffect(cpu(), file, yDown, async (world, spawn) => {
          const fx = spawn({ seed: 7 });
          script.forEach((call, i) => {
            perform(call, world, fx);
            // The past counts, although nobody asked at the time.
            const bounds = i >= firstAsked && fx.bounds;
            const covered = bounds && coveredBy(world);
            if (!covered) return;
            checks++;
            expect(excessOf(covered, bounds), `after call ${i}`).toBe(0);
          });
        });
      },
    ),
    runs(EFFECTS),
  );
  expect(checks).toBeGreaterThan(5 * scaled(EFFECTS));
});

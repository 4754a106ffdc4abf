import { describe, expect, it } from 'vitest';
import { expectNear, range } from '../conformance/numbers.js';
import { advance, burst } from '../conformance/stage.js';
import { allSprites, CPU_STAGES } from './support.js';

/** Three parents, side by side, that each leave 2,500 children. */
const trailsOf = (child: object) => ({
  version: 1,
  emitters: [
    {
      name: 'parent',
      spawn: burst(3),
      position: 'vec3(0, index, 0)',
      velocity: [1, 0, 0],
      draw: { type: 'none' },
    },
    { from: { emitter: 'parent', on: 'follow' }, spawn: { perDistance: 2500 }, lifetime: 5, ...child },
  ],
});

describe.each(CPU_STAGES)('the sprites of children past the first 1,024, on %s', (_, { play }) => {
  it('are in the order of a reading', async () => {
    const { world, fx } = await play(trailsOf({}));
    advance(world, 1.1);
    const { particles } = (await fx.read()).emitters[1];
    expect(particles).toHaveLength(7500);
    expect(allSprites(world).map(({ position }) => position)).toEqual(
      particles.map(({ position }) => position),
    );
  });

  it('make one ribbon for each parent', async () => {
    const { world } = await play(trailsOf({ draw: { type: 'ribbon' } }));
    advance(world, 1.1);
    const [{ count, joins }] = world.sprites();
    expect(range(count).filter((i) => !joins?.[i])).toEqual([2499, 4999, 7499]);
    expectNear(
      allSprites(world).map(({ position }) => position),
      range(7500).map((i) => [(i % 2500) / 2500, Math.floor(i / 2500), 0]),
    );
  });

  it("never join one parent's ribbon to the next, whichever of them live", async () => {
    // A ribbon's last point is 1,024 indices after the first of the next one, give or take a few.
    for (const living of range(5).map((n) => 1023 + n)) {
      const { world } = await play(trailsOf({ lifetime: living / 2500, draw: { type: 'ribbon' } }));
      world.update(0.9001);
      const [{ count, joins }] = world.sprites();
      expect(range(count).filter((i) => !joins?.[i])).toHaveLength(3);
    }
  });
});

import { describe, expect, it } from 'vitest';
import { expectNear, range } from '../conformance/numbers.js';
import { advance, burst } from '../conformance/stage.js';
import { allSprites, CPU_STAGES } from './support.js';

describe.each(CPU_STAGES)('the points of trails, on %s', (_, { play }) => {
  // Points are stored four at a time, so these are fewer than four, and every remainder.
  it.each([1, 2, 3, 4, 5, 6, 8])(
    'lie in a row for each living particle, with %i segments',
    async (segments) => {
      const { world } = await play({
        version: 1,
        emitters: [
          {
            spawn: burst(70),
            lifetime: 'mod(index, 7) < 1 ? 0.95 : 2',
            position: 'vec3(0, index, 0)',
            velocity: [1, 0, 0],
            draw: { type: 'trail', segments, length: segments / 10 },
          },
        ],
      });
      advance(world, 1);
      const living = range(70).filter((index) => index % 7);
      const points = range(segments + 1);
      expectNear(
        allSprites(world).map(({ position }) => position),
        living.flatMap((index) => points.map((point) => [1 - point / 10, index, 0])),
      );
      const [{ count, joins }] = world.sprites();
      expect([...joins!.subarray(0, count)]).toEqual(
        living.flatMap(() => points.map((point) => +(point < segments))),
      );
    },
  );
});

// The CPU makes a small instance's births some frames ahead. Nothing that a host does may show that.
import { describe, expect, it } from 'vitest';
import { expectNear, range } from '../conformance/numbers.js';
import { effectOf, paramsOf, particlesOf, type Instance } from '../conformance/stage.js';
import { copyColumns, CPU_STAGES } from './support.js';

const RATE = 50;
/** No birth falls on the end of a frame. */
const FRAME = 0.01731;
const WARM_FRAMES = 150;

const file = effectOf(
  { spawn: { rate: RATE }, lifetime: { min: 1, max: 3 }, position: 'vec3(index, time, depth)' },
  paramsOf({ depth: 0 }),
);

describe.each(CPU_STAGES)('steady births on %s', (_, { play }) => {
  const CHANGES: [string, (fx: Instance) => void][] = [
    ['set', (fx) => fx.set('depth', 7)],
    ['teleport', (fx) => fx.teleport([0, 0, 7])],
  ];

  it.each(CHANGES)('take up a %s at once, in whichever frame it comes', async (_, change) => {
    for (const frames of range(12).map((extra) => WARM_FRAMES + extra)) {
      const { world, fx } = await play(file);
      for (let frame = 0; frame < frames + 20; frame++) {
        if (frame === frames) change(fx);
        world.update(FRAME);
      }
      const particles = await particlesOf(fx);
      expect(particles.at(-1)!.index).toBe(Math.floor((frames + 20) * FRAME * RATE));
      expectNear(
        particles.map(({ position }) => position),
        particles.map(({ index }) => [index, index / RATE, index / RATE > frames * FRAME ? 7 : 0]),
        1e-5,
      );
    }
  });

  it('end at a stop', async () => {
    for (const frames of range(12).map((extra) => WARM_FRAMES + extra)) {
      const { world, fx } = await play(file);
      for (let frame = 0; frame < frames; frame++) world.update(FRAME);
      fx.stop();
      world.update(0.5);
      expect(copyColumns(world)[0].x.at(-1)).toBe(Math.floor(frames * FRAME * RATE));
    }
  });

  it('come out to the same bits however often they are read', async () => {
    const [read, unread] = [await play(file), await play(file)];
    for (let frame = 0; frame < 300; frame++) {
      for (const { world } of [read, unread]) world.update(FRAME);
      if (frame % 5 === 0) await read.fx.read();
    }
    expect(await read.fx.read()).toEqual(await unread.fx.read());
  });
});

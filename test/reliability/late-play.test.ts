import fc from 'fast-check';
import { cpu } from 'iskra';
import { describe, expect, it } from 'vitest';
import { expectNear, range } from '../conformance/numbers.js';
import { advance, CADENCES, effectOf, emitterOf } from '../conformance/stage.js';
import { CPU_STAGES, copyColumns, wasm } from '../runtime/support.js';
import { runs, scaled } from './effort.js';
import { LATE, latePlay, ribbons } from './late-play.js';
import { Agreement } from './random/agreement.js';
import { cutInto } from './random/calls.js';
import { tameEffects, type File } from './random/effects.js';
import { mend } from './random/mend.js';
import { readingsAfter } from './random/perform.js';

describe.each(CPU_STAGES)('%s', (_, stage) => latePlay(stage));

it.each(CPU_STAGES)('%s draws ribbons, trails and children in order as indices wrap', async (_, { play }) => {
  const { world, fx } = await play(ribbons);
  const drawnAround = (time: number) => {
    fx.seek(time + 0.01);
    return range(4).map(() => (world.update(0.0713), copyColumns(world)));
  };
  const early = drawnAround(4);
  expect(early[0].map(({ joins }) => joins.includes(1))).toEqual([true, true, true]);
  for (const bits of range(12, 22)) expectNear(drawnAround(2 ** bits / 64), early, 1e-4, `2^${bits}`);
});

it.each(LATE)('keeps the beat of cells after %s', async (_, moment) => {
  const levels = range(4).map(() => ({ color: '#ffffff', glyphs: ['*'] }));
  const { world, fx } = await wasm.play(effectOf({ type: 'cells', streams: 2, levelTime: 0.125, levels }));
  fx.seek(moment - 0.3);
  for (const frame of range(20, 1)) {
    world.update(0.0313);
    const time = moment - 0.3 + frame * 0.0313;
    const beats = Math.ceil(time * 8);
    const particles = range(8, 2 * beats - 8).map((index) => ({
      index,
      age: time - Math.floor(index / 2) / 8,
    }));
    expectNear(await emitterOf(fx), { born: 2 * beats, particles }, 1e-5);
  }
});

it('adds frames up to a week, and is then where a seek is', async () => {
  const { world, fx } = await wasm.play(effectOf({ spawn: { rate: 0.7 }, lifetime: 5, speed: 1 }));
  advance(world, 604_800.5, [...CADENCES['uneven steps'], 29.9]);
  const played = await fx.read();
  fx.seek(604_800.5);
  expect(played.emitters[0].born).toBe(423_361);
  expectNear(played, await fx.read(), 1e-5);
});

it('loses no time in the frames of a second week', async () => {
  const { world, fx } = await wasm.play(effectOf({ spawn: { rate: 0.7 } }));
  fx.seek(604_800);
  for (let frame = 0; frame < 6000; frame++) world.update(1 / 60);
  // A plain sum would be off by up to half a rounding, 6e-11 s, in every frame.
  expect(Math.abs(fx.time - 604_900)).toBeLessThan(1e-9);
});

it('plays random effects across the end of any hour as across that of the first', async () => {
  const agreement = new Agreement(1e-4);
  const hours = fc.constantFrom(78, 168, 9943, 19_885, 87_660);
  // Cells have no `delay`.
  const canWait = ({ emitters }: File) => emitters.every(({ type, from }) => type !== 'cells' || from);
  // What sees `time` rightly differs from one hour to another.
  const withoutTime = (file: File): File =>
    JSON.parse(JSON.stringify(file), (key, value) =>
      key === 'scroll' ? undefined : typeof value === 'string' ? value.replace(/\btime\b/g, '0.7') : value,
    );
  await fc.assert(
    fc.asyncProperty(tameEffects.filter(canWait), hours, async (drawn, late) => {
      const file = await mend({ ...withoutTime(drawn), prewarm: 0 });
      // Mending may have taken a `from` away.
      fc.pre(canWait(file));
      const playAfter = async (hours: number, file: File) => {
        const delay = hours * 3600 - 1;
        const emitters = file.emitters.map((e) =>
          e.from ? e : { ...e, spawn: { ...(e.spawn as object), delay } },
        );
        const frames = cutInto(CADENCES['uneven steps'], [['update', 1.613]]);
        const [reading] = await readingsAfter(cpu(), { ...file, emitters }, false, [
          [['update', delay], ...frames],
        ]);
        return { ...reading, time: reading.time - delay };
      };
      await agreement.check(file, (file) => playAfter(1, file), { late: await playAfter(late, file) });
    }),
    runs(3),
  );
  agreement.expectAtLeast(scaled(3));
});

import { expect, it } from 'vitest';
import { expectNear } from './numbers.js';
import {
  burst,
  effectOf,
  emitterOf,
  type Instance,
  isResolved,
  particlesOf,
  pluck,
  type Stage,
} from './stage.js';

const drip = effectOf({ spawn: { rate: 10 }, lifetime: 2 });
const pop = effectOf({ spawn: burst(3), lifetime: 0.5 });

async function expectFinished(fx: Instance, expected: boolean) {
  await fx.read();
  expect([await isResolved(fx.finished), fx.isFinished]).toEqual([expected, expected]);
}

const agesOf = async (fx: Instance) => pluck(await particlesOf(fx), 'age');

export function lifecycle({ play }: Stage) {
  it('pauses the rate while stopped, as the clock and the living go on', async () => {
    const { world, fx } = await play(drip);
    world.update(0.25);
    fx.stop();
    world.update(1);
    fx.start();
    world.update(0.1);
    expectNear([fx.time, (await fx.read()).time], [1.35, 1.35], 1e-6);
    expectNear(await agesOf(fx), [1.35, 1.25, 1.15, 0.05]);
  });

  it('does not make up for the bursts and the distance that it missed while stopped', async () => {
    const spawn = { perDistance: 1, bursts: [{ time: 0, count: 1, every: 0.5 }] };
    const { world, fx } = await play(effectOf({ spawn, lifetime: 2 }));
    world.update(0.25);
    fx.stop();
    fx.moveTo([10, 0, 0]);
    world.update(1);
    fx.start();
    world.update(0.5);
    expectNear(await agesOf(fx), [1.75, 0.25]);
  });

  it('starts again after a skip, with the next index', async () => {
    const { world, fx } = await play(drip);
    world.update(0.25);
    fx.skip();
    fx.start();
    world.update(0.1);
    expectNear(await emitterOf(fx), { born: 4, particles: [{ index: 3, age: 0.05 }] });
  });

  it('finishes when the schedule has run out and the last particle of any emitter has died', async () => {
    const { world, fx } = await play({
      version: 1,
      emitters: [
        { name: 'early', spawn: { rate: 10, duration: 0.25 }, lifetime: 0.1 },
        { name: 'late', spawn: { bursts: [{ time: 1, count: 1 }] }, lifetime: 0.5 },
        { name: 'idle' },
      ],
    });
    for (const [step, finished] of [
      [0.75, false],
      [0.7, false],
      [0.1, true],
    ] as const) {
      world.update(step);
      await expectFinished(fx, finished);
    }
  });

  it('finishes an endless effect only once it is stopped and empty', async () => {
    const { world, fx } = await play(drip);
    world.update(100.05);
    await expectFinished(fx, false);
    fx.stop();
    world.update(1.9);
    await expectFinished(fx, false);
    world.update(0.1);
    await expectFinished(fx, true);
  });

  it('keeps an instance with no births of its own until it is stopped', async () => {
    const { world, fx } = await play(effectOf({}));
    fx.emit(1);
    world.update(10);
    await expectFinished(fx, false);
    fx.stop();
    world.update(0.1);
    await expectFinished(fx, true);
  });

  it.each([
    ['start', (fx: Instance) => fx.start(), 3],
    ['emit', (fx: Instance) => fx.emit(2), 2],
    ['seek', (fx: Instance) => fx.seek(0), 3],
  ])('revives on %s, with a new promise', async (_, revive, count) => {
    const { world, fx } = await play(pop);
    world.update(1);
    await expectFinished(fx, true);
    const first = fx.finished;
    world.update(1);
    expectNear(fx.time, 2);
    revive(fx);
    expect(fx.finished).not.toBe(first);
    world.update(0.25);
    await expectFinished(fx, false);
    expectNear(await agesOf(fx), Array(count).fill(0.25));
    world.update(0.5);
    await expectFinished(fx, true);
  });

  it('ignores start on an instance that is playing', async () => {
    const { world, fx } = await play(pop);
    const { finished } = fx;
    world.update(0.1);
    fx.start();
    world.update(0.1);
    expect(fx.finished).toBe(finished);
    expectNear(await agesOf(fx), [0.2, 0.2, 0.2]);
  });
}

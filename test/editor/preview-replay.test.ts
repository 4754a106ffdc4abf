import { cpu } from 'iskra';
import { beforeEach, expect, test, vi } from 'vitest';
import { lanesOf } from '../../editor/preview/effect/lanes.js';
import { Playback } from '../../editor/preview/stage/playback.js';
import {
  clearRecording,
  drags,
  fire,
  forgetRecording,
  shots,
  source,
  sourceNow,
} from '../../editor/preview/stage/recording.js';
import { paramValues, time } from '../../editor/state.js';
import { loadEffect } from '../../src/loading/load.js';

vi.mock('../../editor/ui/toast.js', () => ({ toast() {} }));

beforeEach(() => {
  clearRecording();
  paramValues.value = {};
});

/** Gives a function that moves the playhead, and gives the places and sizes of the sprites there. */
async function open(emitter: object, params = {}) {
  const file = {
    version: 1,
    params,
    emitters: [{ lifetime: 2, shape: { type: 'sphere' }, speed: 1, ...emitter }],
  };
  const compiled = await loadEffect(file, {}, { yDown: false });
  const simulation = await cpu({ wasm: false }).prepare(compiled.plan, compiled);
  const defaults = new Map(Array.from(compiled.plan.params, ([name, param]) => [name, param.default]));
  const playback = new Playback(compiled, simulation, lanesOf(compiled, defaults));
  return async (seconds: number, isRunning = false): Promise<number[][]> => {
    time.value = seconds;
    playback.goTo(seconds, 1, isRunning, () => true);
    return (await playback.instance.read()).emitters[0].particles.map(({ position }) => position);
  };
}

function expectSame(got: number[][], wanted: number[][]): void {
  expect(wanted.length).toBeGreaterThan(10);
  expect(got).toEqual(wanted.map((place) => place.map((x) => expect.closeTo(x, 3))));
}

test('a shot keeps its course when an earlier one has died and another is fired', async () => {
  const goTo = await open({});
  for (const seconds of [0.5, 2]) await goTo(seconds).then(() => fire());
  await goTo(2.5);
  const before = await goTo(3, true);
  fire();
  expectSame((await goTo(3)).slice(0, before.length), before);
  forgetRecording();
  expect(await goTo(3)).toEqual([]);
});

test('shots past the limit are refused, and the earlier ones stay', () => {
  for (let i = 0; i < 70; i++) fire([i, 0, 0]);
  expect(shots.value.map(({ position }) => position[0])).toEqual([...Array(64).keys()]);
});

const DRAGS = {
  'the source': (frame: number) => (source.value = [frame / 10, Math.sin(frame), 0]),
  'a slider': (frame: number) => (paramValues.value = { power: frame / 10 }),
};

test.each(Object.entries(DRAGS))(
  'after a drag of %s, each moment comes back as it played',
  async (_, drag) => {
    const goTo = await open(
      {
        spawn: { rate: '20 * power', perDistance: 2 },
        speed: 'power',
        forces: [{ type: 'turbulence', value: 1 }],
      },
      { power: { default: 1 } },
    );
    const played = new Map<number, number[][]>();
    for (let frame = 0; frame <= 100; frame++) {
      if (frame > 20 && frame < 35) drag(frame);
      played.set(frame, await goTo(frame * 0.047, true));
    }
    for (const frame of [99, 100, 40, 28, 29, 15, 30, 60])
      expectSame(await goTo(frame * 0.047), played.get(frame));
  },
);

test('the source shows where it was, and a move while paused is as if it had always been there', async () => {
  const goTo = await open({ spawn: { rate: 20 }, shape: undefined, speed: 0 });
  await goTo(1, true);
  source.value = [4, 0, 0];
  await goTo(1.5, true);
  await goTo(1.25);
  expect(sourceNow.value).toEqual([2, 0, 0]);
  source.value = [0, 3, 0];
  expectSame(await goTo(1.25), Array(25).fill([0, 3, 0]));
  expect(drags.value).toEqual([]);
});

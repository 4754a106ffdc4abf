import { bakePng, type Pixels } from 'iskra/bake';
import { describe, expect, it, vi } from 'vitest';
import { difference, effectOf, framesOf, light, readPng } from './support.js';

const dot = { space: 'local', spawn: { bursts: [{ count: 1 }] }, lifetime: 99, size: 0.3 };
const trail = { spawn: { perDistance: 12 }, lifetime: 0.7, size: 0.3, speed: 0.2, draw: { blend: 'add' } };
const CIRCLE = '0.6 * vec2(cos(2 * PI * time), sin(2 * PI * time))';

/** The centre of the light, in the units of `effectOf`. */
function centreOf({ data, width }: Pixels): number[] {
  let [x, y, sum] = [0, 0, 0];
  for (let i = 0; i < data.length / 4; i++) {
    x += data[4 * i] * ((i % width) + 0.5);
    y += data[4 * i] * (Math.floor(i / width) + 0.5);
    sum += data[4 * i];
  }
  return [(2 * x) / sum / width - 1, 1 - (2 * y) / sum / width];
}

const near = (point: number[]) => point.map((x) => expect.closeTo(x, 1));

it("counts time from the end of the file's prewarm, in expressions and in functions", async () => {
  const effect = { ...effectOf(dot), prewarm: 2 };
  const clip = { start: 0.2, duration: 0.4, fps: 5 };
  const frames = await framesOf(effect, { ...clip, position: 'vec2(time, -2 * time)' });
  expect(frames.map(centreOf)).toEqual([near([0.2, -0.4]), near([0.4, -0.8])]);
  expect(await framesOf(effect, { ...clip, position: (time) => [time, -2 * time] })).toEqual(frames);
});

it('turns by degrees about z, or by Euler angles as a `transform` does', async () => {
  const arm = { ...dot, position: [0.7, 0.2, 0.1] };
  const at = async (effect, rotation?) =>
    centreOf(readPng(await bakePng(effect, { time: 1, width: 32, height: 32, rotation })));
  expect(await at(effectOf(arm), '90 * time')).toEqual(near([-0.2, 0.7]));
  const turned = await at(effectOf({ ...arm, transform: { rotation: [70, 50, 110] } }));
  expect(await at(effectOf(arm), 'vec3(70, 50, 110) * time')).toEqual(near(turned));
});

it('gives a late frame the same bytes alone, at a cost that grows as the length does', async () => {
  const position = vi.fn((time) => [0.6 * Math.cos(time), 0.6 * Math.sin(1.7 * time)]);
  const clip = { fps: 2, width: 8, height: 8, position };
  await framesOf(effectOf(trail), { ...clip, duration: 40 });
  const calls = position.mock.calls.length;
  position.mockClear();
  const frames = await framesOf(effectOf(trail), { ...clip, duration: 160 });
  expect(position.mock.calls.length).toBeLessThan(5 * calls);
  expect(light(frames[301])).toBeGreaterThan(0);
  expect(await framesOf(effectOf(trail), { ...clip, duration: 160, frames: [301, 302] })).toEqual([
    frames[301],
  ]);
});

it('holds the whole path in the view of an effect that has none', async () => {
  const frames = await framesOf(
    { version: 1, emitters: [dot] },
    { duration: 3, fps: 1, position: 'vec2(time, 0)' },
  );
  const [first, middle, last] = frames.map((frame) => centreOf(frame)[0]);
  expect([first, middle, last]).toEqual([
    expect.closeTo(-0.85, 1),
    expect.closeTo(0, 1),
    expect.closeTo(0.85, 1),
  ]);
});

describe('a loop', () => {
  const clip = { duration: 1, fps: 20, loop: true };

  it.each([
    ['by distance', trail],
    ['of a ribbon', { spawn: { rate: 40 }, lifetime: 0.7, size: 0.2, draw: { type: 'ribbon' } }],
  ])('has its trail %s all the way round', async (_, emitter) => {
    const frames = await framesOf(effectOf(emitter), { ...clip, position: CIRCLE });
    const steps = frames.map((frame, i) => difference(frame, frames[(i + 1) % 20]));
    expect(steps[19]).toBeLessThan(1.2 * Math.max(...steps.slice(0, 19)));
    const played = await framesOf(effectOf(emitter), { ...clip, loop: false, start: 2, position: CIRCLE });
    for (const i of [0, 7, 19]) {
      expect(light(frames[i]) / light(played[i])).toBeCloseTo(1, 0.6);
      expect(centreOf(frames[i])).toEqual(near(centreOf(played[i])));
    }
  });

  it('keeps a rate that a param drives, though it is 0 by default', async () => {
    const emitter = { spawn: { rate: '200 * heat' }, lifetime: 0.1, size: 1, color: '#101010' };
    const effect = { ...effectOf({ ...emitter, draw: { blend: 'add' } }), params: { heat: { default: 0 } } };
    const frames = await framesOf(effect, { ...clip, params: { heat: 'max(0, cos(2 * PI * time))' } });
    expect(light(frames[0])).toBeGreaterThan(1);
    expect(light(frames[11])).toBe(0);
  });

  it('fits a cycle to the whole frames, and refuses a path that does not come round', async () => {
    const position = '0.6 * vec2(cos(time), sin(time))';
    const frames = await framesOf(effectOf(dot), { duration: 6.28, fps: 0.6, loop: true, position });
    expect(centreOf(frames[1])).toEqual(near([0, 0.6]));
    await expect(framesOf(effectOf(dot), { ...clip, position })).rejects.toThrow(
      'position does not come round in the loop: at 1 s',
    );
    await expect(framesOf(effectOf(dot), { ...clip, rotation: '360 * time' })).resolves.toHaveLength(20);
    await expect(framesOf(effectOf(dot), { ...clip, rotation: '180 * time' })).rejects.toThrow(
      'rotation does',
    );
  });
});

it.each([
  [{ position: 'vec2(1, tme)' }, 'position "vec2(1, tme)", column 9: unknown name "tme"'],
  [{ position: 'time' }, 'expected a vec2 or a vec3, but got a number'],
  [{ rotation: '2 * random(0, 1)' }, 'column 5: a choreography has no random numbers'],
  [{ position: 'vec2(1 / (time - 0.5), 0)' }, /failed at 0.5 s.*gives no number/],
  [{ params: { heat: 'time' } }, 'param "heat"'],
  [{ position: [0, 0], start: 1e6 }, 'within 24 hours'],
])('refuses %o', async (options, message) => {
  await expect(framesOf(effectOf(dot), { duration: 1, ...options })).rejects.toThrow(message);
});

import { afterEach, expect, test, vi } from 'vitest';
import { attach, frames, isRunning, newCanvas, pixelAt, square, start } from './support.js';

afterEach(() => vi.restoreAllMocks());

const backend = 'canvas';

test('it rests while off screen, not displayed, in a hidden page, paused or under reduced motion', async () => {
  const canvas = attach(newCanvas(), 'position: fixed; top: 0');
  const player = await start(canvas, square(), { backend });
  const isHidden = vi.spyOn(document, 'hidden', 'get');
  const causes = [
    (on) => (canvas.style.top = on ? '-500px' : '0'),
    (on) => (canvas.hidden = on),
    (on) => isHidden.mockReturnValue(on) && document.dispatchEvent(new Event('visibilitychange')),
    (on) => (player.paused = on),
    (on) => (player.reducedMotion = on),
  ];
  for (const set of causes) {
    set(true);
    expect(await isRunning(player), String(set)).toBe(false);
    set(false);
    expect(await isRunning(player), String(set)).toBe(true);
  }
});

test('it rests on a blank picture once finished, and any revival or new instance wakes it', async () => {
  const canvas = attach(newCanvas());
  const player = await start(canvas, square(), { backend });
  const { world, instance, effect } = player;
  const revivals = [
    () => (instance.seek(0), instance),
    () => (instance.emit(1), instance),
    () => (instance.start(), instance),
    () => world.spawn(effect),
  ];
  instance.skip();
  for (const revive of revivals) {
    expect(await isRunning(player)).toBe(false);
    expect(pixelAt(canvas)[3]).toBe(0);
    const living = revive();
    expect(await isRunning(player), String(revive)).toBe(true);
    living.skip();
  }
});

test('an error in a frame is reported once, and stops the player', async () => {
  const onError = vi.fn();
  const player = await start(attach(newCanvas()), square(), { backend, onError });
  player.camera = { view: [], projection: [] };
  await frames(8);
  expect(onError.mock.calls).toEqual([[expect.any(RangeError)]]);
});

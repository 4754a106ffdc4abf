import { expect, test, vi } from 'vitest';
import { attach, BACKENDS, frames, newCanvas, pixelAt, PURPLE, square, start } from './support.js';

const SOON = { timeout: 20_000 };
const withSpark = (keys: object) => {
  const file = square();
  return { ...file, emitters: [...file.emitters, { name: 'spark', spawn: { rate: 100 }, size: 0, ...keys }] };
};

test.each(BACKENDS)('dispose in a callback on %s leaves the canvas blank, and as it was', async (backend) => {
  const canvas = attach(newCanvas(), 'width: 20px;');
  const before = canvas.outerHTML;
  const hooks = [
    (player, dispose) => player.world.on('death', dispose),
    (player, dispose) => (player.camera = dispose),
  ];
  for (const hook of hooks) {
    const onError = vi.fn();
    const file = withSpark({ lifetime: 0.02, events: ['death'] });
    const player = await start(canvas, file, { backend, background: 'red', onError });
    const dispose = vi.fn(player.dispose);
    hook(player, dispose);
    await vi.waitUntil(() => dispose.mock.calls.length, SOON);
    await frames();
    expect([pixelAt(canvas), canvas.outerHTML]).toEqual([[0, 0, 0, 0], before]);
    expect([dispose.mock.calls.length, onError.mock.calls]).toEqual([1, []]);
  }
});

test.each(BACKENDS)(
  'dispose and draw in isSolid on %s are refused, and the player is whole',
  async (backend) => {
    const canvas = attach(newCanvas());
    let misdeed;
    const file = withSpark({ velocity: [100, 0, 0], colliders: [{ type: 'map' }] });
    const player = await start(canvas, file, { backend, paused: true, isSolid: () => misdeed() });
    for (misdeed of [player.dispose, player.draw])
      expect(() => player.world.update(0.1)).toThrow('cannot be used inside isSolid');
    player.draw();
    expect([pixelAt(canvas), (await player.instance.read()).emitters[1].born]).toEqual([PURPLE, 20]);
  },
);

// Firefox stops a page's animation frames for good if a WebGPU device is destroyed with frames in flight.
import { implosion } from 'iskra/presets';
import { expect, test, vi } from 'vitest';
import { attach, BACKENDS, newCanvas, start } from './support.js';

const SOON = { timeout: 15_000 };

async function expectFramesToGoOn() {
  // Past the time that a device takes to be destroyed.
  const end = performance.now() + 300;
  let count = 0;
  const tick = () => (performance.now() < end || ++count < 3) && requestAnimationFrame(tick);
  tick();
  await expect.poll(() => count, SOON).toBe(3);
}

test.each(BACKENDS.slice(0, -1))(
  'on %s the page goes on after a second play, and after dispose',
  async (backend) => {
    const canvas = attach(newCanvas(128));
    let player;
    for (let round = 0; round < 2; round++) {
      player = await start(canvas, implosion, { backend });
      await vi.waitUntil(() => player.world.time > 0.2, SOON);
    }
    player.draw();
    player.dispose();
    await expectFramesToGoOn();
  },
);

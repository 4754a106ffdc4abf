import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { burst, type Instance } from '../conformance/stage.js';
import { wasm } from '../runtime/support.js';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc') as () => void;

const levels = [{ color: '#ffffff', glyphs: ['*'] }];
const spark = { lifetime: { min: 0.1, max: 0.2 }, speed: 3 };

/** One of each thing that holds storage: a cap, steps, events, a trail, children and cells. */
const file = {
  version: 1,
  params: { seconds: { default: 0.1 } },
  emitters: [
    {
      name: 'capped',
      ...spark,
      spawn: { rate: 60, duration: 'seconds' },
      maxParticles: 6,
      draw: { type: 'trail' },
    },
    { name: 'shells', ...spark, spawn: burst(2), colliders: [{ type: 'plane' }], events: ['death'] },
    { name: 'stars', ...spark, from: { emitter: 'shells', on: 'death' }, spawn: burst(3), maxParticles: 4 },
    { name: 'embers', type: 'cells', from: { emitter: 'shells', on: 'follow' }, levels },
  ],
};

it('holds as much memory after an hour of instances that come and go as after twenty minutes', async () => {
  const { world, effect } = await wasm.load(file);
  const lasting = world.spawn(effect, { params: { seconds: 1e6 } });
  let [deaths, finished] = [0, 0];
  const endings = [
    (fx: Instance) => fx.stop(),
    (fx: Instance) => fx.skip(),
    (fx: Instance) => fx.dispose(),
    () => {},
  ];

  async function play(minutes: number) {
    for (let second = 0; second < minutes * 60; second += 2) {
      const instances = endings.map((_, i) => world.spawn(effect, { seed: (second % 30) * 4 + i }));
      for (const fx of instances) {
        fx.on('death', () => deaths++);
        void fx.finished.then(() => finished++);
      }
      lasting.emit(3);
      world.update(0.15);
      world.sprites();
      world.cells();
      instances.forEach((fx, i) => endings[i](fx));
      world.update(1.85);
    }
    await new Promise((resolve) => setTimeout(resolve));
    collect();
    return { heap: process.memoryUsage().heapUsed, wasm: world.sprites()[0].x.buffer.byteLength };
  }

  const [early, late] = [await play(20), await play(40)];
  expect(finished).toBe(2 * 3600);
  expect(deaths).toBeGreaterThan(3600);
  expect(late.wasm).toBe(early.wasm);
  // Compiled code comes and goes too, so the heap is never quite level.
  expect((late.heap - early.heap) / 4800, 'bytes kept for each instance').toBeLessThan(200);
});

// The build merges modules and shortens names, and most tests run the source. These hold the two to the same results.
import { readFileSync } from 'node:fs';
import * as engine from 'iskra';
import * as presets from 'iskra/presets';
import { expect, test } from 'vitest';
import { node } from '../cli/run.js';
import { isSampled } from '../presets/sample.js';
import { useChromium } from '../web/chromium.js';

const newPage = useChromium();

/** Runs here and in a child. */
async function playAll({ createWorld, cpu }, effects, names) {
  const results = {};
  for (const name of names) {
    const world = createWorld(cpu());
    const instance = world.spawn(await world.load(effects[name]), { seed: 3 });
    world.update(0.3);
    instance.teleport([1, 2, 0]);
    world.update(0.1);
    const { emitters } = await instance.read();
    results[name] = {
      emitters: emitters.map((emitter) => ({ ...emitter, particles: emitter.particles.slice(0, 3) })),
      batches: [...world.sprites(), ...world.cells()].map((batch) => [batch.count, Object.keys(batch)]),
    };
  }
  return JSON.stringify(results);
}

test('in Node, the built package plays the presets as the source does, compiled or not', async () => {
  const names = Object.keys(presets).filter(isSampled);
  const script = `import * as engine from 'iskra';
    for (const name of ['iskra/presets', 'iskra/presets/compiled'])
      console.log(await (${playAll})(engine, await import(name), ${JSON.stringify(names)}));`;
  const expected = JSON.parse(await playAll(engine, presets, names));
  const { stdout, stderr } = node(['--input-type=module', '-e', script]);
  expect(stderr).toBe('');
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([expected, expected]);
});

const FAMILY = {
  version: 1,
  view: { center: [0, 0], height: 4 },
  emitters: [
    { name: 'parent', spawn: { bursts: [{ count: 3 }] }, lifetime: 0.25, velocity: [2, 0, 0] },
    {
      name: 'child',
      from: { emitter: 'parent', on: 'death' },
      spawn: { bursts: [{ count: 2 }] },
      size: 1,
      color: '#ff0000',
    },
  ],
};

test.each(['webgpu', 'webgl2', 'canvas'])(
  'in Chromium, it bears, reads and draws children on %s',
  async (backend) => {
    const page = await newPage();
    // WebGPU needs a secure origin. The route answers, so nothing is sent.
    await page.route('**/*', (route) =>
      route.fulfill({ contentType: 'text/html', body: '<canvas width=32 height=32>' }),
    );
    await page.goto('https://iskra.test/');
    await page.addScriptTag({ content: readFileSync('dist/browser/iskra.js', 'utf8') });
    const { places, pixel } = await page.evaluate(
      async ([effect, backend]) => {
        const canvas = document.querySelector('canvas');
        const { world, instance, draw } = await Iskra.play(canvas, effect, { backend, paused: true });
        world.update(0.5);
        const { emitters } = await instance.read();
        draw();
        const copy = new OffscreenCanvas(32, 32).getContext('2d');
        copy.drawImage(canvas, 0, 0);
        return {
          places: emitters[1].particles.map(({ position }) => position[0]),
          pixel: [...copy.getImageData(20, 16, 1, 1).data],
        };
      },
      [FAMILY, backend],
    );
    // Each parent dies half a unit to the right, which is 4 pixels.
    expect(places).toEqual(Array(6).fill(expect.closeTo(0.5, 4)));
    expect(pixel.slice(0, 3)).toEqual([255, 0, 0]);
  },
);

// The adapters that docs/other-engines.md shows, in the real engines, on the built package.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, inject, test } from 'vitest';
import { codeOf } from '../docs/manual.js';
import { squares } from '../gpu/scenery.js';
import { useChromium } from '../web/chromium.js';

const WIDTH = 64;
const newPage = useChromium();

const squareWith = (draw: object) => ({
  ...squares({ size: 12, color: 'paint', draw }),
  params: { paint: { default: '#ffffff' } },
});

/** Calls the `run` of a module in a page. Phaser's own bundle goes in as it is, since it is slow to bundle again. */
async function runInPage(module: string, file: object, phaser?: string) {
  const entryPoints = [`test/adapter/${module}`];
  const [page, { outputFiles }] = await Promise.all([
    newPage(),
    build({ entryPoints, bundle: true, globalName: 'host', write: false, logLevel: 'error' }),
  ]);
  if (phaser) await page.addScriptTag({ path: `node_modules/${phaser}/dist/phaser.min.js` });
  await page.addScriptTag({ content: outputFiles[0].text });
  // As one string, the pixels come back far sooner.
  return JSON.parse(await page.evaluate(`host.run(${JSON.stringify(file)}).then(JSON.stringify)`));
}

/** Pixels at an edge of the engine's picture are left out, since the two smooth their edges differently. */
function expectSame({ pictures, changes, asleep, isDisposed }) {
  for (const { name, got, wanted } of pictures) {
    const colorAt = (pixels: number[], at: number) => pixels.slice(at * 4, at * 4 + 3);
    const around = [-WIDTH, 0, WIDTH].flatMap((row) => [row - 1, row, row + 1]);
    const inside = [...Array(wanted.length / 4).keys()].filter((at) =>
      around.every((step) => String(colorAt(wanted, at + step)) === String(colorAt(wanted, at))),
    );
    const colors = new Set(inside.map((at) => String(colorAt(wanted, at))));
    expect.soft(colors.size, `colours in the engine's picture ${name}`).toBeGreaterThanOrEqual(4);
    const wrong = inside.filter((at) =>
      colorAt(got, at).some((byte, i) => Math.abs(byte - wanted[at * 4 + i]) > 2),
    );
    expect.soft(wrong.length, `wrong pixels ${name}`).toBe(0);
  }
  expect(changes, 'changes to the GL state').toEqual([]);
  expect(asleep, 'the one instance off the screen sleeps').toBe(1);
  expect(isDisposed, 'the world ends with the scene').toBe(true);
}

test('Phaser 4 shows particles as it shows its own rectangles', async () => {
  expectSame(await runInPage('phaser-page.js', squareWith({}), 'phaser'));
});

test.runIf(inject('isThorough'))('so does Phaser 3.90', async () => {
  expectSame(await runInPage('phaser-page.js', squareWith({}), 'phaser3'));
});

test('Babylon.js shows particles as it shows its own billboards', async () => {
  expectSame(await runInPage('babylon-page.js', squareWith({ sort: 'depth' })));
});

test.each([
  ['phaser', 'phaser'],
  ['babylonjs', 'babylon'],
])("the manual's recipe for %s is the example's file", (heading, folder) => {
  expect(codeOf(`docs/other-engines.md#${heading} js`).trim()).toBe(
    readFileSync(`examples/${folder}/particles.js`, 'utf8').trim(),
  );
});

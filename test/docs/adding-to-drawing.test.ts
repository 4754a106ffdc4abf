import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { rasterize } from 'iskra/raster';
import { expect, onTestFinished, test } from 'vitest';
import { burst, effectOf } from '../conformance/stage.js';

/** Follows the page in a copy of the source, which lies where the project's packages are found. */
async function extendedEngine(): Promise<typeof import('iskra')> {
  const page = readFileSync('docs/adding-to-drawing.md', 'utf8');
  const blocks = [...page.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);
  mkdirSync('node_modules/.cache', { recursive: true });
  const copy = mkdtempSync(resolve('node_modules/.cache/iskra-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync('src', copy, { recursive: true });
  for (const [i, [, name, folder]] of [...page.matchAll(/This is `(\S+)`, for `src\/(\S+)`/g)].entries()) {
    const path = join(folder, name);
    writeFileSync(join(copy, path), blocks[2 * i]);
    appendFileSync(join(copy, path, '../all.ts'), blocks[2 * i + 1]);
  }
  return import(join(copy, 'entries/index.ts'));
}

test("the page's quad snaps to its grid, and its material stripes it", async () => {
  const { cpu, createWorld } = await extendedEngine();
  const world = createWorld(cpu());
  const drawn = (draw: object) => effectOf({ spawn: burst(1), position: [2.6, -0.7, 0], size: 4, draw });
  world.spawn(
    await world.load(drawn({ type: 'snapped', grid: 4, material: [{ type: 'scanlines', value: 2 }] })),
  );
  world.update(0.1);
  const { data } = rasterize(world.sprites(), {
    width: 16,
    height: 16,
    view: { center: [0, 0], height: 16 },
  });

  // Its centre goes to (4, 0), so it fills columns 10 to 13 and rows 6 to 9.
  const isLit = (x: number, y: number) => x >= 10 && x < 14 && (y === 7 || y === 9);
  const wanted = Array.from({ length: 256 }, (_, i) => (isLit(i % 16, i >> 4) ? 255 : 0));
  expect([...data].filter((_, i) => i % 4 === 0)).toEqual(wanted);
  await expect(world.load(drawn({ material: [{ type: 'scanlines', value: -1 }] }))).rejects.toThrow(
    'material[0].value',
  );
});

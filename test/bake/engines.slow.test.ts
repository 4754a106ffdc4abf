// The manual's recipes for sheets, in the real engines, beside the live effect.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { build } from 'esbuild';
import { bakeSheetFiles } from 'iskra/bake';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { codeOf } from '../docs/manual.js';
import { useChromium } from '../web/chromium.js';
import { mean, preset } from './support.js';

const SIDE = 160;
const CLIP = { start: 2, duration: 0.6, fps: 10, width: 128, height: 128, trim: true, image: 'camp.png' };
const TYPES = { json: 'application/json', png: 'image/png' };
const newPage = useChromium();

let script: string;
beforeAll(async () => {
  const entryPoints = ['test/bake/engine-pages.js'];
  const options = { bundle: true, globalName: 'host', write: false, logLevel: 'error' } as const;
  script = (await build({ entryPoints, ...options })).outputFiles[0].text;
}, 60_000);

async function serve(files: Map<string, Uint8Array>): Promise<string> {
  const server = createServer(({ url = '' }, response) => {
    const type = TYPES[url.split('.')[1]] ?? 'text/html';
    response.writeHead(200, { 'content-type': type }).end(files.get(url.slice(1)) ?? '<!doctype html>');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

/** Of the red light. */
function centerOf(pixels: number[]): number[] {
  const reds = pixels.filter((_, i) => i % 4 === 0);
  const along = (place: (i: number) => number) => mean(reds.map((red, i) => red * place(i))) / mean(reds);
  return [along((i) => i % SIDE), along((i) => Math.floor(i / SIDE))];
}

describe.each([
  ['one page', 8192],
  ['several pages', 200],
])('a trimmed campfire on %s', (_, maxSize) => {
  const files = new Map<string, Uint8Array>();
  beforeAll(async () => {
    for await (const { name, bytes } of bakeSheetFiles(preset('campfire'), { ...CLIP, maxSize }))
      files.set(name, bytes);
  }, 60_000);

  test.each(['pixi.js', 'phaser', 'phaser3'])('is where the live one is in %s', async (engine) => {
    const isSeveral = maxSize < 8192;
    expect(files.size > 2).toBe(isSeveral);
    const isPixi = engine === 'pixi.js';
    const [page, url] = await Promise.all([newPage(), serve(files)]);
    await page.goto(url);
    if (!isPixi) await page.addScriptTag({ path: `node_modules/${engine}/dist/phaser.min.js` });
    await page.addScriptTag({ content: script });

    let recipe = codeOf(`docs/sheets.md#${isPixi ? 'pixijs' : 'phaser'} js`);
    if (isSeveral) recipe = recipe.replace(/load\.atlas\(.*\)/, "load.multiatlas('camp', 'camp.json')");
    const scale = JSON.parse(new TextDecoder().decode(files.get('camp.json'))).meta.pixelsPerUnit;
    const times = [0, 5].map((frame) => [frame, CLIP.start + frame / CLIP.fps]);
    const request = JSON.stringify({ recipe, position: [70, 130], scale, times });
    const call = `host.${isPixi ? 'inPixi' : 'inPhaser'}(${request}).then(JSON.stringify)`;
    const shots = JSON.parse(await page.evaluate(call));
    expect(shots).toHaveLength(2);
    for (const { baked, live } of shots) {
      expect(Math.max(...live.filter((_, i) => i % 4 === 0))).toBeGreaterThan(200);
      const wanted = centerOf(live);
      centerOf(baked).forEach((place, axis) => expect(Math.abs(place - wanted[axis])).toBeLessThan(0.5));
      expect(mean(baked.map((byte, i) => Math.abs(byte - live[i])))).toBeLessThan(0.25);
    }
  });
});

// The manual's browser snippets, bundled from the built package as a reader's would be.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, extname, resolve } from 'node:path';
import { build } from 'esbuild';
import { bakeSheet } from 'iskra/bake';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { redsPng } from '../importers/samples.js';
import { useChromium } from '../web/chromium.js';
import { IN_A_PAGE } from './in-a-page.js';
import { codeOf } from './manual.js';

const IS_WARM = `
  function isWarm(canvas) {
    const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    context.drawImage(canvas, 0, 0);
    const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
    return data.some((red, i) => i % 4 === 0 && red > data[i + 2] + 50);
  }`;
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
};

const effect = (name: string, texture: string) => ({
  version: 1,
  name,
  view: { height: 4 },
  emitters: [{ spawn: { rate: 20 }, color: '#ff8000', draw: { texture } }],
});
const frame = (x: number) => ({ frame: { x, y: 0, w: 1, h: 1 } });
const fire = effect('fire', 'soft');

const site = new Map<string, string | Uint8Array>([
  ['/iskra.js', readFileSync('dist/browser/iskra.js')],
  ['/favicon.ico', ''],
  ['/spark.png', redsPng(2, [255, 128])],
]);
const serveJson = (path: string, value: object) => site.set(path, JSON.stringify(value));
serveJson('/fire.json', fire);
serveJson('/effects/fire.json', fire);
serveJson('/sparks.json', effect('sparks', 'spark'));
serveJson('/items.json', {
  frames: { spark: frame(0), coin: frame(1) },
  animations: { spin: ['spark', 'coin'] },
  meta: { image: 'spark.png' },
});

const snippets = Object.entries(IN_A_PAGE).map(([id, setting], index) => ({ id, index, ...setting }));
const isHtml = (id: string) => id.endsWith(' html');

function moduleOf({ id, before = '', after = '', ask }: (typeof snippets)[number]): string {
  return [IS_WARM, before, isHtml(id) ? '' : codeOf(id), after, `window.ask = async () => (${ask});`].join(
    '\n',
  );
}

async function bundleSnippets() {
  const { outputFiles } = await build({
    entryPoints: snippets.map(({ index }) => ({ in: `snippet:${index}`, out: String(index) })),
    outdir: 'site',
    bundle: true,
    splitting: true,
    format: 'esm',
    write: false,
    plugins: [
      {
        name: 'snippets',
        setup({ onResolve, onLoad }) {
          onResolve({ filter: /^snippet:/ }, ({ path }) => ({ path: path.slice(8), namespace: 'snippet' }));
          onLoad({ filter: /^\d+$/, namespace: 'snippet' }, ({ path }) => ({
            contents: moduleOf(snippets[Number(path)]),
            resolveDir: resolve('.'),
          }));
        },
      },
    ],
  });
  for (const { path, contents } of outputFiles) site.set(`/${basename(path)}`, contents);
}

const server = createServer(({ url = '' }, response) => {
  const type = TYPES[extname(url)] ?? 'text/plain';
  response.writeHead(site.has(url) ? 200 : 404, { 'content-type': type }).end(site.get(url));
});
beforeAll(async () => {
  await bundleSnippets();
  const { png, atlas } = await bakeSheet(fire, { image: 'camp.png', duration: 0.1, width: 8, height: 8 });
  site.set('/baked/camp.png', png);
  serveJson('/baked/camp.json', atlas);
  await once(server.listen(0, '127.0.0.1'), 'listening');
}, 60_000);
afterAll(() => void server.close());
const newPage = useChromium();

// One tab serves them all, as a new one costs more than most snippets.
test('every browser snippet runs in a page', { timeout: 240_000 }, async () => {
  const page = await newPage({ viewport: { width: 96, height: 96 } });
  for (const { id, index, html = '', answer } of snippets) {
    const body = isHtml(id) ? codeOf(id) : html;
    site.set(
      `/${index}.html`,
      `<!doctype html><body>${body}<script type="module" src="${index}.js"></script>`,
    );
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${index}.html`);
    await expect
      .poll(() => page.evaluate('window.ask?.()'), { timeout: 40_000, message: id })
      .toEqual(answer);
  }
});

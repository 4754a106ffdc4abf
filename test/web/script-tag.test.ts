// The files of dist/browser in pages of their own, under a strict Content-Security-Policy.
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { decode } from 'fast-png';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { useChromium } from './chromium.js';

const PAGES = {
  '/plain': '<script src="/dist/browser/iskra.js"></script>',
  '/module': '<script type="module" src="/dist/browser/iskra.module.js"></script>',
};
const TYPES = { js: 'text/javascript', json: 'application/json' };

const server = createServer(({ url = '' }, response) => {
  const type = /^\/(dist\/browser|presets)\/[\w/-]+(\.module)?\.(js|json)$/.exec(url)?.[3];
  response.setHeader('Content-Security-Policy', "default-src 'self'");
  response.setHeader('Content-Type', type ? TYPES[type] : 'text/html');
  response.end(
    type && existsSync(`.${url}`) ? readFileSync(`.${url}`) : `<!doctype html>${PAGES[url] ?? ''}`,
  );
});
beforeAll(() => new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve)));
afterAll(() => void server.close());
const urlOf = (path: string) => `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
const newPage = useChromium();

const addElement = (page) =>
  page.evaluate(async () => {
    const element = Object.assign(document.createElement('iskra-effect'), { src: '/presets/implosion.json' });
    element.setAttribute('background', 'black');
    element.style.cssText = 'width: 64px; height: 64px';
    document.body.append(element);
    await new Promise((resolve, reject) => {
      element.onload = resolve;
      element.onerror = (event) => reject(event.error);
    });
    return element.player.backend;
  });
const clockOf = () => document.querySelector('iskra-effect').player.instance.time;

async function blueShown(page) {
  const { data, channels } = decode(await page.locator('iskra-effect').screenshot());
  return data.filter((blue, i) => i % channels === 2 && blue > data[i - 2] + 40).length;
}

// Each mark is a call that only that back end makes.
const MARKS = { webgpu: 'beginComputePass', webgl2: 'linkProgram', canvas: 'putImageData' };

test.each(Object.keys(MARKS))(
  'where %s is the best there is, only it is downloaded, and it plays',
  async (best) => {
    const page = await newPage();
    await page.addInitScript((best) => {
      if (best !== 'webgpu') delete Navigator.prototype.gpu;
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return best === 'canvas' && kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
      };
    }, best);
    const scripts: Promise<string>[] = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
    await page.goto(urlOf('/module'));

    expect(await addElement(page)).toBe(best);
    await expect.poll(() => blueShown(page), { timeout: 20_000 }).toBeGreaterThan(300);
    const code = (await Promise.all(scripts)).join();
    expect(Object.keys(MARKS).filter((name) => code.includes(MARKS[name]))).toEqual([best]);
  },
);

test.each(Object.keys(PAGES))('%s fetches only the blocks of the font that an effect uses', async (path) => {
  const page = await newPage();
  const blocks: string[] = [];
  page.on('request', (request) => blocks.push(...(/(?<=font\/)\w+/.exec(request.url()) ?? [])));
  await page.goto(urlOf(path));
  const play = (glyphs: string) =>
    page.evaluate(`(async () => {
      const { play } = globalThis.Iskra ?? (await import('/dist/browser/iskra.module.js'));
      const emitters = [{ name: 'text', type: 'cells', levels: [{ color: '#ffffff', glyphs: ['${glyphs}'] }] }];
      const canvas = document.body.appendChild(document.createElement('canvas'));
      await play(canvas, { version: 1, emitters }, { backend: 'canvas', paused: true });
    })()`);
  await play('#*');
  expect(blocks).toEqual([]);
  await play('★火');
  expect(blocks.sort()).toEqual(['u2400', 'u7000']);
});

test('prefers-reduced-motion gets a still frame of the effect, and motion once it is lifted', async () => {
  const page = await newPage({ reducedMotion: 'reduce' });
  await page.goto(urlOf('/plain'));
  await addElement(page);
  const still = await page.evaluate(clockOf);
  expect(await blueShown(page)).toBeGreaterThan(300);
  expect(await page.evaluate(clockOf)).toBe(still);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(() => page.evaluate(clockOf), { timeout: 20_000 }).toBeGreaterThan(still);
});

test('at any pixel ratio a canvas keeps its layout, however little CSS it has, and gets device pixels', async () => {
  const page = await newPage({ deviceScaleFactor: 2 });
  await page.goto(urlOf('/plain'));
  await page.evaluate(async () => {
    for (const css of ['', 'width: 60px', 'height: 10px', 'width: 50px; height: 50px', 'max-width: 20px']) {
      const canvas = Object.assign(document.createElement('canvas'), { width: 40, height: 20 });
      canvas.style.cssText = css;
      await Iskra.play(document.body.appendChild(canvas), Iskra.presets.implosion, {
        backend: 'canvas',
        paused: true,
      });
    }
  });
  const sizes = () =>
    page.evaluate(async () => {
      for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame);
      return [...document.querySelectorAll('canvas')].map((c) => [
        c.clientWidth,
        c.clientHeight,
        c.width,
        c.height,
      ]);
    });
  const layouts = [
    [40, 20],
    [60, 30],
    [20, 10],
    [50, 50],
    [20, 10],
  ];
  const at = (ratio: number) =>
    layouts.map(([width, height]) => [width, height, width * ratio, height * ratio]);
  expect(await sizes()).toEqual(at(2));

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setDeviceMetricsOverride', {
    width: 400,
    height: 240,
    deviceScaleFactor: 3,
    mobile: false,
  });
  await expect.poll(sizes, { timeout: 20_000 }).toEqual(at(3));
});

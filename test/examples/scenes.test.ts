import type { Page } from 'playwright';
import { expect, inject, test } from 'vitest';
import { useChromium } from '../web/chromium.js';
import { useExamples } from './server.js';

const PATIENT = { timeout: 55_000 };
const newPage = useChromium();
const addressOf = useExamples();

/**
 * Runs in the page. A frame then comes only from `nextFrame`, a tenth of a second on, which spares a software GPU.
 * It counts the pixels that are as bright and yellow as only a flame is.
 */
function holdFrames() {
  const waiting: FrameRequestCallback[] = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  function nextFrame(): number {
    now = Math.max(now, performance.now()) + 100;
    for (const callback of waiting.splice(0)) callback(now);
    const canvas = document.querySelector('canvas');
    if (!canvas) return 0;
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
      willReadFrequently: true,
    })!;
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, at) => at % 4 === 0 && red > 245 && data[at + 1] > 200 && data[at + 2] < 200)
      .length;
  }
  Object.assign(window, { nextFrame });
}

/** Opens a page, and plays it until flames show. */
async function ignite(path: string, prepare?: (page: Page) => Promise<unknown>): Promise<Page> {
  const page = await newPage({ viewport: { width: 480, height: 270 } });
  await page.addInitScript(holdFrames);
  await prepare?.(page);
  await page.goto(addressOf(path));
  await expect.poll(() => page.evaluate('nextFrame()'), PATIENT).toBeGreaterThan(10);
  return page;
}

test.each([
  ['three/?webgpu', 'WebGPU'],
  ['pixi/', 'WebGL'],
])('%s shows flames, on %s', async (path, api) => {
  const page = await ignite(path);
  expect(await page.textContent('nav [aria-current]')).toBe(api);
});

// A software GPU takes long to build the shaders of twenty emitters.
test.runIf(inject('isThorough')).each(['three/battle/', 'pixi/battle/'])(
  '%s shows flames and stats, and obeys its controls',
  async (path) => {
    const page = await ignite(`${path}?count=100`);
    const afterAFrame = (id: string) => async () => {
      await page.evaluate('nextFrame()');
      return Number((await page.textContent(`#${id}`))!.replaceAll(',', ''));
    };
    await expect.poll(afterAFrame('asleep'), PATIENT).toBeGreaterThan(0);
    expect(await afterAFrame('drawCalls')()).toBeGreaterThan(5);
    await expect.poll(afterAFrame('particles'), PATIENT).toBeGreaterThan(100);
    await page.dispatchEvent('[name=culls]', 'click');
    await expect.poll(afterAFrame('asleep'), PATIENT).toBe(0);
  },
);

/** Runs in the page, and counts the WebGL objects that are made and not deleted. */
function countGlObjects() {
  const alive = new Map<object, string>();
  const gl = WebGL2RenderingContext.prototype;
  for (const kind of ['Buffer', 'Framebuffer', 'Program', 'Texture', 'VertexArray']) {
    const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
    gl[`create${kind}`] = function () {
      const made = create.call(this);
      alive.set(made, kind);
      return made;
    };
    gl[`delete${kind}`] = function (object: object) {
      alive.delete(object);
      remove.call(this, object);
    };
  }
  Object.assign(window, { glObjects: () => [...alive.values()].sort() });
}

test("StrictMode's second mount leaves no more on the GPU than a single mount does", async () => {
  async function objectsUnder(wrapper: string): Promise<string[]> {
    const page = await ignite('fiber/', async (page) => {
      await page.addInitScript(countGlObjects);
      await page.route('**/fiber/main.js', async (route) => {
        const script = await (await route.fetch()).text();
        const strict = /(?<=\.jsx\)\(\w+\.)StrictMode/;
        expect(strict.test(script)).toBe(true);
        await route.fulfill({ contentType: 'text/javascript', body: script.replace(strict, wrapper) });
      });
    });
    const objects = await page.evaluate<string[]>('glObjects()');
    await page.close();
    return objects;
  }
  expect(await objectsUnder('StrictMode')).toEqual(await objectsUnder('Fragment'));
});

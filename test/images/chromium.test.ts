// A browser's decoders against Node's, and the browser's own kinds of image as textures.
import { build } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { readPicture } from '../../src/importers/textures/picture.js';
import { useChromium } from '../web/chromium.js';
import { pngFile } from './png-files.js';
import { GLASS, largestDifference, svgFile, TEXTURES, TIFFS } from './samples.js';

const ENTRY = `
  import { cpu, createWorld } from './src/entries/index.ts';
  import { toPixels } from './src/hosts/three/textures.ts';
  import { readPicture } from './src/importers/textures/picture.ts';

  const plain = ({ width, height, data }) => ({ width, height, data: [...data] });
  const failure = (error) => error.message;
  globalThis.decode = (bytes) => readPicture(Uint8Array.from(bytes)).then(({ pixels }) => plain(pixels), failure);
  globalThis.throughThree = async (image) =>
    plain((await toPixels({ a: { isTexture: true, flipY: true, image } })).a);
  globalThis.throughLoad = (a) => {
    const world = createWorld(cpu());
    const emitters = [{ spawn: { bursts: [{ time: 0, count: 1 }] }, draw: { texture: 'a' } }];
    return world.load({ version: 1, emitters }, { textures: { a } }).then((effect) => {
      world.spawn(effect).seek(0.1);
      return plain(world.sprites()[0].texture);
    }, failure);
  };
  globalThis.imageOf = (bytes, type) =>
    Object.assign(new Image(), { src: URL.createObjectURL(new Blob([Uint8Array.from(bytes)], { type })) });
`;

let script: string;
beforeAll(async () => {
  const sources = { '#platform': 'src/loading/platform.ts', '#image-decoder': 'src/images/decoder.ts' };
  const { outputFiles } = await build({
    stdin: { contents: ENTRY, resolveDir: '.' },
    bundle: true,
    write: false,
    plugins: [
      {
        name: 'browser source',
        setup: ({ onResolve }) =>
          onResolve({ filter: /^#/ }, ({ path }) => ({ path: `${process.cwd()}/${sources[path]}` })),
      },
    ],
  });
  script = outputFiles[0].text;
});

const newPage = useChromium();
async function openPage() {
  const page = await newPage();
  await page.addScriptTag({ content: script });
  return page;
}

const bytesOf = (name: string) => [...TEXTURES.find((sample) => sample.name === name)!.file];
const GLASS_PNG = bytesOf('a PNG with faint and clear texels');
const PLAIN_GLASS = { ...GLASS, data: [...GLASS.data] };

test('every sample has the pixels that it has in Node, and takes no WebGL context', async () => {
  const page = await openPage();
  await page.evaluate(() => {
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      const { getContext } = prototype;
      prototype.getContext = function (kind, options) {
        if (kind !== '2d') console.error(`a ${kind} context was made`);
        return getContext.call(this, kind, options);
      };
    }
  });
  for (const { name, file, loss } of [...TEXTURES, ...TIFFS]) {
    const { pixels } = await readPicture(file);
    const inPage = await page.evaluate((bytes) => decode(bytes), [...file]);
    expect([inPage.width, inPage.height], name).toEqual([pixels.width, pixels.height]);
    expect(largestDifference(inPage.data, pixels.data), name).toBeLessThanOrEqual(loss ? 1 : 0);
  }
});

test('a worker decodes as the page does, and says that it cannot draw an SVG', async () => {
  const page = await openPage();
  const source = `${script}; onmessage = ({ data }) => Promise.all(data.map(decode)).then(postMessage);`;
  const [png, svg] = await page.evaluate(
    ([source, files]) => {
      const worker = new Worker(URL.createObjectURL(new Blob([source])));
      worker.postMessage(files);
      return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    },
    [source, [GLASS_PNG, bytesOf('an SVG in pixels')]],
  );
  expect(png).toEqual(PLAIN_GLASS);
  expect(svg).toMatch(/SVG in a worker/);
});

test('a browser without VideoFrame gives the same picture, once it is premultiplied', async () => {
  const page = await openPage();
  const { data } = await page.evaluate((bytes) => (delete globalThis.VideoFrame, decode(bytes)), GLASS_PNG);
  const premultiplied = (rgba) =>
    Array.from(rgba, (_, i) => (i % 4 < 3 ? (rgba[i] * rgba[i | 3]) / 255 : rgba[i]));
  expect(largestDifference(premultiplied(data), premultiplied(GLASS.data))).toBeLessThanOrEqual(1);
});

test('bad files get a message with the cause, and an SVG fetches nothing', async () => {
  const page = await openPage();
  const read = (file: Iterable<number>) => page.evaluate((bytes) => decode(bytes), [...file]);
  expect(await read(bytesOf('a grey JPEG').slice(0, -20))).toMatch('JPEG file is truncated');
  expect(await read(pngFile(4, 4, [0, 8, 0], [0, 1]))).toMatch('PNG file is damaged');
  expect(await read(pngFile(9000, 1, [0, 8, 0], []))).toMatch('8,192 at most');
  expect(await read(svgFile('width="4" height="4"', '<g>'))).toMatch('SVG file is damaged');

  const requests: string[] = [];
  await page.route(/^http/, (route) => (requests.push(route.request().url()), route.abort()));
  const linked = svgFile('width="2" height="1"', '<image href="https://images.invalid/a.png"/>');
  expect((await read(linked)).data).toEqual(Array(8).fill(0));
  expect(requests).toEqual([]);
});

test.each(['throughLoad', 'throughThree'])(
  '%s takes an image, a bitmap and a canvas as they are at the call',
  async (take) => {
    const page = await openPage();
    const results = await page.evaluate(
      async ([take, glass, gamma, turned, svg]) => {
        const read = globalThis[take];
        const bitmap = await createImageBitmap(new Blob([Uint8Array.from(glass)]), {
          premultiplyAlpha: 'none',
        });
        const fromBitmap = read(bitmap);
        bitmap.close();
        const fromCanvases = [document.createElement('canvas'), new OffscreenCanvas(1, 1)].flatMap(
          (canvas) => {
            const context = Object.assign(canvas, { width: 1, height: 1 }).getContext('2d');
            return ['red', 'blue'].map((color) => {
              context.fillStyle = color;
              context.fillRect(0, 0, 1, 1);
              return read(canvas);
            });
          },
        );
        return {
          image: await read(imageOf(glass)),
          gamma: (await read(imageOf(gamma))).data,
          turned: (await read(imageOf(turned))).width,
          svg: (await read(imageOf(svg, 'image/svg+xml'))).data.slice(0, 4),
          bitmap: await fromBitmap,
          canvases: (await Promise.all(fromCanvases)).map(({ data }) => data.join()),
        };
      },
      [
        take,
        GLASS_PNG,
        ...['a PNG with gAMA', 'a JPEG of orientation 6', 'an SVG that fills a page'].map(bytesOf),
      ],
    );
    expect(results).toEqual({
      image: PLAIN_GLASS,
      gamma: [128, 128, 128, 255],
      turned: 16,
      svg: [255, 128, 0, 255],
      bitmap: PLAIN_GLASS,
      canvases: ['255,0,0,255', '0,0,255,255', '255,0,0,255', '0,0,255,255'],
    });
  },
);

test('load names what is wrong with an image, a bitmap or a canvas', async () => {
  const page = await openPage();
  const messages = await page.evaluate(async () => {
    const closed = await createImageBitmap(new ImageData(1, 1));
    closed.close();
    return Promise.all(
      [new Image(), closed, new OffscreenCanvas(0, 4), new OffscreenCanvas(8193, 1)].map(throughLoad),
    );
  });
  expect(messages).toEqual(
    ['did not load', 'closed', 'empty', '8,192'].map((text) => expect.stringContaining(text)),
  );
});

import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { redsPng } from '../importers/samples.js';
import { effectOf, openPreview, poll, square, type Preview } from './preview-support.js';

let preview: Preview;
let errors: string[];
let close: () => Promise<void>;
const requests: string[] = [];

beforeAll(async () => {
  ({ preview, errors, close } = await openPreview());
  preview.page.on('request', (request) => requests.push(request.url()));
  await preview.picture.locator('canvas').waitFor();
}, 60_000);
afterEach(() => expect(errors).toEqual([]));
afterAll(() => close(), 60_000);

async function ride(label: string): Promise<void> {
  await preview.press('Ride a path');
  await preview.page.getByRole('menuitemradio', { name: label }).press('Enter');
}

/** Red, green and blue, at shares of the picture's width and height. */
async function colorAt(x: number, y: number): Promise<number[]> {
  await preview.settled();
  return preview.picture.locator('canvas').evaluate(
    (canvas: HTMLCanvasElement, [x, y]) => {
      const copy = new OffscreenCanvas(1, 1).getContext('2d')!;
      copy.drawImage(canvas, -Math.round(x * canvas.width), -Math.round(y * canvas.height));
      return [...copy.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
    },
    [x, y],
  );
}

test('a ride leaves the same trail after a scrub either way', async () => {
  await preview.show(effectOf([square({ spawn: { perDistance: 20 }, lifetime: 0.625, size: 0.1 })]));
  await ride('Circle');
  // A lap of radius 3 takes 2.5 s, so the trail is the quarter just behind the instance.
  for (const [time, x, y] of [
    [11.25, -1.5, 1.5],
    [2.5, 1.5, -1.5],
  ]) {
    await preview.enter('Time', time);
    await preview.expectBox({ x, y, width: 3, height: 3 }, 0);
    await poll(async () => Math.abs(Number(await preview.count.textContent()) - 30 * Math.PI)).toBeLessThan(
      2,
    );
  }
  await ride('Stand still');
  await poll(() => preview.find()).toBeNull();
});

test('the cost has the particles of each emitter, and the area that they fill, clear or not', async () => {
  const child = { spawn: { bursts: [{ count: 3 }] }, from: { emitter: 'few', on: 'birth' } };
  await preview.show(
    effectOf([
      square({ name: 'few', spawn: { bursts: [{ count: 2 }] }, size: 5, draw: { texture: 'ring' } }),
      square({ name: 'many', spawn: { bursts: [{ count: 400 }] }, size: 2 }),
      square({ name: 'child', ...child, size: 2 }),
    ]),
  );
  await preview.enter('Time', 1);
  await preview.press('Cost');
  const { width, height } = (await preview.picture.boundingBox())!;
  const area = (100 * width) / height;
  const panel = preview.page.getByRole('region', { name: 'Cost' });
  for (const [name, count, side] of [
    ['few', 2, 5],
    ['many', 400, 2],
    ['child', 6, 2],
  ] as const) {
    const cells = panel.getByRole('row', { name }).getByRole('cell');
    await poll(() => cells.first().textContent()).toBe(String(count));
    const overdraw = parseFloat((await cells.last().textContent())!);
    expect(overdraw / ((count * side ** 2) / area)).toBeCloseTo(1, 1);
  }
  await preview.press('Cost');
  expect(await panel.count()).toBe(0);
});

describe('the 3D stage', { timeout: 120_000 }, () => {
  const standing = (emitter: object) => effectOf([emitter], { view: { center: [0, 1], height: 3 } });
  const isShown = () =>
    poll(() => preview.picture.locator('canvas').getAttribute('aria-label')).toContain('3D');
  const chooseModel = (name: string, content: object) =>
    preview.page
      .getByLabel('Model', { exact: true })
      .setInputFiles({ name, mimeType: 'model/gltf+json', buffer: Buffer.from(JSON.stringify(content)) });

  test('fetches three when it is chosen, and keeps its canvas through an edit', async () => {
    const fetched = () => preview.page.evaluate(() => 'iskraThree' in globalThis);
    await preview.show(standing(square({ position: [0, 1, 0] })));
    expect(await fetched()).toBe(false);
    await preview.page.getByRole('radio', { name: '3D' }).press('Space');
    await isShown();
    const [red, green] = await colorAt(0.5, 0.5);
    expect(red - green).toBeGreaterThan(150);

    const canvas = await preview.picture.locator('canvas').elementHandle();
    await preview.show(standing(square({ position: [0, 1, 0], color: '#0000ff' })));
    expect((await colorAt(0.5, 0.5))[2]).toBeGreaterThan(200);
    expect(await canvas!.evaluate((element) => element.isConnected)).toBe(true);
  });

  test('lights the ground from a particle, and a lit particle from the day', async () => {
    const lamp = square({ position: [0, 1, 0], light: { intensity: 20 }, size: 0.01 });
    const [unlit] = await colorAt(0.5, 0.8);
    await preview.show(standing(lamp));
    expect((await colorAt(0.5, 0.8))[0]).toBeGreaterThan(unlit + 60);

    const draw = { texture: 'square', material: [{ type: 'lit' }] };
    await preview.show(standing(square({ position: [0, 1, 0], color: '#ffffff', draw })));
    const [atNight] = await colorAt(0.5, 0.5);
    await preview.press('Day');
    await poll(async () => (await colorAt(0.5, 0.5))[0]).toBeGreaterThan(atNight + 50);
  });

  test('fades a soft particle against the ground', async () => {
    const puff = (material: object[]) => square({ size: 3, draw: { texture: 'square', material } });
    await preview.show(standing(puff([])));
    const [, hard] = await colorAt(0.5, 0.72);
    await preview.show(standing(puff([{ type: 'soft', value: 4 }])));
    expect((await colorAt(0.5, 0.72))[1]).toBeGreaterThan(hard + 50);
  });

  test("builds only the edited emitter's shader, and uploads no texture again", async () => {
    const pair = (value: number) =>
      effectOf([
        square({ name: 'plain', draw: { texture: 'ring' } }),
        square({ draw: { texture: 'square', material: [{ type: 'soft', value }] } }),
      ]);
    await preview.show(pair(1));
    const calls = await preview.picture.locator('canvas').evaluateHandle((canvas: HTMLCanvasElement) => {
      const [gl, calls] = [canvas.getContext('webgl2')!, { linkProgram: 0, deleteProgram: 0, mipmaps: 0 }];
      for (const name of ['linkProgram', 'deleteProgram', 'texStorage2D']) {
        const call = gl[name].bind(gl);
        // Of all the stage's textures, only the sprites' have mipmaps.
        gl[name] = (...given) => (
          name in calls ? calls[name]++ : (calls.mipmaps += +(given[1] > 1)),
          call(...given)
        );
      }
      return calls;
    });
    await preview.show(pair(2));
    expect(await calls.jsonValue()).toEqual({ linkProgram: 1, deleteProgram: 1, mipmaps: 0 });
  });

  test('shows a paused effect again when its context comes back', async () => {
    await preview.show(standing(square({ position: [0, 1, 0] })));
    await preview.settled();
    await preview.picture.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
      const loser = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
      canvas.addEventListener('webglcontextlost', () => setTimeout(() => loser.restoreContext()), {
        once: true,
      });
      loser.loseContext();
      await new Promise((restored) => canvas.addEventListener('webglcontextrestored', restored));
    });
    await poll(() => colorAt(0.5, 0.5).then(([red, green]) => red - green)).toBeGreaterThan(100);
  });

  test('shows a model, and fetches nothing that it names', async () => {
    const corners = Buffer.from(Float32Array.of(-2, 0, 1, 2, 0, 1, 0, 3, 1).buffer);
    const triangle = (uri: string) => ({
      asset: { version: '2.0' },
      scenes: [{ nodes: [0] }],
      nodes: [{ mesh: 0 }],
      meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
      materials: [{ pbrMetallicRoughness: { baseColorFactor: [0, 0.3, 0, 1], metallicFactor: 0 } }],
      accessors: [
        { bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [-2, 0, 1], max: [2, 3, 1] },
      ],
      bufferViews: [{ buffer: 0, byteLength: 36 }],
      buffers: [{ byteLength: 36, uri }],
    });
    await chooseModel('far.gltf', triangle(new URL('corners.bin', preview.page.url()).href));
    await preview.page.getByText('far.gltf cannot be shown: it needs corners.bin').waitFor();
    expect(requests.filter((url) => url.includes('corners'))).toEqual([]);

    // A file dialog shows one folder, so an image in another cannot be chosen along with the model.
    const wall = triangle(`data:application/octet-stream;base64,${corners.toString('base64')}`);
    await chooseModel('wall.gltf', {
      ...wall,
      images: [{ uri: 'Textures/glow.png' }],
      textures: [{ source: 0 }],
      materials: [{ ...wall.materials[0], emissiveTexture: { index: 0 } }],
    });
    await preview.page.getByText('wall.gltf is shown without glow.png').waitFor();
    await poll(async () => {
      const [red, green, blue] = await colorAt(0.5, 0.5);
      return green - Math.max(red, blue);
    }).toBeGreaterThan(40);

    await preview.press('Scenery');
    const [chooser] = await Promise.all([
      preview.page.waitForEvent('filechooser'),
      preview.page.getByText('Add its images…').click(),
    ]);
    await chooser.setFiles({ name: 'glow.png', mimeType: 'image/png', buffer: Buffer.from(redsPng(1, [9])) });
    await preview.press('Scenery');
    await preview.page.getByText('Add its images…').waitFor({ state: 'detached' });
    await preview.page.keyboard.press('Escape');
    expect(requests.filter((url) => url.includes('glow.png'))).toEqual([]);
  });

  test('is remembered with its model, and gives way to an effect of characters', async () => {
    preview.page.on('dialog', (dialog) => dialog.accept());
    await preview.page.reload();
    await isShown();
    await preview.press('Scenery');
    await preview.page.getByText('Remove wall.gltf').waitFor();
    await preview.page.keyboard.press('Escape');
    await preview.show(readFileSync('presets/ascii-flame.json', 'utf8'));
    await poll(() => preview.picture.locator('canvas').getAttribute('aria-label')).not.toContain('3D');
  });
});

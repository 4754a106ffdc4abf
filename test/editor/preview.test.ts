import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { effectOf, openPreview, poll, type Preview, square } from './preview-support.js';
import { setText } from './support.js';

let preview: Preview;
let errors: string[];

beforeAll(async () => {
  const opened = await openPreview();
  ({ preview, errors } = opened);
  return opened.close;
}, 60_000);
afterEach(() => expect(errors).toEqual([]));

/** Counts the calls of a method from now on. */
async function spy(owner: string, method: string): Promise<() => Promise<number>> {
  const calls = await preview.page.evaluateHandle(
    ([owner, method]) => {
      const calls = { count: 0 };
      const { prototype } = Reflect.get(globalThis, owner);
      const holder = prototype ?? Reflect.get(globalThis, owner);
      const original = holder[method];
      holder[method] = function (...args: unknown[]) {
        calls.count++;
        return original.apply(this, args);
      };
      return calls;
    },
    [owner, method],
  );
  return () => calls.evaluate(({ count }) => count);
}

const key = (name: string) => preview.page.getByRole('application', { name: 'Picture' }).press(name);
const time = async () => Number(await preview.clock.inputValue());
const mover = (keys: object = {}) => effectOf([square({ velocity: [1, 0, 0], ...keys })]);

test('with reduced motion it opens on a still picture, and then draws nothing', async () => {
  await preview.settled();
  expect(await time()).toBeGreaterThan(0);
  await poll(async () => Number(await preview.count.textContent())).toBeGreaterThan(50);
  const frames = await spy('CanvasRenderingContext2D', 'putImageData');
  await preview.page.waitForTimeout(400);
  expect(await frames()).toBe(0);
  await preview.press('Step forward');
  await poll(frames).toBeGreaterThan(0);
});

describe('the timeline', () => {
  test('scrubs and steps both ways', async () => {
    await preview.show(mover());
    const ruler = (await preview.page.locator('.ruler').boundingBox())!;
    const end = Number(
      await preview.page.getByRole('slider', { name: 'Playhead' }).getAttribute('aria-valuemax'),
    );
    const at = (seconds: number): [number, number] => [ruler.x + (ruler.width * seconds) / end, ruler.y + 8];
    await preview.drag(at(2), at(4));
    await preview.expectBox({ x: 4, y: 0, width: 1 });
    await preview.drag(at(4), at(1));
    await preview.expectBox({ x: 1 });

    await preview.enter('Time', 1);
    await preview.page.getByRole('slider', { name: 'Playhead' }).press('Shift+ArrowRight');
    await preview.expectBox({ x: 1 + 10 / 60 });
    await key(',');
    expect(await time()).toBeCloseTo(1 + 9 / 60);
  });

  test('replays a one-shot, or without the loop stops at its end', async () => {
    await preview.enter('Time', 8.2);
    await preview.press('Play');
    await poll(time).toBeLessThan(8);
    await preview.press('Loop');
    await preview.enter('Time', 8.2);
    await preview.page.getByRole('button', { name: 'Play', exact: true }).waitFor();
    expect(await time()).toBeGreaterThan(8);
    await preview.press('Loop');
  });

  test('runs at the chosen speed', async () => {
    // The frames' time stands still, but for the steps that the test gives it.
    const frames = await preview.page.evaluateHandle(() => {
      const request = requestAnimationFrame.bind(window);
      let now = 0;
      window.requestAnimationFrame = (callback) => request(() => callback(now));
      return {
        pass: (ms: number) => new Promise((done) => request(() => request(() => done((now += ms))))),
        restore: () => void (window.requestAnimationFrame = request),
      };
    });
    const speed = preview.page.getByRole('combobox', { name: 'Playback speed' });
    await preview.enter('Time', 1);
    await preview.press('Play');
    for (const [label, reached] of [
      ['4×', 1.8],
      ['0.25×', 1.85],
      ['1×', 2.05],
    ] as const) {
      await speed.selectOption({ label });
      await frames.evaluate(({ pass }) => pass(200));
      await poll(time).toBe(reached);
    }
    await preview.press('Pause');
    await frames.evaluate(({ restore }) => restore());
  });

  test('plays only the loop range', async () => {
    const start = preview.page.getByRole('slider', { name: 'Loop start' });
    for (let i = 0; i < 3; i++) await start.press('Shift+ArrowRight');
    await preview.press('Go to the start');
    await preview.expectBox({ x: 0.5 });
    await start.press('Delete');
  });
});

describe('an edit', () => {
  test('keeps the time, the seed, the camera and the source', async () => {
    const scattered = { position: 'vec3(random(-2, 2), 0, 0)' };
    await preview.enter('Time', 1);
    await preview.show(mover(scattered));
    const first = (await preview.find())!;
    await preview.enter('Seed', 7);
    await poll(async () => (await preview.find())!.x).not.toBeCloseTo(first.x, 1);
    const seeded = (await preview.find())!;
    await preview.drag(await preview.pixelAt(0, 0), await preview.pixelAt(0, 2));
    await preview.drag(await preview.pixelAt(3, 0), await preview.pixelAt(2, 0));
    await preview.expectBox({ x: seeded.x - 1, y: 2, width: 1 });

    await preview.show(mover({ ...scattered, size: 2 }));
    await preview.expectBox({ x: seeded.x - 1, y: 2, width: 2 });
    await key('f');
    await preview.expectBox({ x: seeded.x, y: 0 });
  });

  test('is drawn in the task that made it, also where it needs WebAssembly', async () => {
    const crowd = (count: number) => effectOf([square({ spawn: { bursts: [{ count }] }, size: 0.01 })]);
    await preview.show(crowd(6000));
    await preview.settled();
    const isDrawn = await preview.picture.evaluate(async (picture, insert) => {
      const before = picture.dataset.revision;
      const { view } = document.querySelector('.cm-content').cmTile.root;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
      for (let i = 0; i < 1000; i++) await undefined;
      return picture.dataset.revision !== before;
    }, crowd(6001));
    expect(isDrawn).toBe(true);
  });

  test('with a mistake leaves the last good effect, and says where the mistake is', async () => {
    await preview.show(mover());
    await setText(preview.page, '{ "version": 1,\n  "emitters": [{ "size": "2 * lfe" }] }');
    const list = preview.page.getByRole('complementary', { name: 'Text' });
    await poll(() => list.textContent()).toMatch(/did you mean "life".*Line 2.*emitters\[0\]\.size/);
    await poll(() => list.locator('.cm-lintRange-error').allTextContents()).toEqual(['lfe']);
    await preview.enter('Time', 3);
    await preview.expectBox({ x: 3, width: 1 });
  });

  test('of layout or comments compiles nothing, and a key that is there twice is still found', async () => {
    await preview.show(mover({ size: 3 }));
    const revision = await preview.picture.getAttribute('data-revision');
    const mistakes = preview.page.getByRole('region', { name: 'Errors' });
    await setText(preview.page, mover({ size: 3 }).replace('"size": 3', '"size": 3, "size": 3'));
    await poll(() => mistakes.textContent()).toMatch(/1 error/);
    await setText(preview.page, `// A note\n${mover({ size: 3 }).replaceAll('\n', '')}`);
    await poll(() => mistakes.textContent()).toBe('No errors');
    await preview.settled();
    expect(await preview.picture.getAttribute('data-revision')).toBe(revision);
  });

  test('overtakes one that waits for a texture, and a texture is fetched once', async () => {
    const png = Buffer.from(
      'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJggg==',
      'base64',
    );
    let fetches = 0;
    let release!: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    await preview.page.route(
      '**/white.png',
      (route) => (fetches++, held.then(() => route.fulfill({ body: png }))),
    );
    const textured = (size: number) => mover({ size, draw: { texture: 'white.png' } });
    await setText(preview.page, textured(4));
    await poll(async () => fetches).toBe(1);
    await preview.show(mover({ size: 2 }));
    release();
    await preview.settled();
    await preview.expectBox({ width: 2 });

    for (const size of [1, 2, 3]) await preview.show(textured(size));
    await preview.expectBox({ width: 3 });
    expect(fetches).toBe(2);
  });

  test('to ten million particles shows a sample of them', async () => {
    await preview.show(
      effectOf([square({ spawn: { rate: 1e7 }, lifetime: 1, size: 0.05, shape: { type: 'disc' } })]),
    );
    await preview.page.getByText('Showing a sample of up to 10 million particles').waitFor();
    await preview.expectBox({ x: 0, width: 2.05, height: 2.05 });
    await poll(async () => Number((await preview.count.textContent())!.replace(/,/g, ''))).toSatisfy(
      (count) => count > 20_000 && count <= 50_000,
    );
  });

  test('to a sample gives way to every particle at Show all, and comes back', async () => {
    const alive = async () => Number((await preview.count.textContent())!.replace(/,/g, ''));
    await preview.show(effectOf([square({ spawn: { bursts: [{ count: 60_000 }] }, size: 0.001 })]));
    await poll(alive).toBe(30_000);
    await preview.press('Show all');
    await poll(alive).toBe(60_000);
    await preview.press('Show a sample');
    await poll(alive).toBe(30_000);
  });
});

describe('a stall', () => {
  const notice = () => preview.page.getByText('This moment is not shown');
  const stepped = { lifetime: 3600, forces: [{ type: 'turbulence', value: 0.001 }] };

  test('is not risked for a long prewarm or a late time', async () => {
    const slow = square({ ...stepped, spawn: { rate: 10 } });
    await preview.enter('Time', 1);
    await preview.show(effectOf([slow], { prewarm: 3600 }));
    await notice().waitFor();
    await preview.show(effectOf([slow], { prewarm: 2 }));
    await poll(() => preview.count.textContent()).toBe('30');
    expect(await notice().count()).toBe(0);
    await preview.enter('Time', 3000);
    await notice().waitFor();
    await preview.enter('Time', 2);
    await poll(() => preview.count.textContent()).toBe('40');
  });

  test('is risked when the user asks for it', async () => {
    // All that is known beforehand is that these may live for an hour.
    const lifetime = 'mix(3600, 0.01, step(0.5, index))';
    await preview.show(
      effectOf([square({ ...stepped, lifetime, spawn: { bursts: [{ count: 20_000 }] }, size: 0.001 })]),
    );
    await preview.enter('Time', 60);
    await notice().waitFor();
    await preview.press('Show it anyway');
    await poll(() => preview.count.textContent()).toBe('1');
    await preview.show(mover());
    await preview.enter('Time', 2);
  });
});

test('the background is dark, light, a chequerboard behind a clear picture, or any colour', async () => {
  const corner = () =>
    preview.picture
      .locator('canvas')
      .evaluate((canvas: HTMLCanvasElement) => [...canvas.getContext('2d')!.getImageData(0, 0, 1, 1).data]);
  const pattern = () => preview.picture.evaluate((picture) => getComputedStyle(picture).backgroundImage);
  await preview.press('Light background');
  await poll(corner).toEqual([0xec, 0xeb, 0xe8, 255]);
  await preview.press('Checker background');
  await poll(corner).toEqual([0, 0, 0, 0]);
  expect(await pattern()).toContain('conic-gradient');
  await preview.page.getByLabel('Background colour').fill('#204080');
  await poll(corner).toEqual([0x20, 0x40, 0x80, 255]);
  await preview.press('Dark background');
  await poll(corner).toEqual([0x0b, 0x0b, 0x0d, 255]);
  expect(await pattern()).toBe('none');
});

test('solo hides a parent but not its children, and a slider compiles nothing', async () => {
  const parent = square({ name: 'parent', lifetime: 1, velocity: [0, 2, 0], color: '#00ff00' });
  const bystander = square({ name: 'bystander', position: [-3, 0, 0], color: '#00ff00' });
  const child = square({ name: 'child', from: { emitter: 'parent', on: 'death' }, size: 'girth' });
  await preview.enter('Time', 2);
  await preview.show(
    effectOf([parent, bystander, child], { params: { girth: { default: 1, min: 0, max: 3 } } }),
  );
  expect(await preview.find(1)).not.toBeNull();
  const solo = preview.page.getByRole('button', { name: 'Solo child' });
  await solo.press('Enter');
  await poll(() => preview.find(1)).toBeNull();
  await preview.expectBox({ x: 0, y: 2, width: 1 });

  await preview.settled();
  const compiles = await spy('WebAssembly', 'instantiate');
  await preview.page.getByRole('slider', { name: 'girth', exact: true }).press('End');
  await preview.expectBox({ width: 3 });
  expect(await compiles()).toBe(0);
  await solo.press('Enter');
  await poll(compiles).toBe(1);
});

test('a fitted view follows a slider that takes the effect out of it', async () => {
  const params = { reach: { default: 0, min: 0, max: 50 } };
  await preview.enter('Time', 1);
  await preview.show(effectOf([square({ position: 'vec3(reach, 0, 0)' })], { params, view: undefined }));
  await preview.expectBox({ x: 0, y: 0 });
  await preview.page.getByRole('slider', { name: 'reach', exact: true }).press('End');
  await preview.settled();
  await preview.expectBox({ x: 0, y: 0 });
});

describe('the camera', () => {
  test('zooms about the pointer, orbits, and takes the outlines along', async () => {
    const shape = { type: 'rectangle', size: [4, 2] };
    const colliders = [{ type: 'sphere', radius: 0.5, center: [0, -3, 0] }];
    const marker = square({ name: 'marker', position: [1, 0, 3] });
    await preview.show(effectOf([{ name: 'outlined', shape, colliders }, marker]));
    const widthOf = async (kind: string) => {
      const [[left], [right]] = [await preview.pixelAt(0, 0), await preview.pixelAt(1, 0)];
      const path = preview.page.locator(`.guides .${kind}`);
      return (await path.evaluate((path: SVGPathElement) => path.getBBox().width)) / (right - left);
    };
    expect([await widthOf('shape'), await widthOf('collider')]).toEqual([
      expect.closeTo(4, 1),
      expect.closeTo(1, 1),
    ]);

    await preview.page.mouse.move(...(await preview.pixelAt(1, 0)));
    await preview.page.mouse.wheel(0, -400);
    await preview.expectBox({ x: 1, y: 0, width: 2 });
    expect(await widthOf('shape')).toBeCloseTo(8, 1);

    await key('f');
    // At 0.4 degrees a pixel this is a quarter turn, which brings what was nearest to the right.
    const [x, y] = await preview.pixelAt(-4, 2);
    await preview.drag([x, y], [x + 225, y], 'right');
    await preview.expectBox({ x: 3, y: 0, width: 1 });
    expect(await widthOf('shape')).toBeCloseTo(0, 1);
    await key('f');
  });
});

describe('the source', () => {
  test('leaves a trail while it plays, which an edit keeps', async () => {
    const trail = (size: number) => effectOf([square({ spawn: { perDistance: 20 }, lifetime: 600, size })]);
    await preview.show(trail(0.5));
    await preview.press('Play');
    await preview.drag(await preview.pixelAt(0, 0), await preview.pixelAt(3, 0));
    await preview.expectBox({ x: 1.5, width: 3.5 }, 0);
    await preview.press('Pause');
    const before = (await preview.find())!;
    await preview.show(trail(1.5));
    await preview.expectBox({ x: before.x, width: before.width + 1, height: 1.5 });
    await key('f');
  });

  test('emits at a click where the effect waits for that', async () => {
    await preview.show(effectOf([square({ spawn: undefined })]));
    expect(await preview.find()).toBeNull();
    await preview.page.mouse.click(...(await preview.pixelAt(-2, 1)));
    await preview.expectBox({ x: -2, y: 1, width: 1 });
    await key('e');
    await preview.expectBox({ x: -1, y: 0.5, width: 3 });
  });
});

describe('the back ends', () => {
  async function expectTakeOver(preview: Preview, name: string): Promise<void> {
    await preview.show(mover({ position: [0, 1, 0] }));
    await preview.enter('Time', 2);
    await preview.use(name);
    await poll(() => preview.page.locator('.preview-count').textContent()).toBe(`1alive${name}`);
    await preview.expectBox({ x: 2, y: 1, width: 1, height: 1 });
  }

  test('WebGPU takes over from the draft at the same time', async ({ onTestFinished }) => {
    const { preview, errors, close } = await openPreview({ forWebGpu: true });
    onTestFinished(close);
    await preview.picture.locator('canvas').waitFor();
    await expectTakeOver(preview, 'WebGPU');
    expect(errors).toEqual([]);
  });

  test('WebGL2 takes over from the draft at the same time', () => expectTakeOver(preview, 'WebGL2'));

  test('one that the browser lacks is disabled, with the reason', async () => {
    const page = await preview.page.context().browser()!.newPage({ reducedMotion: 'reduce' });
    await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'gpu'));
    await page.goto(preview.page.url());
    await page.getByRole('group', { name: 'Back end' }).getByRole('button').press('Enter');
    const item = page.getByRole('menuitemradio', { name: 'WebGPU', disabled: true });
    expect(await item.textContent()).toContain('this browser has no WebGPU');
    await page.close();
  });

  test('edits on a GPU build no shader while they follow one another, and leave nothing behind', async () => {
    const methods = ['Program', 'Texture', 'Buffer'].flatMap((kind) => [`create${kind}`, `delete${kind}`]);
    const spies = await Promise.all(methods.map((method) => spy('WebGL2RenderingContext', method)));
    const edit = (from: number, to: number) =>
      preview.page.locator('.cm-content').evaluate(
        async (content, texts) => {
          const { view } = Reflect.get(content, 'cmTile').root;
          const picture = document.querySelector('.preview-picture')!;
          for (const insert of texts) {
            await new Promise((drawn) => {
              const observer = new MutationObserver(() => drawn(observer.disconnect()));
              observer.observe(picture, { attributeFilter: ['data-revision'] });
              view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
            });
          }
        },
        Array.from({ length: to - from }, (_, i) => mover({ size: 1 + (from + i) / 50 })),
      );
    const alive = async () => {
      const counts = await Promise.all(spies.map((count) => count()));
      return [0, 2, 4].map((i) => counts[i] - counts[i + 1]);
    };
    await edit(1, 2);
    await preview.settled();
    const [before, programs] = [await alive(), await spies[0]()];
    await edit(2, 51);
    expect((await spies[0]()) - programs).toBeLessThan(25);
    await preview.expectBox({ width: 2 });
    await preview.settled();
    // The count's own program is built a moment later, so it may be in one figure and not the other.
    (await alive()).forEach((count, i) => expect(count).toBeLessThanOrEqual(before[i] + 4));
  });

  test('the terminal shows sprites as Braille dots, or as ASCII characters', async () => {
    await preview.show(mover({ size: 2 }));
    await preview.enter('Time', 2);
    await preview.use('Terminal');
    await preview.settled();
    const marks = await preview.picture.locator('canvas').evaluateHandle((canvas: HTMLCanvasElement) => {
      const context = canvas.getContext('2d')!;
      const { clearRect, fillRect, fillText } = context;
      const marks = new Set<string>();
      context.clearRect = (...box) => (marks.clear(), clearRect.apply(context, box));
      context.fillText = (...args) => (marks.add(args[0]), fillText.apply(context, args));
      context.fillRect = (...box) => {
        if (box[2] < canvas.width) marks.add(`${box[2]}×${box[3]}`);
        fillRect.apply(context, box);
      };
      return marks;
    });
    const drawn = () => marks.evaluate((marks) => [...marks].join(' '));
    const choose = (name: string) => preview.page.getByRole('radio', { name }).press('Space');

    await choose('Braille');
    await poll(drawn).toBe('2×2');
    await preview.expectBox({ x: 2, y: 0, width: 2, height: 2 }, 0);
    await choose('ASCII');
    await poll(drawn).toMatch(/^[!-~]( [!-~])*$/);
    await preview.expectBox({ x: 2, y: 0, width: 2, height: 2 }, 0);
    await choose('Blocks');
    await poll(drawn).toContain('7×7');
  });

  test('the terminal shows sprites as blocks, and a cell effect on its grid', async () => {
    await preview.show(mover({ size: 2 }));
    await preview.enter('Time', 2);
    await preview.use('Terminal');
    await preview.expectBox({ x: 2, y: 0, width: 2, height: 2 }, 0);
    const levels = [{ color: '#ff0000', glyphs: ['█'] }];
    await preview.show(effectOf([{ type: 'cells', streams: 1, levels }]));
    // Cell (0, 0) reaches to (1, 1), and is half as wide as it is high.
    const cell = { x: 0.25, y: 0.5, width: 0.5, height: 1 };
    await preview.expectBox(cell);
    await preview.use('CPU');
    await preview.expectBox(cell);
  });
});

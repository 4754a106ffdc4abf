// The forms in the whole editor, with a real pointer and keyboard.
import { parse } from 'jsonc-parser';
import type { Locator, Page } from 'playwright';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { openEditor, setText, textOf } from './support.js';

let page: Page;
let errors: string[];
beforeAll(async () => void ({ page, errors } = await openEditor()), 60_000);
afterEach(() => expect(errors).toEqual([]));

const control = (label: string) => page.locator(`.forms [aria-label="${label}"]`).last();
const emitters = async () => parse(await textOf(page)).emitters;
const first = async () => (await emitters())[0];
const hasFocus = (label: string) => page.locator(`[aria-label="${label}"]:focus`).waitFor();
const ramp = {
  curve: [
    [0, 1],
    [1, 1],
  ],
};

async function open(emitter: object, more: object[] = [], params?: object) {
  await setText(page, JSON.stringify({ version: 1, params, emitters: [{ name: 'a', ...emitter }, ...more] }));
  await control('a').click();
}

async function choose(menu: string, item: string) {
  await control(menu).click();
  await page.locator(`[role=menu] [aria-label="${item}"]`).click();
}

async function type(label: string, text: string) {
  await control(label).fill(text);
  await page.keyboard.press('Enter');
}

async function drag(what: Locator, dx: number, dy: number) {
  await what.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await what.boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 2 });
  await page.mouse.up();
}

test('what is typed and not entered outlasts a drag beside it, and a size stops at 0', async () => {
  await open({ velocity: [0, 0, 0], size: ramp });
  await control('Velocity x').fill('7');
  await drag(control('Velocity y'), 30, 0);
  await control("Size point's value").fill('0.5');
  await drag(control('Size point 1'), 60, 0);
  await drag(control('Size point 2'), 0, 150);
  const { velocity, size } = await first();
  expect(velocity).toEqual([7, 1, 0]);
  expect(size.curve[0][0]).toBeGreaterThan(0);
  expect(size.curve.map(([, x]) => x)).toEqual([0.5, 0]);
});

test('the settings of a type return with it', async () => {
  const emitter = {
    shape: { type: 'cone', angle: 9 },
    forces: [{ type: 'drag', value: 3 }],
    draw: { type: 'stretched', stretch: 2, flipbook: { columns: 2 } },
  };
  await open(emitter);
  for (const [label, ...types] of [
    ['Shape type', 'box', 'ring', 'cone'],
    ['Force 1 type', 'gravity', 'drag'],
    ['Draw type', 'quad', 'ribbon', 'stretched'],
  ])
    for (const type of types) await control(label).selectOption(type);
  expect(await first()).toEqual({ name: 'a', ...emitter });
});

test('typing replaces the starter of a new key', async () => {
  await open({});
  await choose('Add to Spawn', 'Duration');
  await hasFocus('Spawn duration');
  await page.keyboard.type('3\n');
  expect((await first()).spawn).toEqual({ duration: 3 });
});

test('a hex field refuses a mistyped colour, and takes a param that looks like one', async () => {
  await open({ color: '#ff0000' }, [], { fade: { default: '#fff' } });
  await type('Colour hex', '0088f');
  await page.getByText('A colour is written as').waitFor();
  await type('Colour hex', 'fade');
  expect((await first()).color).toBe('fade');
  await control('Colour').fill('fa');
  await page.keyboard.press('Tab');
  expect(await control('Colour').inputValue()).toBe('fade');
  await type('Colour', '008800');
  expect((await first()).color).toBe('#008800');
});

test('after an undo, Delete removes the emitter that was moved', async () => {
  await open({}, [{ name: 'b' }, { name: 'c' }]);
  await control('c').click();
  for (const key of ['Alt+ArrowUp', 'Alt+ArrowUp', 'Control+z', 'Delete']) {
    await hasFocus('c');
    await page.keyboard.press(key);
  }
  expect(await emitters()).toEqual([{ name: 'a' }, { name: 'b' }]);
});

test("a row's keys work with Caps Lock and on a Russian layout", async () => {
  await open({});
  const press = (init: object) => control('a').dispatchEvent('keydown', init);
  await press({ key: 'S', code: 'KeyS' });
  expect(await control('Solo a').getAttribute('aria-pressed')).toBe('true');
  await press({ key: 'ы', code: 'KeyS' });
  expect(await control('Solo a').getAttribute('aria-pressed')).toBe('false');
  await press({ key: 'в', code: 'KeyD', ctrlKey: true });
  expect(await emitters()).toHaveLength(2);
});

test('Space plays after a click on a row or a button, and Ctrl+Z in Find leaves the file alone', async () => {
  await open({ spawn: { rate: 1 } });
  await page.keyboard.press('Space');
  await page.getByRole('button', { name: 'Pause' }).waitFor();
  await control('Solo a').click();
  await page.keyboard.press('Space');
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  expect(await control('Solo a').getAttribute('aria-pressed')).toBe('true');

  const before = await textOf(page);
  await page.getByRole('textbox', { name: 'Effect file' }).press('Control+f');
  await page.keyboard.type('rate');
  await page.keyboard.press('Control+z');
  expect(await textOf(page)).toBe(before);
  await page.keyboard.press('Escape');
});

test('a completed key gets the comma before it', async () => {
  await setText(page, '{ "version": 1 }');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('prew');
  await page.getByRole('option', { name: 'prewarm' }).click();
  await page.keyboard.type('2');
  expect(await textOf(page)).toBe('{ "version": 1, "prewarm": 2}');
});

test('each part of a compound value has a control', async () => {
  await open({
    size: [{ min: 1, max: 2 }, 3],
    rotation: { add: [5, { integral: { ...ramp, over: 'life' } }] },
    speed: 2,
  });
  await type('Size x max', '4');
  await type('Rotation term 2 per second over', 'life / 2');
  await choose('Rotation term 1 mode', 'Remove');
  await choose('Speed mode', 'Product');
  await type('Speed factor 2', '3');
  expect(await first()).toMatchObject({
    size: [{ min: 1, max: 4 }, 3],
    rotation: { integral: { ...ramp, over: 'life / 2' } },
    speed: { multiply: [2, 3] },
  });
});

test('a text takes the place of a texture and its grid', async () => {
  await open({ draw: { texture: 'puffs', flipbook: { columns: 4 } } });
  await control('Choose Draw texture').click();
  await page.getByTitle('Letters or emoji', { exact: true }).click();
  await type('Draw texture text', 'Ok');
  expect((await first()).draw).toEqual({ texture: { text: 'Ok' } });
});

test('Esc closes the texture shelf, from its button or from a choice', async () => {
  await open({});
  for (const isChosen of [false, true]) {
    await control('Choose Draw texture').click();
    await control('Draw texture choices').waitFor();
    if (isChosen) await control('Draw texture choices').getByTitle('glow', { exact: true }).click();
    await page.keyboard.press('Escape');
    await control('Draw texture choices').waitFor({ state: 'detached' });
    await hasFocus('Choose Draw texture');
  }
  expect((await first()).draw).toEqual({ texture: 'glow' });
});

test('a new sphere collider lies clear of the emitter', async () => {
  await open({});
  await choose('Add to Colliders', 'Sphere');
  const [{ center, radius }] = (await first()).colliders;
  expect(Math.hypot(...center)).toBeGreaterThan(2 * radius);
});

test('a second drawing gets a material, whose modules are reordered and removed', async () => {
  await open({ draw: { texture: 'glow' } });
  await choose('Add to Draw', 'Another drawing');
  await control('Add to Draw 2 maps').click();
  for (const module of ['Soft', 'Mask', 'Lit']) await choose('Add to Draw 2 material', module);
  await choose('Add to Lit', 'Normal map');
  await type('Name of map', 'bumps');
  await choose('Material 3 actions', 'Move up');
  await choose('Material 1 actions', 'Remove');
  expect((await first()).draw).toEqual([
    { texture: 'glow' },
    {
      type: 'trail',
      widthAlong: {
        curve: [
          [0, 1],
          [1, 0],
        ],
      },
      maps: { bumps: 'noise' },
      material: [{ type: 'lit', normalMap: 'bumps' }, { type: 'mask' }],
    },
  ]);
});

test('a new module is scrolled into view whole, and shows its map', async () => {
  await open({});
  await choose('Add to Draw material', 'Dissolve');
  await hasFocus('Material 1 type');
  const { y, height } = (await control('Dissolve map').boundingBox())!;
  expect(y + height).toBeLessThanOrEqual(page.viewportSize()!.height);
});

test('one press keeps every tried param in the file, as one undo step', async () => {
  const params = { tint: { default: '#ff0000' }, heat: { default: 1 } };
  const written = async () => parse(await textOf(page)).params;
  await open({}, [], params);
  await type('tint hex', '00ff00');
  await type('heat value', '2');
  expect(await written()).toEqual(params);
  await page.getByRole('button', { name: 'Keep in the file' }).click();
  expect(await written()).toEqual({ tint: { default: '#00ff00' }, heat: { default: 2 } });
  expect(await page.getByRole('button', { name: 'Keep in the file' }).count()).toBe(0);
  await page.getByRole('button', { name: 'Undo' }).click();
  expect(await written()).toEqual(params);
});

test('a name can be typed as soon as F2 is pressed', async () => {
  await open({});
  const focused = await control('a').evaluate(async (button) => {
    button.dispatchEvent(new KeyboardEvent('keydown', { key: 'F2', code: 'F2', bubbles: true }));
    // No timer runs, as on a page that is too busy for them.
    for (let i = 0; i < 10; i++) await Promise.resolve();
    return document.activeElement!.ariaLabel;
  });
  expect(focused).toBe('Emitter name');
  await page.keyboard.type('shards\n');
  expect((await first()).name).toBe('shards');
});

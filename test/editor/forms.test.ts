import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import type { Locator, Page } from 'playwright';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { openEditor } from './support.js';

declare const file: typeof import('../../editor/document/document.js');
declare const state: typeof import('../../editor/state.js');
declare const options: typeof import('preact').options;

/** A force that the editor has never heard of, registered as any other is. */
const NEW_FORCE = `
import * as v from 'valibot';
import { choice, described } from '../schema.js';
import { magnitude, vector } from '../values/schema.js';
import { defineForce } from './force.js';
export const magnet = defineForce({
  type: described('Bends a path round a field.', v.literal('magnet')),
  field: described('The field, such as \`[0, 0, 2]\`.', vector),
  charge: described('How much it matters. Default: 0.25.', v.optional(magnitude)),
  pole: described('\`"north"\` (the default) or \`"south"\`.', v.optional(choice('pole', ['north', 'south']))),
}, () => ({}));`;

const withNewForce: Plugin = {
  name: 'new-force',
  setup: ({ onLoad }) =>
    onLoad({ filter: /forces.all\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8') + NEW_FORCE,
      loader: 'ts',
    })),
};

const folder = mkdtempSync(join(tmpdir(), 'iskra-forms-'));
let page: Page;
let errors: string[];

beforeAll(async () => {
  const entryPoints = { forms: 'test/editor/forms-page.tsx' };
  await build({
    entryPoints,
    outdir: folder,
    bundle: true,
    tsconfig: 'editor/tsconfig.json',
    external: ['*.woff2'],
    plugins: [withNewForce],
  });
  writeFileSync(
    join(folder, 'index.html'),
    '<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="forms.css"><body><script src="forms.js"></script>',
  );
  ({ page, errors } = await openEditor(pathToFileURL(join(folder, 'index.html')).href));
}, 60_000);
afterEach(() => expect(errors).toEqual([]));
afterAll(() => rmSync(folder, { recursive: true }));

const open = (effect: object) =>
  page.evaluate(
    (text) => (file.replaceText(text), state.opened.value++),
    JSON.stringify({ version: 1, ...effect }),
  );
const at = (...path: (string | number)[]) => page.evaluate((path) => file.valueAt(path), path);
const undo = () => page.evaluate(() => file.undo());
const control = (label: string) => page.locator(`[aria-label="${label}"]`).last();
const focused = () =>
  page.evaluate(() => new Promise((done) => setTimeout(() => done(document.activeElement!.ariaLabel), 5)));

async function choose(menu: string, item: string) {
  await control(menu).press('Enter');
  await page.locator(`[role=menu] [aria-label="${item}"]`).press('Enter');
}

async function type(label: string, text: string) {
  await control(label).fill(text);
  await page.keyboard.press('Enter');
}

async function drag(what: Locator, dx: number, dy: number) {
  const { x, y, width, height } = (await what.boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 2 });
  await page.mouse.up();
}

test('a new module gets a whole form from its schema alone', async () => {
  await open({ emitters: [{}] });
  await choose('Add to Forces', 'Magnet');
  expect(await control('Magnet charge').inputValue()).toBe('0.25');
  expect(await page.getByText('Charge').getAttribute('title')).toContain('How much it matters.');
  await type('Magnet field x', '3');
  await choose('Magnet charge mode', 'Curve');
  await choose('Add to Magnet', 'Pole');
  await control('Magnet pole').selectOption('south');
  expect(await at('emitters', 0, 'forces')).toEqual([
    {
      type: 'magnet',
      field: [3, 0, 2],
      charge: {
        curve: [
          [0, 0.25],
          [1, 0.25],
        ],
      },
      pole: 'south',
    },
  ]);
});

test('a number scrubs by its label as one undo step, steps by arrows, and resets', async () => {
  await open({ emitters: [{ speed: 5 }] });
  await drag(page.getByText('Speed', { exact: true }), 30, 0);
  expect(await at('emitters', 0, 'speed')).toBe(6);
  await undo();
  await control('Speed').press('Shift+ArrowDown');
  expect(await at('emitters', 0, 'speed')).toBe(4);
  await type('Speed', '2 * time');
  expect(await at('emitters', 0, 'speed')).toBe('2 * time');
  await choose('Speed mode', 'Reset');
  expect(await at('emitters', 0)).toEqual({});
});

test('points of a curve and a gradient are dragged, added and removed, also by keyboard', async () => {
  const curve = [
    [0, 0],
    [0.5, 1],
    [1, 0],
  ];
  await open({
    emitters: [
      {
        size: { curve },
        color: {
          curve: [
            [0, '#ff0000'],
            [1, '#0000ff'],
          ],
        },
      },
    ],
  });
  const { width, height } = (await page.locator('.curve-area').first().boundingBox())!;
  const top = Number(await control('Size point 2').getAttribute('aria-valuemax'));
  await drag(control('Size point 2'), width / 4, height / top / 2);
  expect(await at('emitters', 0, 'size', 'curve', 1)).toEqual([0.75, 0.5]);
  await undo();
  expect(await at('emitters', 0, 'size', 'curve')).toEqual(curve);

  await control('Size point 1').press('Enter');
  expect(await focused()).toBe('Size point 2');
  await page.keyboard.press('Shift+ArrowRight');
  await control('Size point 3').press('Delete');
  await control('Size easing').selectOption('smooth');
  expect(await at('emitters', 0, 'size')).toEqual({
    curve: [
      [0, 0],
      [0.35, 0.5],
      [1, 0],
    ],
    easing: 'smooth',
  });

  const gradient = page.locator('.curve-area').last();
  await drag(gradient, 0, 200);
  expect(await at('emitters', 0, 'color', 'curve', 1)).toEqual([0.5, '#80008000']);
});

test('emitters are reordered, renamed and soloed, and a name stays text', async () => {
  const name = '<img src=x onerror=alert(1)>';
  await open({
    emitters: [{ name: 'a' }, { name: 'b' }, { name: 'c', from: { emitter: 'a', on: 'follow' } }],
  });
  await drag(control('a'), 0, 48);
  expect(await focused()).toBe('a');
  await page.keyboard.press('Alt+ArrowUp');
  await focused();
  await page.keyboard.press('F2');
  await type('Emitter name', name);
  expect(await focused()).toBe(name);
  await page.keyboard.press('s');
  expect(await at('emitters')).toEqual([
    { name: 'b' },
    { name },
    { name: 'c', from: { emitter: name, on: 'follow' } },
  ]);
  expect(await page.evaluate(() => [[...state.soloed.value], document.images.length])).toEqual([[name], 0]);
});

test('a slider changes the file only when it is made the default', async () => {
  await open({ params: { wind: { default: [0, 1], min: -2, max: 2 } }, emitters: [] });
  await control('wind x').press('End');
  expect(await page.evaluate(() => [state.paramValues.value, file.canUndo.value])).toEqual([
    { wind: [2, 1] },
    false,
  ]);
  await choose('Param wind actions', 'Make this the default');
  expect(await at('params', 'wind', 'default')).toEqual([2, 1]);
});

test('levels and glyphs are edited, and a mistake shows at its field', async () => {
  await open({
    emitters: [{ type: 'cells', levels: [{ color: '#fff8', glyphs: ['@', '#'] }, { color: '#f00' }] }],
  });
  await control('Add glyphs to Level 1').press('Enter');
  await type('Level 1 glyphs 1', '');
  await control('Level 0 swatch').fill('#00ff00');
  expect(await at('emitters', 0, 'levels')).toEqual([
    { color: '#00ff0088', glyphs: ['@', '#'] },
    { color: '#f00', glyphs: ['#'] },
  ]);
  await page.evaluate(
    () => (state.issues.value = [{ path: 'emitters[0].levelTime', message: '<b>too short' }]),
  );
  expect(await page.locator('.field:has(.field-mistake)').innerText()).toMatch(/^Level time\s+<b>too short$/);
});

test('an expression completes names and functions, and Enter after a whole name enters it', async () => {
  await open({ params: { heat: { default: 1 } }, emitters: [{ size: 'age' }] });
  const options = () => page.getByRole('listbox').getByRole('option').allTextContents();
  await control('Size').fill('2 * sq');
  await page.keyboard.press('Enter');
  await page.keyboard.type('he');
  await page.getByRole('option', { name: 'heat' }).click();
  await page.keyboard.press('End');
  await page.keyboard.type(' * life');
  await expect.poll(options, { timeout: 10_000 }).toEqual(['lifetime', 'life']);
  await page.keyboard.press('Enter');
  expect(await at('emitters', 0, 'size')).toBe('2 * sqrt(heat) * life');

  // The first Escape closes the list, and the second drops what was typed.
  await control('Size').fill('li');
  await page.keyboard.press('Escape');
  expect([await options(), await control('Size').inputValue()]).toEqual([[], 'li']);
  await page.keyboard.press('Escape');
  expect(await control('Size').inputValue()).toBe('2 * sqrt(heat) * life');
});

test('a mesh of 65,536 vertices is drawn a page at a time', async () => {
  await open({
    emitters: [{ shape: { type: 'mesh', vertices: Array(65_536).fill([0, 0, 0]), triangles: [[0, 1, 2]] } }],
  });
  await page.getByText('Previous').press('Enter');
  await control('Vertex 65535 z').waitFor();
  expect(await page.locator('input').count()).toBeLessThan(100);
});

test('no value in any place breaks the forms, and every control has a name', async () => {
  const effect = {
    params: { p: { default: 1, min: 0 } },
    emitters: [
      {
        name: 'a',
        from: { emitter: 'a', on: 'death' },
        spawn: { bursts: [{ count: 1 }] },
        attributes: { x: { pick: [1], weights: [1] } },
        size: { min: 0, max: { curve: [[0, 1]], easing: 'step' } },
        shape: { type: 'polyline', points: [[0, 0]] },
        forces: [{ type: 'drag' }],
        events: ['death'],
        draw: { type: 'quad', texture: 'soft' },
      },
      { type: 'cells', levels: [{ color: '#fff', glyphs: ['*'] }], patches: [{ rows: ['0'] }] },
    ],
  };
  const { looks, unnamed } = await page.evaluate((effect) => {
    options.debounceRendering = (draw) => draw();
    const pathsIn = (value, path) => [
      path,
      ...(typeof value === 'object'
        ? Object.keys(value).flatMap((key) =>
            pathsIn(value[key], [...path, Array.isArray(value) ? +key : key]),
          )
        : []),
    ];
    const paths = pathsIn(effect, []);
    const [looks, unnamed] = [new Set<string>(), new Set<string>()];
    for (const path of paths) {
      for (const junk of [null, 'constructor', [[]], { toString: 1 }]) {
        const holder = [structuredClone(effect)];
        const keys = [0, ...path];
        keys.slice(0, -1).reduce((owner, key) => owner[key], holder)[keys.at(-1)] = junk;
        state.selected.value = path[0] === 'emitters' ? (path[1] ?? 0) : -1;
        file.replaceText(JSON.stringify(holder[0]));
        looks.add(document.body.textContent!);
      }
      for (const each of document.querySelectorAll('input, select, textarea, button, [role=slider]')) {
        if (!each.ariaLabel && !each.closest('label, button')?.textContent) unnamed.add(each.outerHTML);
      }
    }
    return { looks: looks.size, unnamed: [...unnamed] };
  }, effect);
  expect(looks, 'the forms were drawn anew as the file changed').toBeGreaterThan(20);
  expect(unnamed).toEqual([]);
});

test('a mesh is chosen from the built-ins, is opaque, and gets no flipbook from a texture', async () => {
  await open({ emitters: [{}] });
  expect(await control('Draw blend').inputValue()).toBe('alpha');
  await control('Draw type').selectOption('mesh');
  await choose('Choose Draw mesh', 'torus');
  expect(await control('Draw blend').inputValue()).toBe('opaque');
  await control('Choose Draw texture').click();
  await page.getByTitle('puffs', { exact: true }).click();
  await control('Choose Draw texture').click();
  expect(await at('emitters', 0, 'draw')).toEqual({ type: 'mesh', mesh: 'torus', texture: 'puffs' });
});

test('a map is added and picked, and its uses alone follow its rename', async () => {
  const shade = (map: string) => ({ type: 'shade', value: `map * sample(${map}, uv)` });
  await open({
    params: { map: { default: 1 } },
    emitters: [{ draw: { material: [{ type: 'mask' }, shade('map')] } }],
  });
  await control('Add to Draw maps').click();
  await control('Add to Draw maps').click();
  await control('Mask map').selectOption('map');
  await type('Name of map', 'cracks');
  const { maps, material } = (await at('emitters', 0, 'draw')) as { maps: object; material: object[] };
  expect(Object.entries(maps)).toEqual([
    ['cracks', 'noise'],
    [expect.stringMatching(/^map/), 'noise'],
  ]);
  expect(material).toEqual([{ type: 'mask', map: 'cracks' }, shade('cracks')]);
  await control('Mask map').selectOption('');
  expect(await at('emitters', 0, 'draw', 'material', 0)).toEqual({ type: 'mask' });
});

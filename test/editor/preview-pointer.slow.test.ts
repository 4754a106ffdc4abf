import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { effectOf, openPreview, poll, type Preview, square } from './preview-support.js';
import { textOf } from './support.js';

let preview: Preview;
let errors: string[];

beforeAll(async () => {
  const opened = await openPreview();
  ({ preview, errors } = opened);
  await opened.preview.page.locator('.preview-picture[data-revision]').waitFor();
  return opened.close;
}, 120_000);
afterEach(() => expect(errors).toEqual([]));

const time = async () => Number(await preview.clock.inputValue());
const emitter = async () => JSON.parse(await textOf(preview.page)).emitters[0];
const handle = (name: string) => preview.page.getByRole('application', { name, exact: true });

async function middleOf(locator): Promise<[number, number]> {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

describe('a handle', () => {
  const start = effectOf([square({ position: [2, 1, 0] })]);

  test('shows its drag at once, as one step, and Esc cancels it', async () => {
    const { mouse, keyboard } = preview.page;
    await preview.show(start);
    await preview.enter('Time', 1);
    for (const isKept of [false, true]) {
      await preview.expectBox({ x: 2, y: 1 });
      await mouse.move(...(await middleOf(handle('Shape: position'))));
      await mouse.down();
      await mouse.move(...(await preview.pixelAt(-1, 2)), { steps: 3 });
      await preview.expectBox({ x: -1, y: 2 });
      if (!isKept) await keyboard.press('Escape');
      await mouse.move(...(await preview.pixelAt(-2, 2)));
      await mouse.up();
      if (!isKept) expect(await textOf(preview.page)).toBe(start);
    }
    expect((await emitter()).position).toEqual([-2, 2, 0]);
    await keyboard.press('ControlOrMeta+z');
    await poll(() => textOf(preview.page)).toBe(start);
  });

  test('keeps to an arrow, and follows the arrow keys', async () => {
    await preview.expectBox({ x: 2, y: 1 });
    const [x, y] = await middleOf(preview.page.locator('.handle-arrow.y'));
    await preview.drag([x, y], [x + 40, y - 40]);
    expect((await emitter()).position).toEqual([2, expect.toSatisfy((y) => y > 1.5), 0]);
    await preview.settled();
    await handle('Shape: position').press('ArrowRight');
    expect((await emitter()).position[0]).toBeGreaterThan(2.1);
  });

  test('of an expression says why it stays', async () => {
    const text = effectOf([square({ shape: { type: 'disc', radius: '1 + 1' } })]);
    await preview.show(text);
    await preview.drag(await middleOf(handle('Shape: radius')), await preview.pixelAt(3, 0));
    await preview.page.getByText('Shape: radius is an expression').waitFor();
    expect(await textOf(preview.page)).toBe(text);
  });
});

describe('the timeline', () => {
  test('goes back from its second page', async () => {
    await preview.show(effectOf([square({ spawn: { rate: 1 } })]));
    await preview.enter('Time', 12);
    const { x, y, width } = (await preview.page.locator('.ruler').boundingBox())!;
    await preview.drag([x + width / 5, y + 8], [x - width / 10, y + 8]);
    expect(await time()).toBeCloseTo(9, 1);
  });

  test('drops a typed time at Esc, runs on after Enter, and shows every digit', async () => {
    await preview.enter('Time', 12345.67);
    expect(await preview.clock.evaluate((field) => field.scrollWidth - field.clientWidth)).toBe(0);
    await preview.clock.fill('3');
    await preview.clock.press('Escape');
    expect(await time()).toBe(12345.67);
    await preview.press('Play');
    await preview.clock.fill('3');
    await preview.clock.press('Enter');
    await poll(time).toSatisfy((seconds) => seconds > 3 && seconds < 100);
    await preview.press('Pause');
  });

  test('clears the shots', async () => {
    await preview.show(effectOf([square({ spawn: undefined })]));
    await preview.press('Emit');
    await preview.expectBox({ x: 0 });
    await preview.press('Clear the shots and drags');
    await poll(() => preview.find()).toBeNull();
  });
});

test('a pinch zooms, and fires no shot', async () => {
  await preview.show(effectOf([square(), square({ name: 'waiting', spawn: undefined })]));
  await preview.enter('Time', 1);
  const session = await preview.page.context().newCDPSession(preview.page);
  async function touch(type: string, ...places: number[]) {
    const pixels = await Promise.all(places.map((x) => preview.pixelAt(x, 0)));
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: pixels.map(([x, y], id) => ({ x, y, id })),
    });
  }
  await touch('touchStart', -2, 2);
  await touch('touchMove', -2, 6);
  await touch('touchEnd');
  await preview.expectBox({ x: 2, y: 0, width: 2 });
  expect(await preview.page.locator('.lane-mark').count()).toBe(1);
  await preview.press('Reset the view');
});

test('an expression is as high as its text, also in a browser with no field-sizing', async () => {
  const field = preview.page.locator('.inspector textarea').first();
  async function heights(): Promise<number[]> {
    const found = [];
    for (const size of ['1 + life', `1${' + 0.01 * life'.repeat(6)}`]) {
      await preview.show(effectOf([square({ size })]));
      found.push((await field.boundingBox())!.height);
    }
    return found;
  }
  const native = await heights();
  await preview.page.addStyleTag({ content: 'textarea { field-sizing: fixed !important }' });
  await preview.page.evaluate(() => void (CSS.supports = () => false));
  expect(await heights()).toEqual(native);
  expect(native[1]).toBeGreaterThan(native[0]);
});

test('in the terminal, what is faint lets the chequerboard through', async () => {
  await preview.show(effectOf([square({ size: 4, color: '#ff000020' })]));
  await preview.press('Checker background');
  await preview.use('Terminal');
  await preview.settled();
  const [red, , , alpha] = await preview.picture
    .locator('canvas')
    .evaluate((canvas: HTMLCanvasElement) => [
      ...canvas.getContext('2d')!.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
    ]);
  expect(red).toBeGreaterThan(200);
  expect(alpha).toSatisfy((value) => value > 16 && value < 200);
});

import { chromium, type Page } from 'playwright';
import { expect } from 'vitest';
import { CHROMIUM_FLAGS, chromiumPath } from '../../scripts/chromium.js';
import { setText, staticUrl, textOf } from './support.js';

const VIEW_HEIGHT = 10;

export const effectOf = (emitters: object[], rest: object = {}): string =>
  JSON.stringify({ version: 1, view: { height: VIEW_HEIGHT }, ...rest, emitters }, null, 1);

/** One solid square, a unit wide, that lives for eight seconds. */
export const square = (keys: object = {}): object => ({
  name: 'square',
  spawn: { bursts: [{ count: 1 }] },
  lifetime: 8,
  color: '#ff0000',
  draw: { texture: 'square' },
  ...keys,
});

export const poll = <T>(read: () => Promise<T>) => expect.poll(read, { interval: 20, timeout: 30_000 });

/** A WebGPU canvas can be read only in the task that drew on it, so each frame is copied there. */
function keepWebGpuFrames(): void {
  const { getCurrentTexture } = GPUCanvasContext.prototype;
  GPUCanvasContext.prototype.getCurrentTexture = function () {
    const { canvas } = this;
    queueMicrotask(() => {
      const lastFrame = new OffscreenCanvas(canvas.width, canvas.height);
      lastFrame.getContext('2d', { willReadFrequently: true })!.drawImage(canvas, 0, 0);
      Object.assign(canvas, { lastFrame });
    });
    return getCurrentTexture.call(this);
  };
}

/** Paused. An emulated GPU takes most of each frame to compose the page, so it does that only where WebGPU needs it. */
export async function openPreview({ forWebGpu = false } = {}) {
  const args = forWebGpu ? CHROMIUM_FLAGS : [...CHROMIUM_FLAGS, '--disable-gpu-compositing'];
  const browser = await chromium.launch({ executablePath: chromiumPath(), args });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  await page.addInitScript(keepWebGpuFrames);
  await page.goto(await staticUrl());
  return { preview: new Preview(page), errors, close: () => browser.close() };
}

/** Drives the preview, and reads its canvas in the units of the view at rest. */
export class Preview {
  readonly picture;
  readonly count;
  readonly clock;

  constructor(readonly page: Page) {
    this.picture = page.locator('.preview-picture');
    this.count = page.getByRole('status', { name: 'Living particles' });
    this.clock = page.getByRole('textbox', { name: 'Time', exact: true });
  }

  press(name: string): Promise<void> {
    // From the keyboard: a click waits for several frames of the page.
    const panes = this.page.locator('.preview, .timeline');
    return panes.getByRole('button', { name, exact: true }).press('Enter');
  }

  /** Gives the text, and waits for its first frame. */
  async show(text: string): Promise<void> {
    if (text === (await textOf(this.page))) return this.settled();
    const before = await this.picture.getAttribute('data-revision');
    await setText(this.page, text);
    await poll(() => this.picture.getAttribute('data-revision')).not.toBe(before);
  }

  async enter(name: 'Time' | 'SpawnContext', value: number): Promise<void> {
    const field = this.page.locator('.timeline').getByRole('textbox', { name, exact: true });
    await field.fill(String(value));
    await field.blur();
  }

  async use(renderer: string): Promise<void> {
    await this.page.getByRole('group', { name: 'Back end' }).getByRole('button').first().press('Enter');
    await this.page.getByRole('menuitemradio', { name: renderer }).press('Enter');
    await poll(() => this.picture.locator('canvas').getAttribute('aria-label')).toContain(renderer);
  }

  settled(): Promise<void> {
    return poll(() => this.picture.getAttribute('aria-busy')).toBe('false');
  }

  /** The page's pixel at a point of the view. */
  async pixelAt(x: number, y: number): Promise<[number, number]> {
    const box = (await this.picture.boundingBox())!;
    const unit = box.height / VIEW_HEIGHT;
    return [box.x + box.width / 2 + x * unit, box.y + box.height / 2 - y * unit];
  }

  /** The box round the pixels that are strong in one channel and weak in the others, or null. */
  find(channel = 0) {
    return this.picture.locator('canvas').evaluate(
      (element: HTMLCanvasElement, { channel, viewHeight }) => {
        const canvas: HTMLCanvasElement = Reflect.get(element, 'lastFrame') ?? element;
        const { width, height } = canvas;
        const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
        copy.drawImage(canvas, 0, 0);
        const { data } = copy.getImageData(0, 0, width, height);
        let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
        for (let i = 0; i < width * height; i++) {
          const at = (offset: number) => data[4 * i + ((channel + offset) % 3)];
          if (at(0) < 128 || at(1) > 60 || at(2) > 60) continue;
          const [x, y] = [i % width, Math.floor(i / width)];
          [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
          [top, bottom] = [Math.min(top, y), Math.max(bottom, y + 1)];
        }
        const unit = height / viewHeight;
        const [x, y] = [(left + right - width) / 2 / unit, (height - top - bottom) / 2 / unit];
        return left < right ? { x, y, width: (right - left) / unit, height: (bottom - top) / unit } : null;
      },
      { channel, viewHeight: VIEW_HEIGHT },
    );
  }

  /** Waits for the red pixels to lie so, within 0.05 of a unit, or 0.5 with `digits` 0. */
  expectBox(box: Partial<Record<'x' | 'y' | 'width' | 'height', number>>, digits = 1): Promise<void> {
    const near = Object.entries(box).map(([key, value]) => [key, expect.closeTo(value, digits)]);
    return poll(() => this.find()).toMatchObject(Object.fromEntries(near));
  }

  async drag(from: [number, number], to: [number, number], button: 'left' | 'right' = 'left'): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down({ button });
    await mouse.move(...to, { steps: 2 });
    await mouse.up({ button });
  }
}

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type Locator, type Page } from 'playwright';
import { CHROMIUM_FLAGS, chromiumPath } from '../../scripts/chromium.js';
import { openBrowser } from '../gpu/browser.js';
import { packageFolder } from '../harness/paths.js';
import { servePage } from '../harness/site.js';
import { atMost, figure, type Figure, type Suite, type SuiteOptions } from '../harness/suite.js';

const EDITOR = pathToFileURL(join(packageFolder, 'dist/editor/index.html')).href;
/** Large textured sprites; a family with trails; colliders; characters. */
const PRESETS = ['campfire', 'fireworks', 'sparks', 'ascii-flame'];
/** Characters have no 3D stage. */
const IN_3D = ['campfire', 'fireworks', 'sparks'];
const WARM_UP_ROUNDS = 1;
/** Seconds. By then each preset is at full strength. */
const FULL_STRENGTH = 4;
const TARGET_MS = 100;

/** Readies the edit of a round, and gives the control and the key that make it. */
type Edit = (round: number) => Promise<[Locator, string]>;

export const editor: Suite = {
  description:
    'from a key in a form or the text to the first finished frame of the edited effect, while it plays',

  async run(options) {
    const site = await servePage('gpu');
    const { browser, adapter, version, close } = await openBrowser('WebGL2', site.url).finally(site.close);
    options.note(`Chromium ${version} at 1280×720, ${adapter.software ? 'with no GPU' : 'on the GPU'}.`);
    const plain = adapter.software ? await launchWithPlainCompositor() : undefined;
    if (plain) {
      options.note('For WebGPU the emulated GPU also composes the page; for the others the CPU does.');
      options.note(`An emulated GPU takes seconds over its shaders, so it plays only ${PRESETS[0]}.`);
    }
    try {
      const figures: Figure[] = [];
      for (const preset of PRESETS) {
        const usesGpu = !adapter.software || preset === PRESETS[0];
        const renderers = ['CPU', 'Terminal', ...(usesGpu ? ['WebGL2'] : [])];
        figures.push(...(await measurePreset(plain ?? browser, preset, renderers, options)));
        if (usesGpu) figures.push(...(await measurePreset(browser, preset, ['WebGPU'], options)));
      }
      return figures;
    } finally {
      await Promise.all([close(), plain?.close()]);
    }
  },
};

/** As a browser with no GPU does by itself. It then shows no WebGPU canvas. */
const launchWithPlainCompositor = (): Promise<Browser> =>
  chromium.launch({ executablePath: chromiumPath(), args: [...CHROMIUM_FLAGS, '--disable-gpu-compositing'] });

async function measurePreset(
  browser: Browser,
  preset: string,
  renderers: string[],
  { rounds, note }: SuiteOptions,
): Promise<Figure[]> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.setDefaultTimeout(120_000);
  await page.goto(EDITOR);
  await settled(page);
  await drop(page, preset);
  const menu = page.getByRole('group', { name: 'Back end' }).getByRole('button').first();
  const usual = await menu.textContent();
  const field = page.locator('.app-inspector').getByRole('spinbutton').first();

  const stepField: Edit = async (round) => [field, round % 2 ? 'ArrowUp' : 'ArrowDown'];

  const timeEdits = async (name: string, edit = stepField): Promise<Figure> => {
    const samples: number[] = [];
    for (let round = 0; round < WARM_UP_ROUNDS + rounds; round++) {
      // So each edit is the first of a drag: it finds the chosen back end playing, and not a draft.
      await settled(page);
      samples.push(await timeEdit(...(await edit(round)), name));
    }
    return figure(name, samples.slice(WARM_UP_ROUNDS), 'ms', atMost(TARGET_MS));
  };

  const figures: Figure[] = [];
  if (renderers.includes('CPU') && IN_3D.includes(preset)) {
    await page.getByRole('radio', { name: '3D' }).press('Space');
    await page.getByRole('img', { name: 'on the 3D stage' }).waitFor();
    figures.push(await timeEdits(`${preset}, 3D stage, ${await menu.textContent()} (its default here)`));
    if (preset === PRESETS[0])
      figures.push(
        await timeEdits(`${preset}, 3D stage, a new shader`, (round) => aimAtMaterial(page, round)),
      );
    await page.getByRole('radio', { name: 'Flat' }).press('Space');
  }
  for (const renderer of renderers) {
    await menu.press('Enter');
    const item = page.getByRole('menuitemradio', { name: renderer });
    if (await item.isDisabled()) {
      if (preset === PRESETS[0]) note(`${renderer}: ${await item.getAttribute('aria-description')}`);
      await page.keyboard.press('Escape');
      continue;
    }
    await item.press('Enter');
    const name = `${preset}, ${renderer}${renderer === usual ? ' (the default here)' : ''}`;
    figures.push(await timeEdits(name));
    if ((await menu.textContent()) !== renderer) throw new Error(`${preset}: the editor gave up ${renderer}`);
  }
  await page.close();
  if (errors.length) throw new Error(`${preset}: ${errors.join('\n')}`);
  return figures;
}

/** Types a digit into a material's constant. No two rounds leave the same number, so no cache has the shader. */
async function aimAtMaterial(page: Page, round: number): Promise<[Locator, string]> {
  const text = page.getByRole('textbox', { name: 'Effect file' });
  await text.evaluate((content, round) => {
    const { view } = (content as unknown as { cmTile: { root: { view: TextView } } }).cmTile.root;
    const found = /"soft", "value": \d\.\d+/.exec(view.state.doc.toString());
    if (!found) throw new Error('the preset has no soft material to edit');
    const end = found.index + found[0].length;
    view.dispatch({ selection: { anchor: round % 9 ? end - 1 : end, head: end } });
  }, round);
  return [text, String(1 + (round % 9))];
}

/** What is needed of CodeMirror. */
interface TextView {
  readonly state: { readonly doc: object };
  dispatch(change: object): void;
}

const settled = (page: Page): Promise<void> =>
  page.locator('.preview-picture[aria-busy=false] canvas').waitFor();

async function drop(page: Page, preset: string): Promise<void> {
  const text = await readFile(join(packageFolder, 'presets', `${preset}.json`), 'utf8');
  const name = `dropped-${preset}.json`;
  await page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
  await page.getByRole('banner').getByText(name).waitFor();
  await settled(page);
  const clock = page.locator('.timeline').getByRole('textbox', { name: 'Time' });
  await clock.fill(String(FULL_STRENGTH));
  await clock.blur();
}

/**
 * From the key's own time stamp, so the wait for a frame in progress counts, until the pixels of the new
 * effect have been read back, so the GPU's work counts too, and the page has been painted after the key.
 */
async function timeEdit(field: Locator, key: string, label: string): Promise<number> {
  await field.focus();
  const watch = await field.evaluateHandle(() => {
    const picture = document.querySelector('.preview-picture') as HTMLElement;
    let pressed = NaN;
    addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), { once: true, capture: true });
    let painted = 0;
    const paints = new PerformanceObserver((list) => {
      painted = list.getEntriesByName('keydown')[0]?.duration ?? painted;
    });
    paints.observe({ type: 'event', durationThreshold: 16 } as PerformanceObserverInit);
    const result = new Promise<{ milliseconds: number; colors: number }>((resolve) =>
      new MutationObserver((_, observer) => {
        const canvas = picture.querySelector('canvas') as HTMLCanvasElement;
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
          willReadFrequently: true,
        })!;
        copy.drawImage(canvas, 0, 0);
        const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
        const drawn = performance.now() - pressed;
        observer.disconnect();
        // The browser reports the paint later, and not at all if it came within 16 ms.
        setTimeout(() => {
          paints.disconnect();
          const colors = new Set(new Uint32Array(data.buffer)).size;
          resolve({ milliseconds: Math.max(drawn, painted), colors });
        }, 600);
      }).observe(picture, { attributeFilter: ['data-revision'] }),
    );
    const late = new Promise<never>((_, reject) =>
      setTimeout(reject, 60_000, new Error('an edit was never drawn')),
    );
    return { result: Promise.race([result, late]) };
  });
  await field.page().keyboard.press(key);
  const { milliseconds, colors } = await watch.evaluate(({ result }) => result);
  if (!(milliseconds > 0 && colors > 1))
    throw new Error(`${label}: the frame after an edit ${milliseconds > 0 ? 'was blank' : 'came before it'}`);
  return milliseconds;
}

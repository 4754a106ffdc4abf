import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { useChromium } from './chromium.js';

const newPage = useChromium();

const PAGE = `<style>
    ::backdrop { background: #0f0 }
    dialog, [popover], div { width: 200px; height: 200px; background: #00f }
  </style>
  <dialog><button>Close</button></dialog><div id="note" popover></div><div id="film"></div>`;

/** Each opens something blue in the top layer. */
const COVERS = {
  'a modal dialog': `document.querySelector('dialog').showModal()`,
  'a popover': `note.showPopover()`,
  'a fullscreen element': `film.requestFullscreen()`,
};
const SHOOT = `void confetti({ origin: { y: 0.5 }, colors: ['#f00'], count: 40, power: 0, size: 100 })`;

async function openPage() {
  const page = await newPage();
  await page.route('http://localhost/**', (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(
      pathname === '/' ? { contentType: 'text/html', body: PAGE } : { path: `dist/browser${pathname}` },
    );
  });
  await page.goto('http://localhost/');
  await page.evaluate(`{
    // The frames' clock stops once the paper shows, so that a slow screenshot still finds it.
    const request = requestAnimationFrame;
    let time = 0;
    requestAnimationFrame = (callback) => request(() => setTimeout(callback, 30, (time = Math.min(time + 50, 100))));
    import('/iskra.module.js').then(({ confetti }) => void (window.confetti = confetti));
  }`);
  /** The strongest channel at a point of the screen. */
  async function hueAt(x: number, y: number) {
    const { data } = decode(await page.screenshot({ clip: { x, y, width: 1, height: 1 } }));
    return ['red', 'green', 'blue'][data.indexOf(Math.max(...data.subarray(0, 3)))];
  }
  return { page, hueAt };
}

test('confetti is seen over the top layer, be that opened before the shot or during it', async () => {
  const { page, hueAt } = await openPage();
  const expectHue = (x: number, hue: string, message: string) =>
    expect.poll(() => hueAt(x, 120), { timeout: 20_000, message }).toBe(hue);
  await page.evaluate(COVERS['a modal dialog']);
  await page.evaluate(SHOOT);
  await expectHue(160, 'red', 'over an open dialog');
  expect(await page.evaluate('document.activeElement.tagName')).toBe('BUTTON');

  for (const [name, open] of Object.entries(COVERS)) {
    await page.evaluate(`document.querySelector('dialog').close(), note.hidePopover()`);
    await page.evaluate(open);
    // It is there, and not behind a backdrop of the canvas.
    await expectHue(70, 'blue', name);
    await expectHue(160, 'red', `over ${name}`);
  }

  await page.evaluate(`document.querySelector('canvas').remove()`);
  await expect.poll(() => page.evaluate('document.adoptedStyleSheets.length')).toBe(0);
});

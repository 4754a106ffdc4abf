import 'iskra/web';
import { expect, test } from 'vitest';
import { attach, frames, isRunning, pixelAt, PURPLE, square } from './support.js';

const urlOf = (effect: object) => `data:application/json,${encodeURIComponent(JSON.stringify(effect))}`;

function create(attributes: Record<string, string>) {
  const element = document.createElement('iskra-effect');
  for (const [name, value] of Object.entries({ backend: 'canvas', ...attributes }))
    element.setAttribute(name, value);
  return attach(element, 'width: 40px; height: 30px');
}

const outcomeOf = (element: HTMLElement) =>
  new Promise<Event>((resolve) => (element.onload = element.onerror = resolve as never));
const canvasOf = (element: HTMLElement) => element.shadowRoot!.querySelector('canvas')!;

test('it plays at its own size, and takes params, background and paused as it goes', async () => {
  const element = create({ src: urlOf(square()), params: '{"tint": "#00ff00"}' });
  expect((await outcomeOf(element)).type).toBe('load');
  const { player } = element;
  const canvas = canvasOf(element);
  expect(await isRunning(player)).toBe(true);
  expect([canvas.width, canvas.height, pixelAt(canvas)]).toEqual([40, 30, [0, 255, 0, 255]]);

  element.paused = true;
  element.removeAttribute('params');
  element.setAttribute('background', 'red');
  expect(await isRunning(player)).toBe(false);
  expect([pixelAt(canvas), pixelAt(canvas, 0, 0)]).toEqual([PURPLE, [255, 0, 0, 255]]);
  expect(element.player).toBe(player);
});

test('a move keeps it playing, a new back end starts it over, and removal disposes it', async () => {
  const element = create({ src: urlOf(square()) });
  await outcomeOf(element);
  const first = element.player!;
  document.body.prepend(element);
  expect(await isRunning(first)).toBe(true);

  element.setAttribute('backend', 'webgl2');
  await outcomeOf(element);
  const gl = canvasOf(element).getContext('webgl2')!;
  expect(first.draw).toThrow('disposed');
  element.remove();
  await frames(1);
  expect([element.player, gl.isContextLost()]).toEqual([undefined, true]);
});

test('a source that is replaced while it loads never shows', async () => {
  const element = create({ src: urlOf({ version: 'broken' }) });
  await Promise.resolve();
  element.src = urlOf(square());
  expect((await outcomeOf(element)).type).toBe('load');
});

test.each([
  [{ src: urlOf(square({ '<b>bold</b>': 1 })) }, '<b>bold</b>'],
  [{ src: urlOf(square()), params: 'tint=1' }, 'params must be a JSON object'],
  [{ src: urlOf(square()), seed: 'lucky' }, 'seed must be a number'],
])('mistake %# is an error event, is shown as text, and can be mended', async (attributes, words) => {
  const element = create(attributes);
  const { message } = (await outcomeOf(element)) as ErrorEvent;
  const notice = element.shadowRoot!.querySelector('[part=error]')!;
  expect(message).toContain(words);
  expect([notice.textContent, notice.childElementCount]).toEqual([message, 0]);

  for (const name of Object.keys(attributes)) element.removeAttribute(name);
  element.src = urlOf(square());
  expect((await outcomeOf(element)).type).toBe('load');
  expect(notice.isConnected).toBe(false);
});

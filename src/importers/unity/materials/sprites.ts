import { clamp } from '../../../math/clamp.js';
import type { Fields } from '../files/fields.js';
import { nameOfObject } from '../files/project.js';

/** Where a sprite lies in its texture: x, y, width and height in pixels, from the top left. */
export function spriteRect(id: string, settings: Fields | undefined, [width, height]: number[]): number[] {
  const sprites = settings?.number('spriteMode') === 2 ? settings.child('spriteSheet').list('sprites') : [];
  const name = settings && nameOfObject(id, settings);
  const sprite =
    sprites.find((each) => each.text('internalID') === id) ??
    sprites.find((each) => each.text('name') === name);
  if (!sprite) return [0, 0, width, height];
  const [x, y, across, down] = ['x', 'y', 'width', 'height'].map((key) => sprite.child('rect').number(key));
  const within = (value: number, least: number, most: number): number =>
    clamp(Math.round(value), least, most);
  const [left, top] = [within(x, 0, width - 1), within(height - y - down, 0, height - 1)];
  return [left, top, within(across, 1, width - left), within(down, 1, height - top)];
}

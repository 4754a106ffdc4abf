import { printable } from '../../messages/wording.js';
import { parseHexColor, type Rgba } from '../../math/color.js';
import { createScratch } from './scratch.js';

const isFraction = (x: unknown): boolean => typeof x === 'number' && x >= 0 && x <= 1;

/** The browser knows every notation, so let it paint a pixel. */
function parseCssColor(text: string): Rgba | undefined {
  // These pass as colours, but have no value away from an element.
  if (!CSS.supports('color', text) || /var\(|currentcolor|inherit|initial|unset|revert/i.test(text)) return;
  const scratch = createScratch(1);
  scratch.fillStyle = text;
  scratch.fillRect(0, 0, 1, 1);
  return Array.from(scratch.getImageData(0, 0, 1, 1).data, (byte) => byte / 255) as Rgba;
}

export function parseBackground(value: string | readonly number[] = 'transparent'): Rgba {
  if (value === 'transparent') return [0, 0, 0, 0];
  if (Array.isArray(value) && value.length === 4 && value.every(isFraction)) return [...value] as Rgba;
  const color = typeof value === 'string' && (parseHexColor(value) ?? parseCssColor(value));
  if (color) return color;
  throw new RangeError(
    `background must be a CSS colour or four numbers from 0 to 1, but is ${printable(JSON.stringify(value))}`,
  );
}

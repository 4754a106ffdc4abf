import { drawText, sketchText } from '../../images/text.js';
import type { Texts } from '../../plan/texts.js';
import type { Pixels } from '../../render/batches.js';
import { isBrowser } from '#platform';
import { budgetOf } from './budget.js';
import type { Access } from '../files.js';

/** Draws a text that an effect holds. */
export function loadText({ text, font }: Texts, options: Access): Promise<Pixels> {
  const budget = budgetOf(options);
  return budget.read(async () => {
    // Checking and compiling must not depend on this machine's fonts, which are not those of the page.
    const pixels = await (options.allowsMissingFields && !isBrowser ? sketchText : drawText)(text, font);
    budget.take(pixels.data.length);
    return pixels;
  });
}

import { isBrowser } from '#platform';
import type { Glyphs } from '../render/raster/glyphs/glyphs.js';

/**
 * Loads the font. A browser fetches only the glyphs of the effects that are loaded, before or after, and those of
 * `text`, which is for cells that no effect made.
 */
export async function loadGlyphs(text = ''): Promise<Glyphs> {
  const { fetchWholeFont, glyphsOfText } = await import('../render/raster/glyphs/glyphs.js');
  if (!isBrowser) await fetchWholeFont();
  return glyphsOfText(text);
}

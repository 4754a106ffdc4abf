import type { Glyphs } from './glyphs.js';

/** The font and its atlas are fetched on the first call, so a program without cell effects never pays for them. */
export async function loadGlyphs(): Promise<Glyphs> {
  const { Glyphs } = await import('./glyphs.js');
  return new Glyphs();
}

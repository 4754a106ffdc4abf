import type { EffectPlan } from '../../../plan/plan.js';
import type { Glyphs } from './glyphs.js';

/** The font is fetched only for a cell effect. The atlas holds all that the effect can show, and so never changes. */
export async function loadGlyphsOf(plan: EffectPlan): Promise<Glyphs> {
  return (await import('./glyphs.js')).glyphsOfEffect(plan);
}

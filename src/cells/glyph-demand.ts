// Glyphs are drawn in a call that cannot wait, by a font that may be loaded before an effect or after it. Whichever
// of the two comes second fetches the effect's glyphs, so a program that draws no picture fetches none.
import type { EffectPlan } from '../plan/plan.js';

type Supplier = (codes: readonly number[]) => Promise<void>;

const wanted = new Set<number>();
let supplier: Supplier | undefined;

/** The code points that an effect's cell emitters can show. */
export function glyphsOf({ members }: EffectPlan): number[] {
  return [
    ...new Set(
      members.flatMap(({ cells }) => cells?.levels.flatMap(({ sequences }) => sequences.flat()) ?? []),
    ),
  ];
}

export async function demandGlyphs(plan: EffectPlan): Promise<void> {
  const codes = glyphsOf(plan);
  if (supplier) await supplier(codes);
  else for (const code of codes) wanted.add(code);
}

export async function supplyGlyphs(fetchGlyphs: Supplier): Promise<void> {
  supplier = fetchGlyphs;
  await fetchGlyphs([...wanted]);
  wanted.clear();
}

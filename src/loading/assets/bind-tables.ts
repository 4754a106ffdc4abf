import { HEADER_WORDS, wordAt, type PlacedTable } from '../../plan/bound-tables.js';
import { list } from '../../plan/checks.js';
import { decodeProgram } from '../../plan/decode-program.js';
import { decodePlan } from '../../plan/decode.js';
import { OPERATIONS } from '../../plan/operations.js';
import type { EffectPlan } from '../../plan/plan.js';
import type { StoredPlan } from '../../plan/stored.js';
import { surfaceIn } from '../../plan/surface.js';
import type { Pixels } from '../../render/batches.js';

const aligned = (words: number): number => Math.ceil(words / 4) * 4;

/** Decodes a plan again, with the tables among its textures. See `plan/bound-tables.ts`. */
export async function bindTables(
  stored: StoredPlan,
  { data, textures: named }: EffectPlan,
  textures: ReadonlyMap<string, Pixels>,
  yDown: boolean,
): Promise<EffectPlan> {
  const tables: PlacedTable[] = [];
  const constants: number[] = [];
  let start = aligned(data.length);
  named.forEach(({ name }, place) => {
    const { table } = textures.get(name) ?? {};
    if (!table) return;
    tables.push({ name, start, words: table.words });
    [start, ...table.header].forEach((word, i) => (constants[place * HEADER_WORDS + i] = word));
    start += aligned(table.words.length);
  });
  // The host seldom looks anything up, so it makes do without a copy.
  const whole = new Proxy(data, { get: (_, place) => wordAt(data, tables, Number(place)) });
  const binding = { tables, constants, marches: [], data: whole };
  const sizes = { argument: OPERATIONS.march.operands.length - 1 };
  const marches = list(stored.marches ?? [], (step) =>
    decodeProgram(step, sizes, ['value'], 1, undefined, binding),
  );
  const plan = await decodePlan(stored, yDown, { ...binding, marches });
  const hasSkin = [...textures.values()].some((texture) => surfaceIn(texture)?.skin);
  return hasSkin ? (await import('./skins.js')).withSkins(plan, textures) : plan;
}

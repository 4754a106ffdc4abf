import type { PlacedTable } from '../../plan/bound-tables.js';
import { MODEL_PREFIX } from '../../plan/models.js';
import type { EffectPlan } from '../../plan/plan.js';
import { Pose, type PosedMesh } from '../../plan/pose.js';
import { surfaceIn } from '../../plan/surface.js';

/** Adds `skins` to a plan whose tables are bound, and marks the families that are born on them. */
export function withSkins(plan: EffectPlan, textures: ReadonlyMap<string, object>): EffectPlan {
  const rootOf = (emitter: number): number => {
    const { subEmitter } = plan.emitters[emitter];
    return subEmitter ? rootOf(subEmitter.parent) : emitter;
  };
  const skins = new Map<string, PosedMesh>();
  for (const { name: key, usedBy } of plan.textures) {
    const skin = surfaceIn(textures.get(key))?.skin;
    if (!skin) continue;
    const table = plan.tables?.find((other) => other.name === key) as PlacedTable;
    const roots = plan.members.flatMap((member, i) =>
      !member.cells && ['shape', 'arrive.shape'].some((key) => usedBy.includes(`emitters[${i}].${key}.mesh`))
        ? rootOf(member.emitter)
        : [],
    );
    // One mesh has two tables if some shapes take its colour and others do not.
    const name = key.replace(MODEL_PREFIX, '');
    const known = skins.get(name) ?? { name, tables: [], roots: [], shared: new Pose(skin) };
    const pose = { ...table, words: table.words.subarray(0, skin.pose.length) };
    skins.set(name, { ...known, tables: [...known.tables, pose], roots: [...known.roots, ...roots] });
  }
  const posed = [...skins.values()].flatMap(({ roots }) => roots);
  return {
    ...plan,
    skins: [...skins.values()],
    emitters: plan.emitters.map((own, i) => (posed.includes(i) ? { ...own, isPosed: true } : own)),
  };
}

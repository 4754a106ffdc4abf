import type { EffectFile } from '../../compiler/schema/effect.js';
import { FILE_VERSION } from '../../plan/limits.js';
import type { Conversion } from '../conversion.js';
import { Names } from '../shared/names.js';
import { Reader } from '../shared/reader.js';
import { readDocument } from './document.js';
import { familyOf, startDelayOf, type Member, type Context } from './family.js';
import { Nodes } from './nodes.js';
import { placementOf } from './placement.js';
import { System } from './system.js';

/** Each system of a scene is an effect. Those of a set make one together. */
function chosenOf(systems: readonly Reader[], conversion: Conversion): Reader[] {
  const names = new Names();
  const byName = new Map(systems.map((system) => [names.unique(system.get('name').text('')), system]));
  return conversion.choose([...byName.keys()]).map((name) => byName.get(name)!);
}

export async function convert(text: string, conversion: Conversion): Promise<EffectFile> {
  const { root, kind, systems: saved } = readDocument(text, conversion);
  const scene = kind === 'scene' ? root : new Reader(conversion, undefined);
  const chosen = kind === 'scene' ? chosenOf(saved, conversion) : saved;
  const systems = chosen.map((field) => new System(field, scene.get('useRightHandedSystem').flag()));
  const context: Context = { conversion, nodes: new Nodes(scene, conversion), names: new Names() };
  const hasSphere = kind === 'set' && root.get('emitter').get('kind').text('') === 'Sphere';
  if (hasSphere)
    root.get('emitter').lose('dropped', 'the sphere that the set adds to the scene is not drawn');

  // The effect is warmed as long as any system, so the others wait for the difference.
  const prewarm = systems.reduce((most, system) => Math.max(most, system.prewarm), 0);
  const members: Member[] = [];
  for (const system of systems) {
    if (system.prewarm && startDelayOf(system))
      system
        .get('startDelay')
        .lose('approximated', 'the system fills up during the delay, where Babylon hides it');
    const placed = placementOf(system, context.nodes, chosen.length === 1 && saved.length > 1);
    const placement = hasSphere ? { ...placed, origin: placed.shift } : placed;
    const timing = { delay: prewarm - system.prewarm + startDelayOf(system), role: 'root' } as const;
    members.push(...(await familyOf(system, { placement, timing, depth: 0, conditions: [] }, context)));
  }
  // Babylon draws by group, and within one in the order in which the systems were made.
  members.sort((a, b) => a.renderingGroup - b.renderingGroup || a.depth - b.depth);
  return {
    version: FILE_VERSION,
    ...(prewarm && { prewarm }),
    emitters: members.map(({ emitter }) => emitter),
  };
}

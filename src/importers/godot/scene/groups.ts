import { Names } from '../../shared/names.js';
import { ancestryOf, nodeAt, type Placed } from './place.js';
import { MAX_CHAIN } from '../../../plan/limits.js';

/** The systems that make one effect, and the node that holds them. */
export interface Group {
  readonly top: Placed;
  readonly systems: Placed[];
}

/** The parent of each sub-emitter. A system is a sub-emitter at most once, and never its own. */
export function parentsOf(systems: readonly Placed[]): Map<Placed, Placed> {
  const [all, parents] = [new Set(systems), new Map<Placed, Placed>()];
  for (const system of systems) {
    const path = system.item.text('sub_emitter');
    const child = path ? nodeAt(system, path) : undefined;
    if (!child || !all.has(child)) continue;
    const chain = [system];
    while (parents.has(chain[0]) && chain.length < MAX_CHAIN) chain.unshift(parents.get(chain[0])!);
    if (parents.has(child) || chain.includes(child) || chain.length === MAX_CHAIN)
      system.item.lose(
        'sub_emitter',
        'dropped',
        'it has another parent, or the chain is a cycle or too long',
      );
    else parents.set(child, system);
  }
  return parents;
}

/** Each branch at the first fork of the tree is an effect. A sub-emitter goes with its parent. */
export function groupsOf(
  systems: readonly Placed[],
  parents: ReadonlyMap<Placed, Placed>,
): Map<string, Group> {
  const leaderOf = (system: Placed): Placed =>
    parents.has(system) ? leaderOf(parents.get(system)!) : system;
  const lines = systems.map((system) => ancestryOf(leaderOf(system)));
  let depth = 0;
  while (lines.every((line) => line[depth] === lines[0][depth] && line.length > depth + 1)) depth++;
  const groups = new Map<Placed, Group>();
  lines.forEach(({ [depth]: top }, i) => {
    if (!groups.has(top)) groups.set(top, { top, systems: [] });
    groups.get(top)!.systems.push(systems[i]);
  });
  const all = [...groups.values()];
  // A scene with one effect is that effect, with its origin and its name.
  if (all.length === 1) all[0] = { ...all[0], top: lines[0][0] };
  const names = new Names();
  return new Map(all.map((group) => [names.unique(group.top.name), group]));
}

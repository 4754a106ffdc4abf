import { MAX_CHAIN, MAX_EMITTERS } from '../../plan/limits.js';
import { Names } from '../shared/names.js';
import { subEmittersOf } from './modules/sub-emitters.js';
import type { Node } from './scene/hierarchy.js';
import type { SceneObject } from './scene/scope.js';
import { type Link, type Scene, System } from './system.js';

export interface Placed {
  readonly object: SceneObject;
  readonly node: Node;
}

export const TOO_MANY = `it has more particle systems than the limit of ${MAX_EMITTERS}; pick some of its effects`;

/** Each system before its sub-emitters. One that serves several parents is there once for each. */
export function systemsOf(placed: readonly Placed[], scene: Scene): System[] {
  const names = new Names();
  const systems: System[] = [];
  const started = new Set(
    placed.flatMap(({ object, node }) => subEmittersOf(object, node.name).map((sub) => sub.object)),
  );

  function add({ object, node }: Placed, ancestors: readonly SceneObject[], link?: Link): void {
    if (systems.length >= 2 * MAX_EMITTERS) scene.project.conversion.refuse('', TOO_MANY);
    const system = new System(names.unique(node.name), object, node, scene, link);
    const line = [...ancestors, object];
    systems.push(system);
    link?.parent.children.push(system);
    for (const { entry, object: child, on } of subEmittersOf(object, system.name)) {
      if (!child) entry.lose('', 'dropped', 'the sub-emitter is not in the file');
      else if (!on)
        entry.lose('type', 'dropped', 'only a birth, a collision or a death starts a sub-emitter');
      else if (line.includes(child) || line.length >= MAX_CHAIN)
        entry.lose('', 'dropped', `sub-emitters go round in a circle, or more than ${MAX_CHAIN} deep`);
      else if (
        child.fields().module('EmissionModule') &&
        (on !== 'collision' || system.fields.module('CollisionModule'))
      )
        add({ object: child, node: scene.hierarchy.nodeOf(child) }, line, { parent: system, entry, on });
    }
  }

  const roots = placed.filter(({ object }) => !started.has(object));
  for (const root of roots.length > 0 ? roots : placed.slice(0, 1)) add(root, []);
  return systems;
}

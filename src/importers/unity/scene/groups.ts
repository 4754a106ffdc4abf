import { groupBy } from '../../shared/collections.js';
import { Names } from '../../shared/names.js';
import type { Node } from './hierarchy.js';

export interface Group<T> {
  readonly root: Node;
  readonly members: T[];
}

function ancestryOf(node: Node): Node[] {
  const nodes = [];
  for (let next: Node | undefined = node; next; next = next.parent) nodes.push(next);
  return nodes.reverse();
}

/** The effects of a file by their names: its top-level objects that hold systems. */
export function groupsOf<T extends { node: Node }>(
  systems: readonly T[],
  isScene: boolean,
): Map<string, Group<T>> {
  const lines = systems.map(({ node }) => ancestryOf(node));
  let depth = 0;
  // An object that only holds all the others, as scenes have for tidiness, is no effect.
  while (
    isScene &&
    lines.length > 1 &&
    lines.every((line) => line[depth] === lines[0][depth] && line[depth + 1])
  )
    depth++;
  const byRoot = groupBy(systems, ({ node }) => ancestryOf(node)[depth]);
  const names = new Names();
  return new Map([...byRoot].map(([root, members]) => [names.unique(root.name), { root, members }]));
}

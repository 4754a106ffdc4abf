import type { Finding } from '../../../messages/errors.js';
import { MAX_CHAIN } from '../../../plan/limits.js';
import type { EffectFile } from '../../schema/effect.js';
import { quote, unknownName } from '../../../messages/wording.js';

export interface Tree {
  /** For each emitter, its parent. Undefined for one with none, or whose `from` has a mistake. */
  readonly parents: readonly (number | undefined)[];
  /** The emitters, each after its parent. */
  readonly order: readonly number[];
}

/** Builds the tree of parents and sub-emitters, and checks the `from` keys. `checkName` is called for each in turn. */
export function findParents(
  { emitters }: EffectFile,
  names: readonly string[],
  report: (finding: Finding) => void,
  checkName: (emitter: number) => void,
): Tree {
  const refuse = (emitter: number, keys: string[], message: string): undefined =>
    void report({ path: ['emitters', emitter, ...keys], message });

  const parents = emitters.map(({ from }, i) => {
    checkName(i);
    if (!from) return undefined;
    const parent = emitters[names.indexOf(from.emitter)];
    if (!parent) return refuse(i, ['from', 'emitter'], unknownName('emitter', from.emitter, names));
    if (parent.type === 'cells') return refuse(i, ['from', 'emitter'], 'a cell emitter cannot be a parent');
    if (from.on === 'collision' && !parent.colliders?.length) {
      return refuse(i, ['from', 'on'], `${quote(from.emitter)} has no colliders, so it never collides`);
    }
    return names.indexOf(from.emitter);
  });

  const depths = emitters.map((_, i) => {
    const line = [i];
    for (let parent = parents[i]; parent !== undefined; parent = parents[parent]) {
      if (line.includes(parent) && parent !== i) return 0;
      line.push(parent);
      if (parent !== i) continue;
      parents[i] = refuse(
        i,
        ['from', 'emitter'],
        `"from" goes round in a cycle: ${line.map((n) => quote(names[n])).join(' from ')}`,
      );
      return 0;
    }
    if (line.length - 1 === MAX_CHAIN + 1)
      refuse(i, ['from', 'emitter'], `the chain of "from" is deeper than the limit of ${MAX_CHAIN}`);
    return line.length - 1;
  });
  // Cutting a cycle changes the depth of all its descendants.
  const depthOf = (i: number): number => (parents[i] === undefined ? 0 : 1 + depthOf(parents[i]));
  depths.forEach((depth, i) => (parents[i] = depth > MAX_CHAIN ? undefined : parents[i]));
  return { parents, order: [...emitters.keys()].sort((a, b) => depthOf(a) - depthOf(b)) };
}

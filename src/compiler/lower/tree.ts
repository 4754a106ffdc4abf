import type { Finding } from '../../messages/errors.js';
import { quote } from '../../messages/wording.js';
import type { EffectFile } from '../schema/effect.js';
import type { findParents, Tree } from './children/tree.js';

/** Names the emitters and puts them in order. With no `findTree`, none has a parent. */
export function buildTree(
  file: EffectFile,
  report: (finding: Finding) => void,
  findTree?: typeof findParents,
): Tree & { readonly names: readonly string[] } {
  const names = file.emitters.map(({ name }, i) => name ?? `emitter${i + 1}`);
  const checkName = (i: number): void => {
    const first = names.indexOf(names[i]);
    const message = `the name ${quote(names[i])} is already used by emitters[${first}]; names must be unique`;
    if (first < i) report({ path: ['emitters', i, 'name'], message });
  };
  if (findTree) return { names, ...findTree(file, names, report, checkName) };
  const order = [...names.keys()];
  order.forEach(checkName);
  return { names, parents: [], order };
}

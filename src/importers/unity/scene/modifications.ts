import type { Conversion } from '../../conversion.js';
import { isTree, type Tree } from '../files/yaml.js';

/** No list of a particle system comes near this. */
const LONGEST_LIST = 1024;
/** Characters of JSON. A variant can copy the copies of the prefab that it is built on, so they multiply. */
const MOST_COPIED = 2 ** 24;
const copied = new WeakMap<Conversion, number>();

/** Sets a `propertyPath` such as `EmissionModule.m_Bursts.Array.data[0].time`, and makes what it passes through. */
export function modify(tree: Tree, propertyPath: string, value: unknown, conversion: Conversion): void {
  const steps = propertyPath.replaceAll('.Array.', '.#').split('.');
  if (steps.some((step) => step in Object.prototype)) return;
  let holder: Tree | unknown[] = tree;
  for (const [i, step] of steps.entries()) {
    let key = step;
    if (Array.isArray(holder)) {
      const index = step === '#size' ? Number(value) : Number(/^#data\[(\d+)\]$/.exec(step)?.[1]);
      if (!Number.isInteger(index) || index < 0 || index > LONGEST_LIST) return;
      if (step === '#size') return resize(holder, index, conversion);
      // Unity keeps the modifications of entries that a list no longer has.
      if (index >= holder.length) return;
      key = String(index);
    }
    const slots = holder as Tree;
    if (i === steps.length - 1) return void (slots[key] = value);
    const needsList = steps[i + 1].startsWith('#');
    if (needsList ? !Array.isArray(slots[key]) : !isTree(slots[key])) slots[key] = needsList ? [] : {};
    holder = slots[key] as Tree | unknown[];
  }
}

/** As in Unity, a new entry is a copy of the last. */
function resize(list: unknown[], size: number, conversion: Conversion): void {
  if (size > list.length) {
    const total =
      (copied.get(conversion) ?? 0) + (size - list.length) * JSON.stringify(list.at(-1) ?? {}).length;
    if (total > MOST_COPIED)
      conversion.refuse('m_Modifications', 'the overrides make lists that are too large');
    copied.set(conversion, total);
  }
  while (list.length < size) list.push(structuredClone(list.at(-1) ?? {}));
  list.length = size;
}

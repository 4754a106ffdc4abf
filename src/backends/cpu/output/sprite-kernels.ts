import { planKernel, type KernelPlan } from '../../../codegen/kernel.js';
import { DERIVED_COLUMNS } from '../../../plan/outputs.js';
import type { EmitterPlan } from '../../../plan/plan.js';
import { Columns } from './columns.js';

/** What a child's sprites are sorted by, the last of them most. */
const SORT_KEYS = ['index', 'group', 'groupHigh'];

/** The outputs of the sprite program that a batch holds. */
export function spriteColumnsOf({ sprite }: EmitterPlan): Columns {
  const isHeld = (name: string): boolean => !DERIVED_COLUMNS.includes(name) && !SORT_KEYS.includes(name);
  return new Columns(Object.fromEntries(Object.entries(sprite.outputs).filter(([name]) => isHeld(name))));
}

/**
 * A root's sprites are packed as they lie. Children and trails are scattered, to places that follow from `sortKeys`:
 * for every lane, whether it lives, and a child's keys.
 */
export function planSpriteKernels(
  { draw, sprite: { outputs }, subEmitter }: EmitterPlan,
  words: number,
  { stores }: Columns,
): Record<'sprite' | 'sortKeys', KernelPlan | undefined> {
  if (!draw || (!subEmitter && draw.points === 1))
    return { sprite: draw && planKernel('pack', words, stores, outputs.alive.value), sortKeys: undefined };
  const keys = subEmitter ? SORT_KEYS.flatMap((name) => outputs[name] ?? []) : [];
  return {
    sprite: { ...planKernel('scatter', words, stores), points: draw.points },
    sortKeys: planKernel('pack', words, [outputs.alive, ...keys]),
  };
}

/** The words that drawing takes for each lane of a pool. */
export function spriteWordsOf({
  sprite,
  sortKeys,
}: Record<'sprite' | 'sortKeys', KernelPlan | undefined>): number {
  return (sprite?.stores.length ?? 0) * (sprite?.points ?? 1) + (sortKeys?.stores.length ?? 0);
}

import type { DrawPlan } from './draw.js';
import type { EffectPlan, EmitterPlan } from './plan.js';

const isOpaque = ({ draw }: EmitterPlan): boolean => draw?.blend === 'opaque';
const drawsOpaque = ({ plan }: { plan: EffectPlan }): boolean => plan.emitters.some(isOpaque);

/** To draw this world takes a depth buffer. */
export const needsDepth = (world: { effects: readonly { plan: EffectPlan }[] }): boolean =>
  world.effects.some(drawsOpaque);

/** Moves what is opaque to the front, so that what is blended finds its depth. The order is otherwise kept. */
export function opaqueFirst<Item>(items: Item[], blendOf: (item: Item) => DrawPlan['blend']): Item[] {
  for (let i = 0, front = 0; i < items.length; i++) {
    const item = items[i];
    if (blendOf(item) === 'opaque') items.copyWithin(front + 1, front, i)[front++] = item;
  }
  return items;
}

// How a gallery files and shows a preset. The editor's gallery uses this too.
import type { EffectFile } from 'iskra';

export const KINDS = { scene: 'For a 3D scene', flat: 'For 2D and pages', cells: 'For a terminal' };

export type Kind = keyof typeof KINDS;

/** In radians. From this far above, rings and marks on the ground open up, and what stands keeps its outline. */
export const SCENE_PITCH = 0.32;

/** In degrees. */
export const FIELD_OF_VIEW = 36;

/** What only an effect for a screen has: pixels, pictures to gather into, links, and arrivals for a counter to count. */
const FLAT_SIGNS =
  /"sizeUnit":"pixels"|"filter":"nearest"|pixel-art|"events":\["arrive"|"type":"(image|text|links)"|"(viewSize|pointer)":true/;

export function kindOf(effect: EffectFile): Kind {
  if (effect.emitters.some(({ type }) => type === 'cells')) return 'cells';
  return FLAT_SIGNS.test(JSON.stringify(effect)) ? 'flat' : 'scene';
}

/** Whether each word of a search is in the preset's name or its description. */
export function isFound(search: string, name: string, { description = '' }: EffectFile): boolean {
  const words = `${name} ${description}`.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => words.includes(word));
}

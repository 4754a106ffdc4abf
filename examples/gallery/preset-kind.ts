// How a gallery files and shows a preset. The editor's gallery uses this too.
import type { EffectFile } from 'iskra';
import { GROUPS, TERMINAL_PRESETS } from '../../scripts/preset-groups.js';

export interface Group {
  readonly title: string;
  /** A `scene` is seen from above, over a ground. The other two are seen head on, and `cells` lie on a grid. */
  readonly kind: 'scene' | 'flat' | 'cells';
  readonly names: readonly string[];
}

/** The groups of the manual's page of presets, and then the presets for a terminal. */
export const GALLERY_GROUPS: readonly Group[] = [
  ...GROUPS.map(({ title, isFlat, entries }): Group => ({
    title,
    kind: isFlat ? 'flat' : 'scene',
    names: entries.map((entry) => entry.split('@')[0]),
  })),
  { title: 'Terminal', kind: 'cells', names: TERMINAL_PRESETS },
];

export const kindOf = (name: string) => GALLERY_GROUPS.find(({ names }) => names.includes(name))?.kind;

/** In radians. From this far above, rings and marks on the ground open up, and what stands keeps its outline. */
export const SCENE_PITCH = 0.32;

/** In degrees. */
export const FIELD_OF_VIEW = 36;

/** Whether each word of a search is in the preset's name or its description. */
export function isFound(search: string, name: string, { description = '' }: EffectFile): boolean {
  const words = `${name} ${description}`.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => words.includes(word));
}

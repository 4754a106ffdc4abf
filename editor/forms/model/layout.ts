import type { Path } from 'iskra/tools';

/**
 * How the inspector groups keys. It only orders them: a key that is named nowhere here goes in the last group,
 * and modules are not named at all.
 */
export interface Group {
  readonly title: string;
  /** A key whose contents are the group's own rows. */
  readonly opens?: string;
  readonly keys?: readonly string[];
  /** Shown even while unset. The others wait in the group's menu. */
  readonly common?: readonly string[];
}

/** For an object, by its key. One that is not here shows its first keys. */
const COMMON_KEYS = new Map<unknown, readonly string[]>([
  ['draw', ['type', 'mesh', 'to', 'texture', 'blend', 'maps', 'material']],
  ['transform', ['position', 'rotation', 'scale']],
  ['light', ['intensity', 'range', 'color']],
]);

export const commonKeysAt = (path: Path) => COMMON_KEYS.get(path.findLast((key) => typeof key === 'string'));

const PARTICLES: Group[] = [
  { title: 'Spawn', opens: 'spawn', keys: ['from', 'maxParticles', 'events'], common: ['rate'] },
  {
    title: 'Birth',
    keys: [
      'lifetime',
      'maxLifetime',
      'speed',
      'velocity',
      'position',
      'inheritVelocity',
      'space',
      'transform',
      'wrap',
      'arrive',
      'attributes',
    ],
    common: ['lifetime', 'speed'],
  },
  { title: 'Look', keys: ['size', 'color', 'rotation', 'light'], common: ['size', 'color'] },
  { title: 'Shape', opens: 'shape' },
  { title: 'Forces', opens: 'forces' },
  { title: 'Colliders', opens: 'colliders' },
  { title: 'Draw', opens: 'draw', common: COMMON_KEYS.get('draw') },
];

const CELLS: Group[] = [
  { title: 'Levels', opens: 'levels' },
  { title: 'Source', keys: ['from', 'streams', 'duration', 'fade'], common: ['streams', 'duration'] },
  {
    title: 'Motion',
    keys: ['levelTime', 'rise', 'spread', 'haste'],
    common: ['levelTime', 'rise', 'spread'],
  },
  { title: 'Patches', opens: 'patches' },
];

export const EMITTER_GROUPS: Record<string, readonly Group[] | undefined> = {
  particles: PARTICLES,
  cells: CELLS,
};

export const EFFECT_GROUPS: readonly Group[] = [
  {
    title: 'Effect',
    keys: ['name', 'description', 'prewarm', 'still', 'view', '$schema'],
    common: ['name', 'description', 'prewarm'],
  },
  { title: 'Param definitions', opens: 'params' },
];

/** The groups, and after them one for whatever keys they leave out. */
export function covering(groups: readonly Group[], keys: readonly string[]): Group[] {
  const rest = keys.filter(
    (key) => !groups.some((group) => group.opens === key || group.keys?.includes(key)),
  );
  return rest.length > 0 ? [...groups, { title: 'Other', keys: rest }] : [...groups];
}

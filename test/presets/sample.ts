import { inject } from 'vitest';

/** Between them, these have cells, children, colliders, trails, image shapes, lists of draws and materials. */
const SAMPLE = [
  'ascii-explosion',
  'ascii-flame',
  'ascii-flare',
  'ascii-trail',
  'campfire',
  'confetti',
  'explosion',
  'fireworks',
  'implosion',
  'logo-dissolve',
  'magic-swirl',
  'portal',
  'rain',
  'rocket-exhaust',
  'smoke-burst',
  'snow',
  'sparks',
  'teardrop-fire',
];

const keyOf = (name: string) => name.replace(/\.json$|-/g, '').toLowerCase();

/** Whether a costly test takes this preset, named as a file or as an export. `npm run test:thorough` takes all. */
export const isSampled = (name: string) =>
  inject('isThorough') || SAMPLE.some((sampled) => keyOf(sampled) === keyOf(name));

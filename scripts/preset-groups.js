/**
 * The groups of docs/presets.md and of both galleries. An entry has the settings of its picture, as `npm run scene-sheet` takes them.
 * A flat group is pictured head on with no scenery, and a dark one by night alone.
 */
export const GROUPS = [
  {
    title: 'Combat',
    entries: [
      'sword-slash@figure=0',
      'hit',
      'muzzle-flash@figure=-0.6',
      'beam',
      'lightning-bolt',
      'fireball',
      'fireball-impact',
      'explosion@times=0.22@zoom=1.2',
      'debris',
    ],
  },
  {
    title: 'Magic',
    entries: [
      'shield@figure=0',
      'healing@figure=0',
      'level-up@figure=0',
      'teleport@figure=0',
      'magic-swirl@times=3.3',
      'portal@times=3.3@y=1.1',
    ],
  },
  {
    title: 'Fire and sparks',
    entries: [
      'campfire@times=5.1',
      'torch',
      'sparks@times=3.3@figure=-2',
      'rocket-exhaust@times=2@y=5',
      'fireworks@times=6.2',
    ],
  },
  {
    title: 'Weather and nature',
    entries: [
      'rain@times=2',
      'snow@times=5@y=2.5',
      'ground-fog@figure=0',
      'tornado',
      'waterfall',
      'splash',
      'falling-leaves',
      'fireflies',
      'footstep-dust',
    ],
  },
  {
    title: '2D games and pages',
    isFlat: true,
    entries: [
      'coins',
      'pixel-burst',
      'confetti@times=0.9',
      'network',
      'starfield',
      'text-gather',
      'logo-dissolve@times=2.1',
    ],
  },
  {
    title: 'Classic techniques',
    isFlat: true,
    isDark: true,
    entries: ['smoke-burst@times=2.3', 'implosion@times=2', 'teardrop-fire@times=2'],
  },
];

/** These have no picture on that page. */
export const TERMINAL_PRESETS = ['ascii-flame', 'ascii-flare', 'ascii-trail', 'ascii-explosion'];

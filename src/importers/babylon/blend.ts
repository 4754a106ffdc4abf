import type { Blend } from '../shared/types.js';
import type { System } from './system.js';

/** One drawing of all a system's particles. */
export interface Pass {
  readonly blend: Blend;
  /** The blend takes the colour as it is, not times its alpha. */
  readonly ignoresAlpha?: boolean;
  /** Turns the pixel's colour into what the blend needs. */
  readonly shade?: string;
}

const ONE_ONE: Pass[] = [{ blend: 'add', ignoresAlpha: true }];
const ALPHA: Pass[] = [{ blend: 'alpha' }];
const COVERING = 'max(color.a, 0.004)';
const PREMULTIPLIED: Pass[] = [{ blend: 'alpha', shade: `vec4(color.rgb / ${COVERING}, ${COVERING})` }];

/** From 5 on they are the engine's alpha modes, which a system passes on. */
const MODES = new Map<number, Pass[]>([
  // Babylon's "subtract" multiplies what is behind by one minus the colour.
  [-1, [{ blend: 'multiply', ignoresAlpha: true, shade: 'vec4(1 - color.rgb, 1)' }]],
  [0, ONE_ONE],
  [1, ALPHA],
  [2, [{ blend: 'add' }]],
  [3, [{ blend: 'multiply' }]],
  [4, [{ blend: 'multiply' }, { blend: 'add' }]],
  [6, ONE_ONE],
  [7, PREMULTIPLIED],
  [8, PREMULTIPLIED],
  [10, [{ blend: 'screen', ignoresAlpha: true }]],
  [11, ONE_ONE],
  [14, PREMULTIPLIED],
  [15, ONE_ONE],
  [17, ALPHA],
]);

export function passesOf(system: System): Pass[] {
  const mode = system.get('blendMode');
  const passes = MODES.get(mode.number(0));
  if (!passes) mode.lose('approximated', 'Iskra has no such blend; "screen" takes its place');
  return passes ?? [{ blend: 'screen' }];
}

// The battle's four effects, as near as three.quarks can express them. Where it cannot, it gets the cheaper thing:
// a constant for an expression, the same number of points in a trail, and a steady rate for births at collisions.
import type { Setup } from './setup.js';

type Range = [min: number, max: number];

export interface System {
  name: string;
  life: Range;
  /** A rate, or else a burst. */
  rate?: number;
  burst?: number;
  /** What the battle's param multiplies. */
  param?: 'rate' | 'speed';
  /** The system at whose particles' deaths it bursts. */
  parent?: string;
  height?: number;
  speed?: Range;
  /** Half the angle of an upward cone, in degrees. Without it, particles leave in all directions. */
  cone?: number;
  gravity?: number;
  drag?: number;
  bounce?: number;
  resizes?: boolean;
  spins?: boolean;
  hasFlipbook?: boolean;
  isStretched?: boolean;
  trailPoints?: number;
  /** It covers what is behind it, and does not add light. */
  covers?: boolean;
}

const puff = { resizes: true, spins: true, hasFlipbook: true };

// prettier-ignore
export const SYSTEMS: Record<keyof Setup['presets'], System[]> = {
  campfire: [
    { name: 'smoke', rate: 9, life: [2.2, 3], height: 0.8, speed: [0.6, 0.6], cone: 11, gravity: 0.05, covers: true, ...puff },
    { name: 'light', rate: 8, life: [0.5, 0.5], height: 0.35 },
    { name: 'flames', rate: 52, life: [0.6, 0.95], speed: [0.05, 0.3], gravity: 1.5, resizes: true, hasFlipbook: true },
    { name: 'coals', rate: 45, life: [0.8, 1.6] },
    { name: 'embers', rate: 22, param: 'rate', life: [1, 2.4], speed: [0.6, 1.6], cone: 25, gravity: 1, drag: 0.8, isStretched: true },
  ],
  explosion: [
    { name: 'smoke', burst: 40, param: 'speed', life: [1.6, 2.8], speed: [3, 8], gravity: 1.8, drag: 4, covers: true, ...puff },
    { name: 'fireball', burst: 34, param: 'speed', life: [0.45, 1.05], speed: [3, 9.5], gravity: 2.5, drag: 5.5, ...puff },
    { name: 'wave', burst: 1, life: [0.45, 0.45], resizes: true },
    { name: 'sparks', burst: 160, param: 'speed', life: [0.4, 1.6], speed: [3, 13], gravity: -3.5, drag: 2.8, resizes: true, isStretched: true },
    { name: 'flash', burst: 1, life: [0.25, 0.25], resizes: true },
  ],
  sparks: [
    { name: 'sparks', rate: 260, param: 'rate', life: [0.6, 2.1], height: 1.4, speed: [1.2, 4.2], cone: 70, gravity: -9.8, drag: 0.4, bounce: 0.5, resizes: true, isStretched: true },
    { name: 'scorch', rate: 240, param: 'rate', life: [0.25, 0.25] },
    { name: 'arc', rate: 38, life: [0.08, 0.08], height: 1.4 },
  ],
  fireworks: [
    { name: 'rocket', rate: 1, param: 'rate', life: [1.1, 1.4], speed: [8.5, 10.5], cone: 10, gravity: -6, trailPoints: 9 },
    { name: 'flash', parent: 'rocket', burst: 1, life: [0.5, 0.5] },
    { name: 'stars', parent: 'rocket', burst: 90, life: [1.3, 1.7], speed: [6.4, 7], gravity: -1.6, drag: 1.8, trailPoints: 7 },
    { name: 'crackle', parent: 'stars', burst: 4, life: [0.25, 0.8], speed: [0.3, 1.2], gravity: -1.2, drag: 2, resizes: true },
  ],
};

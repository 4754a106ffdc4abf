import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { clamp01, clamp } from '../../math/clamp.js';
import { figure } from '../../messages/wording.js';
import { MAX_PARTICLES, SHORTEST_REPEAT } from '../../plan/limits.js';
import { rangeOf } from '../shared/numbers.js';
import { BOUNCES_LOST, bouncesOn, MAX_BOUNCES, MAX_PREWARM } from '../shared/limits.js';
import type { System } from './system.js';

type Births = Pick<EmitterFile, 'spawn' | 'from' | 'maxParticles'>;

const [CONSTANT, AT_END, AT_COLLISION, AT_START] = [1, 2, 3, 4];
const RIGID = 1;
export const HIDE_ON_CONTACT = 2;
/** Seconds by which a birth may be off, and steps a second that pass for smooth with and without interpolation. */
const [UNSEEN_SHIFT, SMOOTH_BETWEEN, SMOOTH] = [0.1, 10, 24];
const FEW = 32;

function amountOf({ node }: System): number {
  const amount = Math.max(1, Math.floor(node.number('amount', 8)));
  return amount <= MAX_PARTICLES ? amount : node.refuse('amount', `the limit is ${figure(MAX_PARTICLES)}`);
}

export const prewarmOf = ({ node }: System): number => clamp(node.number('preprocess'), 0, MAX_PREWARM);

export function lifetimeOf({ process, lifetime }: System): EmitterFile['lifetime'] {
  return rangeOf([lifetime * (1 - clamp01(process.number('lifetime_randomness'))), lifetime]);
}

/** Particle i of n starts at i / n of the lifetime, less the share `explosiveness`, and again a lifetime later. */
export function ownBirths(system: System, prewarm: number): Births {
  const { node, lifetime } = system;
  const count = Math.ceil(amountOf(system) * clamp01(node.number('amount_ratio', 1)) - 1e-6);
  const span = lifetime * (1 - clamp01(node.number('explosiveness')));
  const repeat = node.flag('one_shot') ? undefined : lifetime;
  // An effect has one prewarm, so those that want less wait.
  const delay = prewarm - prewarmOf(system) || undefined;
  const gap = span / Math.max(count, 1);
  // `randomness` puts off each birth by up to this.
  const shift = gap * clamp01(node.number('randomness'));
  if (shift > UNSEEN_SHIFT && count > 0) {
    if (span === lifetime && repeat) {
      // The gaps then vary as much as the difference of two such draws does.
      const cycle = rangeOf([gap - shift * Math.SQRT1_2, gap + shift * Math.SQRT1_2]);
      return { spawn: { delay: rangeOf([delay ?? 0, (delay ?? 0) + shift]), cycle, bursts: [{ count: 1 }] } };
    }
    node.lose('randomness', 'dropped', 'births come at even gaps');
  }
  if (span < 1e-6 || count <= 1) return { spawn: { delay, bursts: [{ count, every: repeat }] } };
  if (span === lifetime && repeat) return { spawn: { delay, rate: count / span } };
  // It ends between two births, so that no rounding adds one.
  if (!repeat) return { spawn: { delay, rate: count / span, duration: span * (1 - 0.5 / count) } };
  // A rate would carry its rounding from one cycle into the next, which shows where particles are few.
  if (count <= FEW && span / count >= SHORTEST_REPEAT)
    return { spawn: { delay, cycle: repeat, bursts: [{ count: 1, every: span / count, repeats: count }] } };
  return { spawn: { delay, cycle: repeat, rate: count / span, duration: span } };
}

/** A sub-emitter has no births of its own, and its `amount` caps those that are alive. */
export function childBirths(
  child: System,
  parent: System,
  { name: emitter = '', colliders }: EmitterFile,
): Births {
  const { process } = parent;
  const inheritVelocity = process.flag('sub_emitter_keep_velocity') ? child.pace / parent.pace : undefined;
  const maxParticles = amountOf(child);
  const burst = (on: 'birth' | 'death' | 'collision', count: number, maxEvents?: number): Births => ({
    from: { emitter, on, maxEvents, inheritVelocity },
    spawn: { bursts: [{ count: Math.max(0, Math.floor(count)) }] },
    maxParticles,
  });
  const amount = (event: string): number => process.number(`sub_emitter_amount_at_${event}`, 1);
  if (parent.isCustom) return burst('birth', Math.max(1, maxParticles / amountOf(parent)));
  switch (process.number('sub_emitter_mode')) {
    case CONSTANT: {
      // At most one in a step.
      const perSecond = Math.min(process.number('sub_emitter_frequency', 4), stepsPerSecond(parent));
      const rate = Math.max(perSecond, 1e-3) * parent.pace;
      return {
        from: { emitter, on: 'follow', inheritVelocity },
        spawn: { delay: 1 / rate, rate },
        maxParticles,
      };
    }
    case AT_END:
      return burst('death', amount('end'));
    case AT_COLLISION:
      // As in Godot, it waits for a collider that the scene does not have.
      if (!colliders) return { maxParticles };
      if (
        process.number('collision_mode') === RIGID &&
        bouncesOn(process.number('collision_bounce')) &&
        parent.gravity.some(Boolean)
      )
        process.lose('sub_emitter_mode', 'approximated', BOUNCES_LOST);
      return burst(
        'collision',
        amount('collision'),
        process.number('collision_mode') === RIGID ? MAX_BOUNCES : undefined,
      );
    case AT_START:
      return burst('birth', amount('start'));
    default:
      return { maxParticles };
  }
}

/** Without a fixed rate there is a step in each frame. */
export const stepsPerSecond = ({ node }: System): number =>
  Math.max(node.number('fixed_fps', node.isGodot3 ? 0 : 30), 0) || 60;

/** Few steps a second make particles jump. Only Godot 4's GPU particles can glide between steps. */
export function loseSteps(system: System): void {
  const { node, isGpu } = system;
  const glides = isGpu && !node.isGodot3 && node.flag('interpolate', true);
  if (stepsPerSecond(system) < (glides ? SMOOTH_BETWEEN : SMOOTH))
    node.lose('fixed_fps', 'dropped', 'particles move and change smoothly, and not in steps');
}

import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { unlessEmpty } from '../shared/collections.js';
import { BOUNCES_LOST, bouncesOn, MAX_BOUNCES } from '../shared/limits.js';
import { transformKey } from '../shared/transform.js';
import { product } from '../shared/values.js';
import { CLASS } from './files/unity-file.js';
import { lookOf } from './look.js';
import { collidersOf } from './modules/collision.js';
import { emissionOf } from './modules/emission.js';
import { forcesOf, inheritedVelocityOf } from './modules/forces.js';
import { curveIn } from './modules/min-max-curve.js';
import { shapeOf } from './modules/shape.js';
import type { Link, System } from './system.js';

export interface Converted {
  readonly emitter: EmitterFile;
  /** Compared entry by entry. The least is drawn first. */
  readonly order: readonly number[];
}

/** Custom data only feeds shaders and scripts. */
const KNOWN_MODULES = new Set(
  `Initial Shape Emission Size Rotation Color UV Velocity InheritVelocity Force ExternalForces ClampVelocity Noise
   SizeBySpeed RotationBySpeed ColorBySpeed Collision Trigger Sub Lights Trail CustomData LifetimeByEmitterSpeed`
    .split(/\s+/)
    .map((name) => `${name}Module`),
);

function reportRest({ fields, object, name: label }: System): void {
  const player = object.sibling(CLASS.animator, CLASS.animation)?.fields(label);
  const isPlayed =
    player?.reference('m_Controller') ??
    (player?.flag('m_PlayAutomatically', true) && player.reference('m_Animation'));
  if (isPlayed && player?.flag('m_Enabled', true))
    player.lose('Animator', 'dropped', 'its animation is not played, so the system stays as it was saved');
  for (const name of Object.keys(fields.tree)) {
    if (name.endsWith('Module') && !KNOWN_MODULES.has(name) && fields.module(name))
      fields.lose(name, 'dropped', 'Iskra does not know this module');
  }
  if (fields.flag('ringBufferMode'))
    fields.lose('ringBufferMode', 'dropped', 'particles die at the end of their lifetime');
}

/** How many of its parent's collisions start a sub-emitter. */
function eventsOf({ on, parent, entry }: Link): number | undefined {
  if (on !== 'collision') return undefined;
  const module = parent.fields.child('CollisionModule');
  const untilDeath = Math.ceil(1 / Math.max(0, curveIn(module, 'm_EnergyLossOnCollision').least));
  const share = curveIn(module, 'm_Bounce', 1).mean * (1 - curveIn(module, 'm_Dampen').mean);
  if (untilDeath > MAX_BOUNCES && bouncesOn(share) && !curveIn(parent.main, 'gravityModifier').isZero)
    entry.lose('type', 'approximated', BOUNCES_LOST);
  return untilDeath > 1 ? Math.min(untilDeath, MAX_BOUNCES) : undefined;
}

function lifetimeOf(system: System): Pick<EmitterFile, 'lifetime' | 'maxLifetime'> {
  const start = curveIn(system.main, 'startLifetime', 5).notNegative();
  const bySpeed = system.fields.module('LifetimeByEmitterSpeedModule');
  bySpeed?.lose('', 'approximated', 'lifetimes are those of an emitter at rest');
  const factor = Math.max(0, bySpeed ? curveIn(bySpeed, 'm_Curve', 1).at(0) : 1) / system.speed;
  const inherited = system.inherits('lifetime') ? '1 - parent.life' : undefined;
  const own = start.value(factor, system.cycleLife);
  return {
    lifetime: product(own, inherited),
    maxLifetime: (inherited || start.isCurve) && start.most * factor > 0 ? start.most * factor : undefined,
  };
}

/** A parent is converted before its children. With `emits` false it has no `spawn`, and waits for `emit`. */
export async function emitterOf(system: System, emits: boolean): Promise<Converted> {
  const { link, frame, renderer } = system;
  reportRest(system);
  const { heading, ...start } = await shapeOf(system);
  const speed = curveIn(system.main, 'startSpeed', 5).value(system.speed, system.cycleLife) || undefined;
  const lifetime = lifetimeOf(system);
  const [forces, colliders] = [forcesOf(system), collidersOf(system)];
  const inheritVelocity = inheritedVelocityOf(system);
  const look = await lookOf(system);

  // A child starts at its parent, so only its forces and colliders see where it is.
  const isPlaced = !link || colliders.length > 0 || forces.some(({ type }) => type !== 'gravity');
  const emitter: EmitterFile = {
    name: system.name,
    from: link && {
      emitter: link.parent.name,
      on: link.on,
      maxEvents: eventsOf(link),
      inheritVelocity,
    },
    transform: transformKey(isPlaced ? frame.matrix : [...frame.matrix.slice(0, 12), 0, 0, 0, 1]),
    space: system.isLocal ? 'local' : undefined,
    ...(emits &&
      emissionOf(
        system,
        colliders.some(({ kill, lifetimeLoss }) => kill || lifetimeLoss),
      )),
    ...start,
    attributes: unlessEmpty(system.attributes),
    ...lifetime,
    ...(heading && speed
      ? {
          velocity: typeof speed === 'number' ? heading.map((part) => part * speed) : product(speed, heading),
        }
      : { speed }),
    inheritVelocity: link ? undefined : inheritVelocity,
    forces: unlessEmpty(forces),
    colliders: unlessEmpty(colliders),
    ...look.keys,
  };
  const order = [
    renderer.number('m_SortingLayer'),
    renderer.number('m_SortingOrder'),
    look.queue,
    -renderer.number('m_SortingFudge'),
  ];
  // A child needs a source of births. In Unity one may have none, such as a rate at a death.
  const { rate, perDistance, bursts } = emitter.spawn ?? {};
  if (link && !rate && !perDistance && !bursts) emitter.spawn = { ...emitter.spawn, bursts: [{ count: 0 }] };
  return { emitter, order };
}

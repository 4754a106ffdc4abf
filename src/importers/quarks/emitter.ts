// A system and its sub-emitters, as emitters.
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { quote } from '../../messages/wording.js';
import { unlessEmpty } from '../shared/collections.js';
import type { Names } from '../shared/names.js';
import type { Assets } from './assets.js';
import { birthOf } from './birth.js';
import { type Draft, placeOf } from './draft.js';
import type { Member } from './family.js';
import { forcesOf } from './forces.js';
import { isConstant } from './generators.js';
import { lookOf } from './look.js';
import { noiseOf } from './noise.js';
import { transformOf } from './pose.js';
import { turnOfParent } from './rotation.js';
import { startOf } from './shapes.js';
import { scheduleOf, startValueOf } from './spawn.js';
import { behaviorsOf, type System } from './system.js';
import { Attributes, plus, product, type Scalar } from './terms.js';
import { lingers, trailLengthOf } from './trail.js';

const BEHAVIORS = new Set(
  `ApplyForce ForceOverLife GravityForce LimitSpeedOverLife TurbulenceField OrbitOverLife SpeedOverLife Noise
  ChangeEmitDirection ColorOverLife ColorBySpeed SizeOverLife SizeBySpeed RotationOverLife RotationBySpeed
  Rotation3DOverLife FrameOverLife WidthOverLength EmitSubParticleSystem`.split(/\s+/),
);

export interface Context {
  readonly assets: Assets;
  /** The effect's, in seconds. */
  readonly prewarm: number;
  readonly names: Names;
}

export interface Converted {
  readonly system: System;
  readonly emitter: EmitterFile;
}

function reportBehaviors({ behaviors }: System): void {
  for (const behavior of behaviors) {
    const type = behavior.get('type').text();
    if (type === 'ApplyCollision')
      behavior.lose('dropped', "what it collides with is in the game's code; add colliders to the emitter");
    else if (!BEHAVIORS.has(type))
      behavior.lose('dropped', `the behaviour ${quote(type)} is not one that QuarksLoader reads`);
  }
}

function lifetimeOf(draft: Draft, conditions: Scalar[]): Pick<EmitterFile, 'lifetime' | 'maxLifetime'> {
  const { system, attributes } = draft;
  const { low, high, pieces } = system.life;
  const span = startValueOf(draft, pieces ? system.life : { low: Math.max(low, 0), high: Math.max(high, 0) });
  const after = draft.life === 'life' ? 0 : trailLengthOf(system);
  const lifetime = product(after ? plus(attributes.once('span', span), after) : span, ...conditions);
  // A curve's highest point was found from samples.
  return {
    lifetime,
    maxLifetime: pieces || conditions.length ? Math.max(1.01 * high + after, 0.001) : undefined,
  };
}

function moves(system: System): boolean {
  return (
    !isConstant(system.speed, 0) ||
    behaviorsOf(system, 'ApplyForce', 'ForceOverLife', 'OrbitOverLife', 'Noise').length > 0
  );
}

/** The parent comes first in the result. */
export async function emittersOf(member: Member, context: Context, parent?: Draft): Promise<Converted[]> {
  const { system, link, cue } = member;
  const { assets, prewarm } = context;
  const attributes = new Attributes();
  const draft: Draft = {
    ...member,
    ...placeOf(member, parent),
    name: context.names.unique(system.name + (link?.event === 'rest' ? ' rest' : '')),
    parent,
    attributes,
    delay: parent?.delay ?? (cue?.start ?? 0) + prewarm - system.prewarm,
    life: lingers(member) ? 'age / span' : 'life',
    turn: link && parent && turnOfParent(link, parent, attributes),
  };
  reportBehaviors(system);
  const { spawn, from, conditions } = scheduleOf(draft);
  const start = await startOf(draft, assets);
  const { shape, ...birth } = birthOf(draft, start);
  const forces = forcesOf(draft);
  const arrive = noiseOf(draft);
  const { draw, ...look } = await lookOf(draft, start, assets);
  const lifetime = lifetimeOf(draft, conditions);

  const pin = system.field.get('rendererEmitterSettings').get('followLocalOrigin');
  const isPinned = system.mode === 'trail' && pin.flag();
  if (isPinned)
    pin.lose('approximated', 'the particles stay with the instance, but its motion draws no trail');
  const rides =
    parent && !system.isInWorld && link?.event !== 'death' && link?.event !== 'rest' && moves(parent.system);
  if (rides)
    system.field
      .get('worldSpace')
      .lose('approximated', "its particles take their parent's velocity, and do not ride on it");
  const isLocal = isPinned || (!system.isInWorld && !parent?.system.isInWorld);

  // Children may ask for more attributes.
  const children: Converted[] = [];
  for (const child of member.children) children.push(...(await emittersOf(child, context, draft)));
  const emitter: EmitterFile = {
    name: draft.name,
    from: from && { ...from, ...(rides && { inheritVelocity: 1 }) },
    spawn,
    space: isLocal ? 'local' : undefined,
    transform: transformOf(draft.frame),
    shape,
    attributes: unlessEmpty(attributes.all),
    ...lifetime,
    ...(isPinned ? { position: birth.position } : { ...birth, forces: unlessEmpty(forces), arrive }),
    ...look,
    // A hidden system with sub-emitters is there only for them. Any other waits for a script to show it.
    draw: system.isVisible || !children.length ? draw : { type: 'none' },
  };
  return [{ system, emitter }, ...children];
}

import type { EmitterFile } from '../../compiler/schema/emitter.js';
import type { Conversion } from '../conversion.js';
import type { Names } from '../shared/names.js';
import type { Reader } from '../shared/reader.js';
import { animatedOf } from './animations.js';
import { appearanceOf } from './appearance.js';
import { followingParent, UNTURNED } from './axes.js';
import { birthOf } from './birth.js';
import { emissionOf, lifetimeOf, type Timing } from './emission.js';
import { forcesOf } from './forces.js';
import type { Nodes } from './nodes.js';
import type { Placement } from './placement.js';
import { amountOf } from './read.js';
import { System } from './system.js';
import { product } from './terms.js';
import { textureOf } from './texture.js';

const ATTACHED = 0;
const DEEPEST = 7;

/** What the systems of one file share. */
export interface Context {
  readonly nodes: Nodes;
  readonly conversion: Conversion;
  readonly names: Names;
}

export interface Member {
  readonly emitter: EmitterFile;
  readonly renderingGroup: number;
  /** How many parents it has. */
  readonly depth: number;
}

interface Role {
  readonly placement: Placement;
  readonly timing: Timing;
  readonly depth: number;
  readonly from?: EmitterFile['from'];
  /** All must hold for a parent to have these children. The others get a lifetime of 0. */
  readonly conditions: readonly string[];
}

export const startDelayOf = (system: System): number =>
  Math.floor(amountOf(system.get('startDelay'), 0)) / 1000;

function subEmitterOf(
  link: Reader,
  parent: System,
  name: string,
  { placement, depth }: Role,
): [System, Role] {
  if (depth >= DEEPEST) link.refuse(`sub-emitters may be ${DEEPEST} deep`);
  const system = new System(link.get('particleSystem'), parent.isRightHanded);
  const on = link.get('type').number(1) === ATTACHED ? 'follow' : 'death';
  const isLocal = system.get('isLocal').flag();
  const rides = isLocal && on === 'follow';
  if (rides)
    system
      .get('isLocal')
      .lose('approximated', "particles take their parent's velocity, but do not follow it");
  if (system.prewarm) system.get('preWarmCycles').lose('dropped', 'a sub-emitter starts empty');
  // Babylon halves the share, and the child then moves by its own clock.
  const share =
    (link.get('inheritedVelocityAmount').number(0) / 2) * (system.pace / parent.pace) + (rides ? 1 : 0);
  const [own, parents] = [system, parent].map((each) => each.vector(each.get('worldOffset')));
  const origin = own.map((x, i) => x - parents[i]);
  const axes = link.get('inheritDirection').flag() ? followingParent(system) : UNTURNED;
  const role: Role = {
    placement: { axes, origin, shift: origin.map((x, i) => x + placement.shift[i]), isLocal },
    timing: { delay: startDelayOf(system), role: on },
    depth: depth + 1,
    from: { emitter: name, on, ...(share && { inheritVelocity: share }) },
    conditions: [],
  };
  return [system, role];
}

/** A particle takes one entry of `subEmitters` at random for those that follow it, and another for its death. */
async function childrenOf(parent: System, name: string, role: Role, context: Context): Promise<Member[]> {
  const entries = parent.get('subEmitters').items();
  const members: Member[] = [];
  for (const [i, entry] of entries.entries()) {
    for (const link of entry.items()) {
      const [system, own] = subEmitterOf(link, parent, name, role);
      const conditions = role.conditions.length > 0 ? ['parent.lifetime > 0'] : [];
      if (entries.length > 1) {
        const choice = parent.named(`${own.timing.role}Choice`, `floor(random(0, ${entries.length}))`);
        conditions.push(`parent.${choice} == ${i}`);
      }
      members.push(...(await familyOf(system, { ...own, conditions }, context)));
    }
  }
  return members;
}

/** The emitter of a system, and those of its sub-emitters. */
export async function familyOf(system: System, role: Role, context: Context): Promise<Member[]> {
  const { placement, timing, depth, from, conditions } = role;
  const name = context.names.unique(system.get('name').text(''));
  const animated = animatedOf(system, from ? undefined : timing.delay + system.prewarm);
  const lifetime = lifetimeOf(system, timing);
  const emission = emissionOf(system, timing, lifetime.longest, animated.rate);
  if (from && !emission.spawn) return [];
  const birth = await birthOf(system, placement, context, animated.travel);
  const forces = forcesOf(system, placement);
  const appearance = appearanceOf(
    system,
    timing,
    await textureOf(system.field, context.conversion),
    birth.direction,
  );
  const children = await childrenOf(system, name, role, context);
  const emitter: EmitterFile = {
    name,
    ...(from && { from }),
    ...emission,
    ...(placement.isLocal && !from && { space: 'local' }),
    ...(Object.keys(system.attributes).length > 0 && { attributes: system.attributes }),
    lifetime: product(lifetime.value, conditions.length > 0 ? `${conditions.join(' && ')} ? 1 : 0` : 1),
    ...birth.keys,
    ...(forces.length > 0 && { forces }),
    ...appearance,
  };
  return [{ emitter, renderingGroup: system.get('renderingGroupId').number(0), depth }, ...children];
}

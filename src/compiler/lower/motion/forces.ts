import { add, max, min, mul } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { plus, ZERO, type Vector } from '../../ir/library/vector.js';
import type { Brake, Current, ForceTerms } from '../../modules/forces/force.js';
import { placesOf, within, type ParticleScope } from '../../modules/keys.js';
import { forces } from '../../modules/registries.js';
import { emitterKeyOf, type Birth } from '../spawn/birth.js';
import type { Context } from '../context.js';
import { pushFromWorld } from '../frame.js';
import type { Present } from '../inputs.js';
import { UNIFORMS } from '../../../plan/layout.js';
import { livingScope, type Living } from '../living.js';

export interface TotalForce
  extends
    Required<Omit<ForceTerms, 'brake' | 'current' | 'speedLimit' | 'spring' | 'isRandom' | 'strongest'>>,
    Pick<ForceTerms, 'speedLimit'> {
  readonly currents: readonly Current[];
  readonly brakes: readonly Brake[];
}

const NO_FORCE: TotalForce = {
  acceleration: ZERO,
  worldAcceleration: ZERO,
  drag: 0,
  pace: 1,
  currents: [],
  brakes: [],
};

function stricter(a: F32 | undefined, b: F32 | undefined): F32 | undefined {
  if (b === undefined) return a;
  return max(a === undefined ? b : min(a, b), 0);
}

function addForce(sum: TotalForce, added: ForceTerms): TotalForce {
  return {
    acceleration: plus(sum.acceleration, added.acceleration ?? ZERO),
    worldAcceleration: plus(sum.worldAcceleration, added.worldAcceleration ?? ZERO),
    drag: add(sum.drag, added.drag ?? 0),
    speedLimit: stricter(sum.speedLimit, added.speedLimit),
    pace: mul(sum.pace, max(added.pace ?? 1, 0)),
    currents: added.current ? [...sum.currents, added.current] : sum.currents,
    brakes: added.brake ? [...sum.brakes, added.brake] : sum.brakes,
  };
}

export const totalOf = (terms: readonly ForceTerms[]): TotalForce => terms.reduce(addForce, NO_FORCE);

export interface ForceOptions {
  /** Has a say in the value of each key. `force` is an index into the list of forces. */
  adjust?(value: Vector, key: string, force: number): Vector;
  /** The indices of the forces that are wanted. The others add nothing. */
  readonly only?: readonly number[];
  /** Where the modules take the particle to be, if not where their keys do. */
  readonly position?: Vector;
}

/** The terms of each of an emitter's forces on a particle, always in the same order. */
export type Forces = (living: Living, options?: ForceOptions) => ForceTerms[];

export function forcesOf(context: Context, present: Present, birth: Birth): Forces {
  const list = context.file.forces ?? [];
  const emitterKey = emitterKeyOf(context.name, present.uniforms.integer(UNIFORMS.seed));
  const fromWorld = (velocity: Vector): Vector => pushFromWorld(birth.frame, velocity);
  const sorted = placesOf(list, within(context.place, 'forces'))
    .map((place, i) => ({ place, config: list[i] }))
    // Sums round differently in another order, and turbulence would magnify that.
    .sort((a, b) => (a.place.stream < b.place.stream ? -1 : 1));
  return (living, { adjust, only, position = living.position } = {}) => {
    const scope = livingScope(context, present, birth, living);
    return sorted.map(({ place, config }, i) => {
      if (only && !only.includes(i)) return {};
      const adjusted: ParticleScope = {
        ...scope,
        adjust: adjust && ((value, { stream }) => adjust(value, stream, i)),
      };
      return forces.lower(config, place, adjusted, { ...living, position, emitterKey, fromWorld });
    });
  };
}

/** In the effect's frame. */
export function accelerationOf(netForce: TotalForce, birth: Birth): Vector {
  return plus(netForce.acceleration, pushFromWorld(birth.frame, netForce.worldAcceleration));
}

export function leavesOwnArc({ pace, currents }: TotalForce): boolean {
  return pace !== 1 || currents.length > 0;
}

export function isSteered(netForce: TotalForce): boolean {
  return leavesOwnArc(netForce) || netForce.speedLimit !== undefined || netForce.brakes.length > 0;
}

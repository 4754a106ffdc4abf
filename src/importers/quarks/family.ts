// Which emitters a file needs: one for each system that plays, and one for each use of a sub-emitter.
import type { Reader } from '../shared/reader.js';
import { meanOf } from './generators.js';
import type { Hierarchy } from './hierarchy.js';
import { behaviorsOf, type Cue, type System } from './system.js';
import { MAX_CHAIN, MAX_EMITTERS } from '../../plan/limits.js';

const EVENTS = ['death', 'birth', 'frame'] as const;

/** A behaviour that starts another system at each particle. */
export interface Link {
  readonly field: Reader;
  readonly system: System;
  /** A system that starts at a birth rides on the particle. `rest` is what it has left to emit when that dies. */
  readonly event: (typeof EVENTS)[number] | 'rest';
  readonly chance: number;
  readonly followsVelocity: boolean;
}

export interface Member {
  readonly system: System;
  readonly cue?: Cue;
  readonly link?: Link;
  readonly children: Member[];
}

/** It emits nothing but what comes at its very start. */
export const isInstant = ({ rate, perDistance, bursts }: System): boolean =>
  rate.high <= 0 && perDistance.high <= 0 && bursts.every(({ time }) => time === 0);

function outlasts({ rate, duration, bursts }: System, parent: System): boolean {
  const isLate = (time: number): boolean => time > meanOf(parent.life) && time < duration;
  return (rate.high > 0 && duration > parent.life.low) || bursts.some(({ time }) => isLate(time));
}

function linksOf(parent: System, { byId }: Hierarchy): Link[] {
  return behaviorsOf(parent, 'EmitSubParticleSystem').flatMap((field) => {
    const [target, mode] = [field.get('subParticleSystem'), field.get('mode')];
    const event = EVENTS[mode.number(2)] ?? mode.refuse('expected 0, 1 or 2');
    const chance = field.get('emitProbability').number(1);
    const followsVelocity = field.get('useVelocityAsBasis').flag() || parent.mode === 'trail';
    const system = byId.get(target.text(''));
    if (!system && target.text('')) target.lose('dropped', 'the file has no such particle system');
    if (!system || chance <= 0) return [];
    const link = { field, system, event, chance, followsVelocity };
    return event === 'birth' && outlasts(system, parent)
      ? [link, { ...link, event: 'rest' as const }]
      : [link];
  });
}

export function familiesOf(hierarchy: Hierarchy): Member[] {
  let count = 0;
  const memberOf = (system: System, above: readonly System[]): Member => {
    if (++count > MAX_EMITTERS)
      system.field.refuse(`the effect needs more emitters than the limit of ${MAX_EMITTERS}`);
    const line = [...above, system];
    const children = linksOf(system, hierarchy).flatMap((link) => {
      if (line.length < MAX_CHAIN && !line.some(({ field }) => field === link.system.field))
        return [{ ...memberOf(link.system, line), link }];
      link.field.lose('dropped', `sub-emitters may go ${MAX_CHAIN} deep, and none may start itself`);
      return [];
    });
    return { system, children };
  };
  const roots = hierarchy.chosen.filter(({ isOnlyChild }) => !isOnlyChild);
  // A sub-emitter that was exported alone plays by itself.
  return (roots.length ? roots : hierarchy.chosen).flatMap((system) =>
    system.cues.length ? system.cues.map((cue) => ({ ...memberOf(system, []), cue })) : memberOf(system, []),
  );
}

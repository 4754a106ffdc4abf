import { figure } from '../../../messages/wording.js';
import type { CellPlan } from '../../../plan/cells.js';
import { MAX_PARTICLES } from '../../../plan/limits.js';
import type { Stored } from '../../../plan/stored.js';
import type { EffectFile } from '../../schema/effect.js';
import type { EmitterFile } from '../../schema/emitter.js';
import type { FromFile } from '../../schema/from.js';
import { lowerCells } from '../cells/emitter.js';
import type { Context } from '../context.js';
import { lowerEmitter } from '../emitter.js';
import type { Lowered } from '../lowered.js';
import { eventProxyOf, scheduleLength } from './event-proxy.js';
import { lowerPasses } from './passes.js';
import { lowerSubEmitterLink } from './sub-emitter-link.js';

/** Lowers an emitter of any kind. The event proxy that carries it, if it needs one, and its passes are added to `proxies`. */
export function lowerMember(
  emitter: EffectFile['emitters'][number],
  parent: Lowered | undefined,
  contextOf: (file: EmitterFile, isEventProxy?: boolean) => Context,
  proxies: Lowered[],
  site: Parameters<typeof lowerCells>[1],
): Lowered | { plan: Stored<CellPlan>; follows: Lowered | undefined } {
  const from = emitter.from as FromFile;
  const carry = (space: EmitterFile['space'], lifetime: number): Lowered => {
    const proxy = lowerEmitter(
      contextOf(eventProxyOf(from, space, lifetime), true),
      parent,
      lowerSubEmitterLink,
    );
    proxies.push(proxy);
    return proxy;
  };

  if (emitter.type === 'cells') {
    const plan = lowerCells(emitter, site);
    const needsProxy = parent && from.on !== 'follow' && plan.burnTime < Infinity;
    return { plan, follows: needsProxy ? carry('world', plan.burnTime + 1e-4) : parent };
  }
  if (emitter.events?.includes('collision') && !emitter.colliders?.length) {
    const path = [...site.path, 'events', emitter.events.indexOf('collision')];
    site.report({ path, message: 'this emitter has no colliders, so it never collides' });
  }
  if (emitter.events?.includes('arrive') && !emitter.arrive) {
    const path = [...site.path, 'events', emitter.events.indexOf('arrive')];
    site.report({ path, message: 'this emitter has no "arrive", so it never arrives' });
  }
  const length = emitter.from ? scheduleLength(contextOf(emitter), from) : 0;
  const lowered =
    parent && length > 0
      ? lowerEmitter(
          contextOf({ ...emitter, from: { ...from, on: 'follow' } }),
          carry(emitter.space, length),
          lowerSubEmitterLink,
        )
      : lowerEmitter(contextOf(emitter), parent, lowerSubEmitterLink);
  const stride = lowered.subEmitter?.stride ?? 0;
  if (stride > MAX_PARTICLES) {
    const message = `one parent could have ${figure(stride)} children; the limit is ${figure(MAX_PARTICLES)}`;
    site.report({ path: [...site.path, 'spawn'], message });
  }
  proxies.push(...lowerPasses(lowered));
  return lowered;
}

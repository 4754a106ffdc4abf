// How many slots the members of a family have, and how their stores grow and shrink.
import { shapeOf } from '../../codegen/shaders/kernels.js';
import { FOLD_BLOCK, foldKernel, widenKernel } from '../../codegen/shaders/resizing-kernels.js';
import { MAX_PARTICLES } from '../../plan/limits.js';
import { familyOf, type EffectPlan } from '../../plan/plan.js';
import type { Move } from './arena.js';
import { ChildWidth } from './child-width.js';
import type { Copier } from './copier.js';
import type { Device, Resource } from './device.js';
import { freeStoresOf, type Member } from './pool.js';
import type { Ring } from './ring.js';
import { emptyList, type List } from './table.js';

export interface FamilyMember extends Member {
  readonly parent: FamilyMember | undefined;
  /** Its slots for each of its parent's, in the store as it is. */
  width: number;
  /** What the params ask for. Absent where the width does not follow from them. */
  readonly wanted: ChildWidth | undefined;
  /** The stride that its store is to have. */
  nextStride: number;
  readonly slotLimit: number;
  readonly steps: List;
  widen?: Resource;
  fold?: Resource;
}

export function membersOf(plan: EffectPlan, root: number, device: Device): FamilyMember[] {
  const members: FamilyMember[] = [];
  for (const emitter of familyOf(plan, root)) {
    const own = plan.emitters[emitter];
    const parent = members.find((member) => member.emitter === own.subEmitter?.parent);
    const width = own.subEmitter?.stride ?? 1;
    const stride = (parent?.stride ?? 1) * width;
    members.push({
      emitter,
      plan: own,
      parent,
      width,
      wanted: own.subEmitter && stride ? ChildWidth.of(own.subEmitter, plan.data) : undefined,
      stride,
      nextStride: stride,
      slotLimit: Math.min(device.slotLimit(shapeOf(own)).slots, MAX_PARTICLES),
      steps: emptyList(),
    });
  }
  return members;
}

/** A member and its ancestors, but the root. */
const lineOf = (member: FamilyMember): FamilyMember[] =>
  member.parent ? [member, ...lineOf(member.parent)] : [];

export async function compileResizing(
  member: FamilyMember,
  device: Device,
  keep: (resource: Promise<Resource>) => Promise<Resource>,
): Promise<void> {
  const { plan, parent, stride } = member;
  if (!parent || stride === 0) return;
  const line = lineOf(member);
  [member.fold, member.widen] = await Promise.all([
    keep(device.createKernel(foldKernel(device.dialect, plan))),
    line.some(({ wanted }) => wanted)
      ? keep(device.createKernel(widenKernel(device.dialect, plan, line.length)))
      : undefined,
  ]);
}

/** Gives each child the width that the params ask for. The root has `slots`. */
export function widenStores(
  members: readonly FamilyMember[],
  slots: number,
  { device, channel, table }: Copier,
): void {
  // Children first, while their ancestors still have the old widths.
  for (const member of [...members].reverse()) {
    const { store: old, nextStride, widen } = member;
    if (old && widen && nextStride !== member.stride) {
      const store = device.createStore(slots * nextStride, old.shape);
      table.restart();
      const widths = lineOf(member).flatMap(({ width, wanted }) => [width, wanted?.width ?? width, 0, 0]);
      const address = table.addWords(Float64Array.from(widths), widths.length);
      const list = table.beginList();
      table.addEntry(list, store.slots, 0, address);
      channel.submit(table, [{ kernel: widen, list, store: old, other: store, from: 0, to: 0 }]);
      freeStoresOf(member);
      member.store = store;
    }
    member.width = member.wanted?.width ?? member.width;
    member.stride = nextStride;
  }
}

/** Gathers the counts of each ring's retired parents in the last few of their slots. */
export function foldCounts(members: readonly FamilyMember[], rings: readonly Ring[], copier: Copier): void {
  const folds: Move[] = [];
  const returns: Move[] = [];
  let top = 0;
  for (const ring of rings) {
    const { oldest, head } = ring;
    if (head - oldest < 2) continue;
    const first = top;
    ring.forEachRun(oldest, head, (from, count) => {
      folds.push({ from, to: top, count });
      top += Math.ceil(count / FOLD_BLOCK);
    });
    const from = (ring.foldedFrom = head - (top - first));
    ring.forEachRun(from, head, (to, count, position) =>
      returns.push({ from: first + position - from, to, count }),
    );
  }
  const { device, channel, table } = copier;
  for (const { fold, store, stride } of members) {
    if (!fold || !store || !top) continue;
    const sums = device.createStore(top * stride, { layers: store.shape.layers, movingLayers: 0 });
    table.restart();
    const list = table.beginList();
    for (const { from, to, count } of folds)
      table.addEntry(
        list,
        Math.ceil(count / FOLD_BLOCK) * stride,
        to * stride,
        0,
        from * stride,
        count,
        stride,
      );
    channel.submit(table, [{ kernel: fold, list, store, other: sums, from: 0, to: 0 }]);
    copier.copy(returns, stride, sums, store);
    sums.dispose();
  }
}

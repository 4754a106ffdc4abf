import { childKernel, Parents } from '../../codegen/shaders/child-kernel.js';
import type { Dialect } from '../../codegen/shaders/dialect.js';
import type { KernelSource } from '../../codegen/shaders/kernels.js';
import { UNIFORMS } from '../../plan/layout.js';
import { familyOf, type EffectPlan } from '../../plan/plan.js';
import type { Device, Pass } from './device.js';
import { Pool, type Member } from './pool.js';
import type { List, Table } from './table.js';

function membersOf(plan: EffectPlan, root: number): Member[] {
  const members: Member[] = [];
  for (const emitter of familyOf(plan, root)) {
    const own = plan.emitters[emitter];
    const parent = members.find((member) => member.emitter === own.subEmitter?.parent);
    members.push({
      emitter,
      plan: own,
      parent,
      stride: (parent?.stride ?? 1) * (own.subEmitter?.stride ?? 1),
    });
  }
  return members;
}

/** The particles of a root emitter and its descendants, which are played together, a tick at a time. */
export class FamilyPool extends Pool {
  override readonly isCapped = this.members.some(({ plan }) => plan.subEmitter?.isCapped);

  constructor(plan: EffectPlan, root: number, device: Device) {
    super(membersOf(plan, root), device);
  }

  protected override kernelsOf(member: Member, dialect: Dialect): [KernelSource?, KernelSource?] {
    const { plan, parent } = member;
    return plan.subEmitter && parent
      ? [undefined, childKernel(dialect, plan, plan.subEmitter, parent.plan)]
      : super.kernelsOf(member, dialect);
  }

  protected override planSteps(table: Table, passes: Pass[], stepsIntoCopy: boolean): void {
    for (const ring of this.rings) {
      if (ring.births.length === 0 || ring.rounds > 0) continue;
      // A round tells the children's slots that they have new parents, before anything is drawn or read.
      ring.firstRound = table.integers[ring.uniforms * 4 + UNIFORMS.tick];
      ring.rounds = 1;
    }
    const { rounds } = this;
    if (rounds === 0) return;
    const lists = this.members.map((member) => this.listSteps(member, table, stepsIntoCopy));
    for (let round = 0; round < rounds; round++) {
      this.members.forEach(({ step, store, parent }, i) => {
        if (!step || !store || !lists[i].items || (round === 0 && !parent)) return;
        passes.push({
          kernel: step,
          list: lists[i],
          store,
          other: parent?.store,
          rounds: [round, round + 1],
        });
      });
    }
  }

  private listSteps({ step, stride }: Member, table: Table, stepsIntoCopy: boolean): List {
    const list = table.beginList();
    for (const ring of step ? this.rings : []) {
      if (ring.rounds === 0 && !stepsIntoCopy) continue;
      const { head, written, tail, uniforms, firstRound, rounds } = ring;
      const unused = Math.min(tail, Math.max(written, ring.origin + ring.capacity));
      const addRuns = (from: number, to: number, parents: number): void =>
        ring.forEachRun(from, to, (slot, count) =>
          table.addEntry(list, count * stride, slot * stride, uniforms, firstRound, rounds, parents),
        );
      addRuns(head, written, Parents.old);
      addRuns(written, unused, Parents.newInUnusedSlots);
      addRuns(unused, tail, Parents.new);
    }
    return list;
  }
}

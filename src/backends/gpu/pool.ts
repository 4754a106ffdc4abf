import { UNIFORMS, SPAN } from '../../plan/layout.js';
import { familyOf, type EffectPlan, type EmitterPlan } from '../../plan/plan.js';
import { MAX_PARTICLES } from '../../plan/limits.js';
import { Arena } from './arena.js';
import type { Channel, Device, Pass, Resource, Store } from './device.js';
import type { Ring } from './ring.js';
import {
  birthKernel,
  childKernel,
  Parents,
  readingKernel,
  shapeOf,
  stepKernel,
} from '../../codegen/shaders/kernels.js';
import type { List, Table } from './table.js';

/** Ticks in one pass, so that a long seek does not trip the driver's watchdog. */
const TICKS_PER_PASS = 64;

/** One emitter of a pool. */
export interface Member {
  readonly emitter: number;
  readonly plan: EmitterPlan;
  /** Its slots for each slot of the root. */
  readonly stride: number;
  readonly parent: Member | undefined;
  store?: Store;
  birth?: Resource;
  step?: Resource;
  reading?: Resource;
  /** The slots in use, in drawing order, in the table that was last written. */
  inUse?: List;
}

/** The particles of one root emitter and its descendants, over all instances. */
export class Pool {
  /** Each after its parent. */
  readonly members: Member[] = [];
  /** In drawing order. */
  readonly rings: Ring[] = [];
  readonly arena: Arena;
  /** The name of the limit that bounds the arena. */
  readonly limitName: string;
  /** Positions in use, over all rings. */
  used = 0;

  constructor(plan: EffectPlan, root: number, device: Device) {
    for (const emitter of familyOf(plan, root)) {
      const own = plan.emitters[emitter];
      const parent = this.members.find((member) => member.emitter === own.subEmitter?.parent);
      this.members.push({
        emitter,
        plan: own,
        parent,
        stride: (parent?.stride ?? 1) * (own.subEmitter?.stride ?? 1),
      });
    }
    const limits = this.members.map(({ plan, stride }) => {
      const { slots, name } = device.slotLimit(shapeOf(plan));
      return {
        roots: Math.floor(Math.min(slots, MAX_PARTICLES) / stride),
        name: slots < MAX_PARTICLES ? name : 'particles to an emitter',
      };
    });
    const { roots, name } = limits.reduce((a, b) => (b.roots < a.roots ? b : a));
    this.arena = new Arena(roots, this.isFamily);
    this.limitName = name;
  }

  get isFamily(): boolean {
    return this.members.length > 1;
  }

  async compile(device: Device, keep: (resource: Promise<Resource>) => Promise<Resource>): Promise<void> {
    const { dialect } = device;
    const compileMember = async (member: Member): Promise<void> => {
      const { plan, parent, stride } = member;
      if (stride === 0) return;
      const step =
        plan.subEmitter && parent
          ? childKernel(dialect, plan, plan.subEmitter, parent.plan)
          : plan.step && stepKernel(dialect, plan, plan.step);
      const sources = [parent ? undefined : birthKernel(dialect, plan), step, readingKernel(dialect, plan)];
      [member.birth, member.step, member.reading] = await Promise.all(
        sources.map((source) => source && keep(device.createKernel(source))),
      );
    };
    await Promise.all(this.members.map(compileMember));
  }

  /** Grows the stores where a ring has outgrown its slots. It uses the table, so it comes before a frame's is written. */
  makeRoom(device: Device, channel: Channel, table: Table): void {
    const moves = this.arena.makeRoom(this.rings);
    if (!moves) return;
    for (const member of this.members) {
      const { store: old, stride, plan } = member;
      if (stride === 0) continue;
      member.store = device.createStore(this.arena.slots * stride, shapeOf(plan));
      table.restart();
      const list = table.beginList();
      for (const { from, to, count } of moves)
        table.addEntry(list, count * stride, to * stride, 0, from * stride);
      if (old && list.items) channel.copy(table, list, old, member.store);
      old?.dispose();
    }
  }

  freeStores(): void {
    this.arena.reset();
    for (const member of this.members) {
      member.store?.dispose();
      member.store = member.inUse = undefined;
    }
  }

  /** Adds the queued births and steps to `passes`, and lists what there is to draw. */
  plan(table: Table, passes: Pass[], stepsIntoCopy: boolean): void {
    const [root] = this.members;
    if (!root.store) return;
    this.planBirths(table, passes, root.store);
    this.planSteps(table, passes, stepsIntoCopy);
    for (const member of this.members) {
      if (!member.plan.draw || !member.store) continue;
      const list = (member.inUse = table.beginList());
      for (const ring of this.rings) {
        ring.forEachRun(ring.head, ring.tail, (slot, count) =>
          table.addEntry(
            list,
            count * member.stride,
            slot * member.stride,
            ring.uniforms,
            +ring.usesSharedParams,
          ),
        );
      }
    }
    for (const ring of this.rings) {
      ring.written = ring.tail;
      ring.births.length = ring.rounds = 0;
    }
  }

  private planBirths(table: Table, passes: Pass[], store: Store): void {
    const spans: number[] = [];
    for (const { births } of this.rings)
      for (const { span } of births) spans.push(table.addWords(span, SPAN.firstFloat));
    const list = table.beginList();
    let next = 0;
    for (const ring of this.rings) {
      for (const { position, count, first } of ring.births) {
        const span = spans[next++];
        ring.forEachRun(position, position + count, (slot, run, from) =>
          table.addEntry(list, run, slot, ring.uniforms, span, first + from - position),
        );
      }
      // A round tells the children's slots that they have new parents, before anything is drawn or read.
      if (ring.births.length && ring.rounds === 0 && this.isFamily) {
        ring.firstRound = table.integers[ring.uniforms * 4 + UNIFORMS.tick];
        ring.rounds = 1;
      }
    }
    if (list.items) passes.push({ kernel: this.members[0].birth as Resource, list, store, rounds: [0, 0] });
  }

  private planSteps(table: Table, passes: Pass[], stepsIntoCopy: boolean): void {
    const rounds = this.rings.reduce((most, ring) => Math.max(most, ring.rounds), 0);
    if (rounds === 0) return;
    const lists = this.members.map(({ step, stride }) => {
      const list = table.beginList();
      for (const ring of step ? this.rings : []) {
        if (ring.rounds === 0 && !stepsIntoCopy) continue;
        const { head, written, tail } = ring;
        const unused = Math.min(tail, Math.max(written, ring.origin + ring.capacity));
        const addRuns = (from: number, to: number, parents: number): void =>
          ring.forEachRun(from, to, (slot, count) =>
            table.addEntry(
              list,
              count * stride,
              slot * stride,
              ring.uniforms,
              ring.firstRound,
              ring.rounds,
              parents,
            ),
          );
        addRuns(head, this.isFamily ? written : tail, Parents.old);
        if (!this.isFamily) continue;
        addRuns(written, unused, Parents.newInUnusedSlots);
        addRuns(unused, tail, Parents.new);
      }
      return list;
    });
    const roundsPerPass = this.isFamily ? 1 : TICKS_PER_PASS;
    for (let round = this.isFamily ? 0 : 1; round < rounds; round += roundsPerPass) {
      this.members.forEach(({ step, store, parent }, i) => {
        if (!step || !store || !lists[i].items || (round === 0 && !parent)) return;
        passes.push({
          kernel: step,
          list: lists[i],
          store,
          other: parent?.store,
          rounds: [round, round + roundsPerPass],
        });
      });
    }
  }
}

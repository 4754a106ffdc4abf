import { SPAN } from '../../plan/layout.js';
import type { EmitterPlan } from '../../plan/plan.js';
import { MAX_MEMORY, MAX_PARTICLES } from '../../plan/limits.js';
import { Arena } from './arena.js';
import type { Channel, Device, Pass, Resource, Store } from './device.js';
import type { Ring } from './ring.js';
import { birthKernel, shapeOf, stepKernel, type KernelSource } from '../../codegen/shaders/kernels.js';
import type { Dialect } from '../../codegen/shaders/dialect.js';
import type { List, Table } from './table.js';

/** Ticks in one pass, so that a long seek does not trip the driver's watchdog. */
const TICKS_PER_PASS = 64;

/** One emitter of a pool. */
export interface Member {
  readonly emitter: number;
  readonly plan: EmitterPlan;
  /** Its slots for each slot of the root. */
  readonly stride: number;
  readonly parent?: Member;
  store?: Store;
  birth?: Resource;
  step?: Resource;
  /** The slots in use, in drawing order, in the table that was last written. */
  inUse?: List;
}

/** Adds what there is to draw of one instance, whose uniforms are at `uniforms` in the table. */
export function listSlots(table: Table, list: List, member: Member, ring: Ring, uniforms: number): void {
  ring.forEachRun(ring.head, ring.tail, (slot, count) =>
    table.addEntry(list, count * member.stride, slot * member.stride, uniforms, +ring.usesSharedParams),
  );
}

/** How many slots of the root this member has room for. */
export const rootsFitting = ({ plan, stride }: Member, device: Device): number =>
  Math.floor(Math.min(device.slotLimit(shapeOf(plan)).slots, MAX_PARTICLES) / stride);

/** The particles of one root emitter, over all instances. A `FamilyPool` holds its descendants too. */
export class Pool {
  /** In drawing order. */
  readonly rings: Ring[] = [];
  readonly arena: Arena;
  /** Positions in use, over all rings. */
  used = 0;
  /** Whether a child in it may drop births. */
  declare readonly isCapped?: boolean;
  /** The words that the pools of one effect may still take. They share it. */
  budget = { words: MAX_MEMORY / 4 };
  /** The positions that the budget has paid for. */
  private paid = 0;
  /** The device could not build one of its shaders. */
  hasFailed = false;

  /** `members` are the root, then each descendant after its parent. */
  constructor(
    readonly members: readonly Member[],
    device: Device,
  ) {
    this.arena = new Arena(Math.min(...members.map((member) => rootsFitting(member, device))), this.isFamily);
  }

  /** The slots of the root that one instance needs, with the default params. */
  get needed(): number {
    return Math.max(1, this.members[0].plan.population);
  }

  /** How many of `count` more births the device and the effect's memory have room for. */
  admit(count: number): number {
    const wanted = Math.min(this.used + count, this.arena.limit);
    if (wanted > this.paid) {
      let words = 0;
      for (const { plan, stride } of this.members) words += plan.words.length * stride;
      const more = Math.min(wanted - this.paid, Math.floor(this.budget.words / words));
      this.paid += more;
      this.budget.words -= more * words;
    }
    return Math.min(wanted, this.paid) - this.used;
  }

  get isFamily(): boolean {
    return this.members.length > 1;
  }

  async compile(device: Device, keep: (resource: Promise<Resource>) => Promise<Resource>): Promise<void> {
    const compileMember = async (member: Member): Promise<void> => {
      if (member.stride === 0) return;
      [member.birth, member.step] = await Promise.all(
        this.kernelsOf(member, device.dialect).map((source) => source && keep(device.createKernel(source))),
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
      for (const ring of this.rings) if (ring.isSeen) listSlots(table, list, member, ring, ring.uniforms);
    }
    for (const ring of this.rings) {
      ring.written = ring.tail;
      ring.births.length = ring.rounds = 0;
    }
  }

  protected kernelsOf({ plan }: Member, dialect: Dialect): [birth?: KernelSource, step?: KernelSource] {
    return [birthKernel(dialect, plan), plan.step && stepKernel(dialect, plan, plan.step)];
  }

  /** The most rounds that any ring has queued. */
  protected get rounds(): number {
    return this.rings.reduce((most, ring) => Math.max(most, ring.rounds), 0);
  }

  protected planSteps(table: Table, passes: Pass[], stepsIntoCopy: boolean): void {
    const { rounds } = this;
    const { step, store } = this.members[0];
    if (rounds === 0 || !step || !store) return;
    const list = table.beginList();
    for (const ring of this.rings) {
      if (ring.rounds === 0 && !stepsIntoCopy) continue;
      ring.forEachRun(ring.head, ring.tail, (slot, count) =>
        table.addEntry(list, count, slot, ring.uniforms, ring.firstRound, ring.rounds),
      );
    }
    for (let round = 1; list.items && round < rounds; round += TICKS_PER_PASS)
      passes.push({ kernel: step, list, store, rounds: [round, round + TICKS_PER_PASS] });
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
    }
    if (list.items) passes.push({ kernel: this.members[0].birth as Resource, list, store, rounds: [0, 0] });
  }
}

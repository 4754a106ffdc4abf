import type { EmitterPlan } from '../../plan/plan.js';
import { MAX_MEMORY, MAX_PARTICLES } from '../../plan/limits.js';
import type { InstanceUniforms } from '../../runtime/backend.js';
import { Arena } from './arena.js';
import type { Copier } from './copier.js';
import type { Device, Resource, Store } from './device.js';
import type { PassList } from './pass-list.js';
import type { Ring } from './ring.js';
import { birthKernel, shapeOf, stepKernel, type KernelSource } from '../../codegen/shaders/kernels.js';
import type { Dialect } from '../../codegen/shaders/dialect.js';
import { emptyList, type List, type Table } from './table.js';

/** Ticks in one pass, so that a long seek does not trip the driver's watchdog. */
export const TICKS_PER_PASS = 64;
/** Seconds for which memory must lie idle before it is given back. */
export const TRIM_AFTER = 10;
/** Less than this is not worth giving back. */
export const KEPT_WORDS = 2 ** 14;

/** One emitter of a pool. */
export interface Member {
  readonly emitter: number;
  readonly plan: EmitterPlan;
  /** Its slots for each slot of the root. */
  stride: number;
  readonly parent?: Member;
  store?: Store;
  /** For moves within the store. */
  scratch?: Store;
  birth?: Resource;
  step?: Resource;
  /** The slots in use, in drawing order, in the table that was last written. */
  inUse?: List;
}

/** Adds what there is to draw of one instance, whose uniforms are at `uniforms` in the table. */
export function listSlots(table: Table, list: List, member: Member, ring: Ring, uniforms: number): void {
  ring.list(table, list, ring.head, ring.tail, member.stride, uniforms, +ring.usesSharedParams);
}

/**
 * Writes the schedule that `stepKernel` reads, for the step runs from word `from` up to `to`, and leaves its place in
 * `ring`. With `hasBegun`, the first round of a run is in a tick that has been begun already.
 */
export function writeSchedule(table: Table, ring: Ring, from: number, to: number, hasBegun: boolean): void {
  const { stepRuns, schedule } = ring;
  schedule.address = table.vec4s;
  let round = 0;
  for (let run = from; run < to; run += 3) {
    const rows = run + 3 < to ? stepRuns[run + 1] : 1;
    let at = table.reserve(rows) * 4;
    for (let row = 0; row < rows; row++, at += 4) {
      table.integers[at] = stepRuns[run + 2];
      table.integers[at + 1] = stepRuns[run] - round;
      table.integers[at + 2] = round + +hasBegun;
    }
    schedule.lastRow = round;
    round += stepRuns[run + 1];
  }
  schedule.rounds = round;
}

/** How many slots of the root this member has room for. */
export const rootsFitting = ({ plan, stride }: Member, device: Device): number =>
  Math.floor(Math.min(device.slotLimit(shapeOf(plan)).slots, MAX_PARTICLES) / stride);

/** The particles of one root emitter, over all instances. A `FamilyPool` holds its descendants too. */
export class Pool<M extends Member = Member> {
  /** In drawing order. */
  readonly rings: Ring[] = [];
  readonly arena: Arena;
  readonly isFamily: boolean;
  /** Positions in use, over all rings. */
  used = 0;
  /** Whether a child in it may drop births. */
  declare readonly isCapped?: boolean;
  /** The words that the pools of one effect may still take. They share it. */
  budget = { words: MAX_MEMORY / 4 };
  /** The words that it has taken from the budget. */
  private paid = 0;
  /** Seconds for which most of its slots have been out of use. */
  private idleFor = 0;
  private readonly births = emptyList();
  private readonly steps = emptyList();
  /** The device could not build one of its shaders. */
  hasFailed = false;

  /** `members` are the root, then each descendant after its parent. */
  constructor(
    readonly members: readonly M[],
    device: Device,
  ) {
    this.isFamily = members.length > 1;
    this.arena = new Arena(Math.min(...members.map((member) => rootsFitting(member, device))), this.isFamily);
  }

  /** The slots of the root that one instance needs, with the default params. */
  get needed(): number {
    return Math.max(1, this.members[0].plan.population);
  }

  /** How many of `count` more births the device and the effect's memory have room for. */
  admit(count: number): number {
    const { used, budget, wordsPerRoot } = this;
    const room = Math.min(this.arena.limit, Math.floor((budget.words + this.paid) / wordsPerRoot));
    const made = Math.max(0, Math.min(count, room - used));
    const more = Math.max(0, (used + made) * wordsPerRoot - this.paid);
    this.paid += more;
    budget.words -= more;
    return made;
  }

  /** Takes note of the params of an instance that has births or steps. */
  fit?(instance: InstanceUniforms): void;

  async compile(device: Device, keep: (resource: Promise<Resource>) => Promise<Resource>): Promise<void> {
    const compileMember = async (member: Member): Promise<void> => {
      if (member.stride === 0) return;
      [member.birth, member.step] = await Promise.all(
        this.kernelsOf(member, device.dialect).map((source) => source && keep(device.createKernel(source))),
      );
    };
    await Promise.all(this.members.map(compileMember));
  }

  /** Counts the seconds of an update towards giving memory back. Says whether that is due. */
  age(dt: number): boolean {
    const { slots } = this.arena;
    const isIdle = this.used * 4 < slots && slots * this.wordsPerRoot > KEPT_WORDS;
    this.idleFor = isIdle ? this.idleFor + dt : 0;
    return this.idleFor >= TRIM_AFTER;
  }

  /** Moves the rings that have outgrown their slots, and makes the stores larger or smaller where that is due. */
  makeRoom(copier: Copier): void {
    const { arena, rings } = this;
    const isIdle = this.idleFor >= TRIM_AFTER;
    if (isIdle) {
      this.idleFor = 0;
      this.fold?.(copier);
    }
    const change = (isIdle ? arena.shrink(rings) : undefined) ?? arena.makeRoom(rings);
    if (!change) return;
    if (isIdle) this.refund();
    if (arena.slots === 0) return this.freeStores();
    for (const member of this.members) {
      const { store: old, stride, plan } = member;
      if (stride === 0) continue;
      if (old && !change.isRepacked) {
        member.scratch = copier.copyWithin(change.moves, stride, old, member.scratch);
        continue;
      }
      const store = copier.device.createStore(arena.slots * stride, shapeOf(plan));
      if (old) copier.copy(change.moves, stride, old, store);
      freeStoresOf(member);
      member.store = store;
    }
  }

  /** Drops all that a ring holds or has queued, and takes its slots back. */
  empty(ring: Ring): void {
    this.used -= ring.tail - ring.head;
    ring.clear();
    ring.settledUntil = 0;
    this.arena.release(ring);
  }

  freeStores(): void {
    this.arena.reset();
    this.refund();
    this.members.forEach(freeStoresOf);
  }

  /** Adds the queued births and steps to `passes`, and lists what there is to draw. */
  plan(table: Table, passes: PassList, stepsIntoCopy: boolean): void {
    const { members, rings } = this;
    if (!members[0].store) return;
    this.planBirths(table, passes);
    this.planSteps(table, passes, stepsIntoCopy);
    for (let i = 0; i < rings.length; i++) rings[i].endQueue();
    for (let m = 0; m < members.length; m++) {
      const member = members[m];
      if (!member.plan.draw || !member.store) continue;
      const list = (member.inUse = table.beginList(member.inUse));
      for (let i = 0; i < rings.length; i++)
        if (rings[i].isSeen) listSlots(table, list, member, rings[i], rings[i].uniforms);
    }
  }

  /** Frees the slots that are out of use of the counts that they hold. */
  protected fold?(copier: Copier): void;

  protected get wordsPerRoot(): number {
    return this.members[0].plan.words.length;
  }

  protected kernelsOf({ plan }: Member, dialect: Dialect): [birth?: KernelSource, step?: KernelSource] {
    return [birthKernel(dialect, plan), plan.step && stepKernel(dialect, plan, plan.step)];
  }

  protected planSteps(table: Table, passes: PassList, stepsIntoCopy: boolean): void {
    const { rings } = this;
    const { step, store } = this.members[0];
    let most = 0;
    for (let i = 0; step && i < rings.length; i++) {
      writeSchedule(table, rings[i], 0, rings[i].stepRunWords, false);
      most = Math.max(most, rings[i].schedule.rounds);
    }
    const list = table.beginList(this.steps);
    for (let i = 0; most && i < rings.length; i++) {
      const ring = rings[i];
      const { address, rounds, lastRow } = ring.schedule;
      if (rounds || stepsIntoCopy) ring.list(table, list, ring.head, ring.tail, 1, address, rounds, lastRow);
    }
    for (let round = 0; round < most; round += TICKS_PER_PASS)
      passes.add(step, list, store, undefined, round, round + TICKS_PER_PASS);
  }

  private refund(): void {
    this.budget.words += this.paid;
    this.paid = 0;
    this.admit(0);
  }

  private planBirths(table: Table, passes: PassList): void {
    const { rings, members } = this;
    const list = table.beginList(this.births);
    for (let i = 0; i < rings.length; i++) {
      const ring = rings[i];
      for (let b = 0, position = ring.written; b < ring.queuedBirths; b++) {
        const { span, uniforms, first, count } = ring.births[b];
        const end = position + count;
        for (let run; position < end; position += run) {
          run = ring.runOf(position, end);
          table.addEntry(list, run, ring.slotOf(position), uniforms, span, first + count - (end - position));
        }
      }
    }
    passes.add(members[0].birth, list, members[0].store);
  }
}

export function freeStoresOf(member: Member): void {
  member.store?.dispose();
  member.scratch?.dispose();
  member.store = member.scratch = member.inUse = undefined;
}

import { childKernel, Parents, PARENTS_BITS } from '../../codegen/shaders/child-kernel.js';
import type { Dialect } from '../../codegen/shaders/dialect.js';
import type { KernelSource } from '../../codegen/shaders/kernels.js';
import { TICK } from '../../math/time.js';
import type { EffectPlan } from '../../plan/plan.js';
import type { InstanceUniforms } from '../../runtime/backend.js';
import type { Copier } from './copier.js';
import type { Device, Resource } from './device.js';
import { compileResizing, foldCounts, membersOf, widenStores, type FamilyMember } from './family-stores.js';
import type { PassList } from './pass-list.js';
import { Pool, TICKS_PER_PASS, writeSchedule, type Member } from './pool.js';
import type { Ring } from './ring.js';
import type { Table } from './table.js';

/** Parents that are played by one schedule: all of a ring's, or those between two cuts. */
interface Segment {
  ring: Ring;
  from: number;
  to: number;
  address: number;
  rounds: number;
  lastRow: number;
}

/** The particles of a root emitter and its descendants, which are played together. */
export class FamilyPool extends Pool<FamilyMember> {
  override readonly isCapped = this.members.some(({ plan }) => plan.subEmitter?.isCapped);
  /** A child has to see a parent that steps as it is in each round. Other parents never change once they are born. */
  private readonly roundsPerPass = this.members.some(({ parent }) => parent?.plan.step) ? 1 : TICKS_PER_PASS;
  private readonly segments: Segment[] = [];
  private segmentCount = 0;
  private mustWiden = false;

  constructor(plan: EffectPlan, root: number, device: Device) {
    super(membersOf(plan, root, device), device);
  }

  override async compile(
    device: Device,
    keep: (resource: Promise<Resource>) => Promise<Resource>,
  ): Promise<void> {
    const resizing = this.members.map((member) => compileResizing(member, device, keep));
    await Promise.all([super.compile(device, keep), ...resizing]);
  }

  override fit(instance: InstanceUniforms): void {
    const { members } = this;
    let hasGrown = false;
    for (let i = 1; i < members.length; i++) if (members[i].wanted?.cover(instance.uniforms)) hasGrown = true;
    if (hasGrown) this.takeWidths();
  }

  override makeRoom(copier: Copier): void {
    if (this.mustWiden && this.used > this.arena.limit) this.evict();
    if (this.mustWiden && !this.members[0].store) this.widen(copier);
    super.makeRoom(copier);
    if (this.mustWiden) this.widen(copier);
  }

  override freeStores(): void {
    super.freeStores();
    for (const { wanted } of this.members) wanted?.reset();
    this.takeWidths();
  }

  protected override fold(copier: Copier): void {
    foldCounts(this.members, this.rings, copier);
  }

  protected override get wordsPerRoot(): number {
    const { members } = this;
    let words = 0;
    for (let i = 0; i < members.length; i++) words += members[i].plan.words.length * members[i].nextStride;
    return words;
  }

  protected override kernelsOf(member: Member, dialect: Dialect): [KernelSource?, KernelSource?] {
    const { plan, parent } = member;
    return plan.subEmitter && parent
      ? [undefined, childKernel(dialect, plan, plan.subEmitter, parent.plan)]
      : super.kernelsOf(member, dialect);
  }

  protected override planSteps(table: Table, passes: PassList, stepsIntoCopy: boolean): void {
    const { rings, members, roundsPerPass } = this;
    let most = 0;
    // Even with no rounds, a pass tells the children's slots that they have new parents.
    let hasWork = false;
    let hasCuts = false;
    this.segmentCount = 0;
    for (let i = 0; i < rings.length; i++) {
      const ring = rings[i];
      const { cuts, stepRuns, stepRunWords, tail } = ring;
      const isBusy = stepRunWords + ring.queuedBirths + cuts.length > 0;
      if (ring.head === tail || !(isBusy || stepsIntoCopy)) continue;
      hasWork ||= isBusy;
      let run = 0;
      for (let cut = 0; cut < cuts.length; run = cuts[cut + 1], cut += 3) {
        most = Math.max(most, this.addSegment(table, ring, cuts[cut], run, cuts[cut + 1]));
        this.used -= cuts[cut] - ring.head;
        ring.head = cuts[cut];
        hasCuts = true;
      }
      most = Math.max(most, this.addSegment(table, ring, tail, run, stepRunWords));
      if (stepRunWords)
        ring.settledUntil = (stepRuns[stepRunWords - 3] + stepRuns[stepRunWords - 2] - 1) * TICK;
    }
    if (!hasWork) return;
    for (let m = 0; m < members.length; m++) this.listSteps(members[m], table);
    // Slots that no later pass will cover need their counts in both copies of a store.
    const extra = stepsIntoCopy && (hasCuts || (roundsPerPass > 1 && most > 3)) ? roundsPerPass : 0;
    for (let round = 0; round === 0 || round < most + extra; round += roundsPerPass) {
      for (let m = round > 0 && round < most ? 0 : 1; m < members.length; m++) {
        const { step, steps, store, parent } = members[m];
        passes.add(step, steps, store, parent?.store, round, round + roundsPerPass);
      }
    }
  }

  /** For the positions from the ring's head up to `to`. Gives their rounds. */
  private addSegment(table: Table, ring: Ring, to: number, firstRun: number, endRun: number): number {
    writeSchedule(table, ring, firstRun, endRun, true);
    const { head: from, schedule } = ring;
    const { address, rounds, lastRow } = schedule;
    const segment = (this.segments[this.segmentCount++] ??= { ring, from, to, address, rounds, lastRow });
    segment.ring = ring;
    segment.from = from;
    segment.to = to;
    segment.address = address;
    segment.rounds = rounds;
    segment.lastRow = lastRow;
    return rounds;
  }

  private listSteps({ step, stride, width, steps }: FamilyMember, table: Table): void {
    table.beginList(steps);
    for (let i = 0; step && i < this.segmentCount; i++) {
      const { ring, from, to, address, rounds, lastRow } = this.segments[i];
      const fresh = Math.min(to, Math.max(from, ring.written));
      const used = Math.min(to, Math.max(fresh, Math.max(ring.origin, ring.foldedFrom) + ring.capacity));
      const word = width << PARENTS_BITS;
      ring.list(table, steps, from, fresh, stride, address, rounds, lastRow, word + Parents.old);
      ring.list(table, steps, fresh, used, stride, address, rounds, lastRow, word + Parents.newInUnusedSlots);
      ring.list(table, steps, used, to, stride, address, rounds, lastRow, word + Parents.new);
    }
  }

  private takeWidths(): void {
    let limit = Infinity;
    for (const member of this.members) {
      member.nextStride = (member.parent?.nextStride ?? 1) * (member.wanted?.width ?? member.width);
      limit = Math.min(limit, Math.floor(member.slotLimit / member.nextStride));
    }
    this.arena.limit = limit;
    this.mustWiden = true;
  }

  /** Gives up the oldest parents of each ring, and then whole rings, until the rest have room for more children each. */
  private evict(): void {
    const { limit } = this.arena;
    const share = 1 - limit / this.used;
    for (const ring of this.rings) {
      const end = Math.min(ring.written, ring.cuts[0] ?? Infinity);
      const count = Math.min(end - ring.head, Math.ceil((ring.tail - ring.head) * share), this.used - limit);
      ring.head += count;
      ring.evicted += count;
      this.used -= count;
    }
    for (const ring of this.rings) {
      if (this.used <= limit) return;
      ring.evicted += ring.tail - ring.head;
      this.empty(ring);
    }
  }

  private widen(copier: Copier): void {
    widenStores(this.members, this.arena.slots, copier);
    this.mustWiden = false;
  }
}

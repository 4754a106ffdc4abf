// Births on a skinned mesh. Its table has room for one pose, so the instances take turns at it.
import type { Pose, PosedMesh } from '../../plan/pose.js';
import type { InstanceStorage, InstanceUniforms } from '../../runtime/backend.js';
import type { InstanceBounds } from '../../runtime/culling/bounds.js';
import type { InstanceState } from '../../runtime/instance-state.js';
import type { Pixels } from '../../render/batches.js';
import { CpuInstanceStorage } from './instance-storage.js';
import type { Machine } from './kernels/machine.js';
import { CpuSimulation, type CpuLayout } from './simulation.js';

class SkinnedStorage extends CpuInstanceStorage {
  constructor(
    private readonly owner: SkinnedSimulation,
    instance: InstanceUniforms,
  ) {
    super(owner, instance);
  }

  override sync(): void {
    super.sync();
    const { owner } = this;
    for (let i = 0; i < owner.cappedRoots.length; i++) this.pose(owner.cappedRoots[i]);
  }

  /** No birth is made ahead of its pose. The CPU has no use for `lastDeath`, and passing it on would be garbage. */
  override addBirths(
    emitter: number,
    span: Float64Array,
    first: number,
    count: number,
    _lastDeath: number,
    toCome?: number,
  ): number {
    return super.addBirths(emitter, span, first, count, 0, this.pose(emitter) ? undefined : toCome);
  }

  override step(emitter: number, firstTick: number, lastTick: number): void {
    // Children are born in their family's steps.
    if (this.owner.families[emitter]) this.pose(emitter);
    super.step(emitter, firstTick, lastTick);
  }

  /** Puts the poses that a family reads in place, and says whether there are any. */
  private pose(root: number): boolean {
    const { owner } = this;
    const { poses, bounds } = this.instance as InstanceState;
    let isPosed = false;
    for (let i = 0; i < owner.skins.length; i++) {
      const skin = owner.skins[i];
      if (!skin.roots.includes(root)) continue;
      const pose = poses?.get(skin) ?? skin.shared;
      owner.use(i, pose);
      for (let end = 0; end < 2; end++)
        (bounds as InstanceBounds | undefined)?.noteEmit(pose.corners[end], true);
      isPosed = true;
    }
    return isPosed;
  }
}

export class SkinnedSimulation extends CpuSimulation {
  /** Those whose cap works lifetimes out from the table, before it asks for any birth. */
  readonly cappedRoots: readonly number[];
  readonly skins: readonly PosedMesh[];
  /** For each skinned mesh, the pose that is in its tables, and its revision. */
  private readonly inUse: (Pose | undefined)[];
  private readonly revisions: number[];

  constructor(layout: CpuLayout, machine: Machine, textures: ReadonlyMap<string, Pixels>) {
    super(layout, machine, textures);
    const { skins = [], emitters } = layout.plan;
    this.skins = skins;
    this.cappedRoots = skins
      .flatMap(({ roots }) => roots)
      .filter((root) =>
        emitters[root].lifetime.exact?.program.instructions.some(({ op }) => op === 'lookup'),
      );
    this.inUse = skins.map(() => undefined);
    this.revisions = skins.map(() => -1);
  }

  override createStorage(instance: InstanceUniforms): InstanceStorage {
    return new SkinnedStorage(this, instance);
  }

  use(skin: number, pose: Pose): void {
    if (this.inUse[skin] === pose && this.revisions[skin] === pose.revision) return;
    // What is queued reads the last pose.
    if (this.inUse[skin]) super.flush();
    this.inUse[skin] = pose;
    this.revisions[skin] = pose.revision;
    const { tables } = this.skins[skin];
    for (let i = 0; i < tables.length; i++) {
      tables[i].words.set(pose.words);
      this.rewrite(tables[i]);
    }
  }

  /** Leaves the tables as they were loaded, since a view may be fitted from them at any time. */
  override flush(): void {
    super.flush();
    const { skins, inUse } = this;
    for (let i = 0; i < skins.length; i++) {
      const { tables, shared } = skins[i];
      for (let k = 0; inUse[i] && k < tables.length; k++) tables[k].words.set(shared.skin.pose);
      inUse[i] = undefined;
    }
  }
}

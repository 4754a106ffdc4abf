import { UNIFORMS } from '../../plan/layout.js';
import type { Vector3 } from '../../math/basis.js';
import { toVector } from '../../runtime/arguments.js';
import type { Effect } from '../../runtime/effect.js';
import { Instance } from '../../runtime/instance.js';
import type { EmitterPlan } from '../../plan/plan.js';
import type { PosedMesh } from '../../plan/pose.js';
import type { SpawnOptions } from '../../runtime/spawn.js';
import type { Attachable, Followers } from './followers.js';
import { checkPose, skinOf } from './poses.js';

/** What it takes to do a prewarm or a seek again in another place. */
interface Seek {
  readonly time: number;
  /** The instance's state just after it. */
  readonly clock: number;
  readonly uniforms: Float64Array;
  /** The calls of `emit` since. */
  readonly emits: [place: number, span: Float64Array, count: number][];
}

/** The words of the origin, the basis and the scale. */
const TRANSFORM = Array.from({ length: UNIFORMS.scale + 1 - UNIFORMS.origin }, (_, i) => UNIFORMS.origin + i);

/** It emits along the instance's way between two updates, or takes its velocity. A jump would lose either. */
const usesPath = ({ schedule, birthsRead, travel }: EmitterPlan): boolean =>
  Boolean(schedule.rate ?? schedule.perDistance ?? travel ?? birthsRead.motion);

/** An instance that looks for its object whenever it makes particles between two updates. */
export class FollowingInstance extends Instance implements Attachable {
  /** It plays on, but a three.js layer does not draw it, and it gives no light. */
  isConcealed = false;
  private lastSeek: Seek | undefined;
  /** It has been posed since that seek. */
  private isReposed = false;

  constructor(
    effect: Effect,
    serial: number,
    options: SpawnOptions,
    private readonly followers: Followers,
  ) {
    super(effect, serial, options);
  }

  override start(): void {
    this.callbacks.checkOutside('start');
    if (this.isFinished) this.followers.jump(this);
    super.start();
  }

  override replay(): void {
    this.callbacks.checkOutside('replay');
    // Finished or stopped, it has no way to emit along.
    if (this.isFinished || this.isStopped || !this.effect.plan.emitters.some(usesPath))
      this.followers.jump(this);
    else this.followers.locate(this);
    super.replay();
    this.lastSeek = undefined;
  }

  override skip(): void {
    super.skip();
    this.lastSeek = undefined;
  }

  /** Wakes it, and keeps it awake through the next update, though no camera may see it. */
  keepAwake(): void {
    this.wake();
    this.isWatched = true;
  }

  /** As with `follow`, the first pose takes along the particles of a prewarm. */
  setPose(mesh: string, matrices: ArrayLike<number>): void {
    if (this.state.poses?.has(skinOf(this.effect, mesh) as PosedMesh)) this.takePose(mesh, matrices);
    else this.relocateToPose(mesh, matrices);
  }

  takePose(mesh: string, matrices: ArrayLike<number>): void {
    const skin = checkPose(this.effect, mesh, matrices);
    const poses = (this.state.poses ??= new Map());
    if (!poses.has(skin)) poses.set(skin, skin.shared.sibling());
    poses.get(skin)?.set(matrices);
    this.isReposed = true;
  }

  relocate(move: () => void): void {
    move();
    // A pose is no part of the uniforms, but the first bursts must follow it too.
    if (this.draft) this.state.revision++;
    const { state, isStopped, freshSeek: seek } = this;
    if (!seek || this.isFinished) return;
    if (!this.isReposed && TRANSFORM.every((word) => seek.uniforms[word] === state.uniforms[word])) return;
    // The particles were born with the params of that moment.
    const params = state.uniforms.slice(UNIFORMS.params);
    state.write(UNIFORMS.params, seek.uniforms.subarray(UNIFORMS.params));
    this.playTo(seek.time);
    state.write(UNIFORMS.params, params);
    if (this.isFinished) return;
    this.storage.sync();
    for (const emit of seek.emits) this.addBirths(...emit);
    this.effect.simulation.flush();
    if (isStopped) this.stop();
  }

  protected override playTo(time: number): void {
    this.followers.jump(this);
    // The pose may have changed since the last seek.
    if (this.effect.plan.skins) this.afterSeek = undefined;
    super.playTo(time);
    this.isReposed = false;
    this.lastSeek = { time, clock: this.state.time, uniforms: this.state.uniforms.slice(), emits: [] };
  }

  /** The instance itself stays where it is, so that the next update still emits along the whole way. */
  protected override locate(): Vector3 {
    if (this.isFinished) this.followers.jump(this);
    const position = this.followers.locate(this);
    // A particle cap may read the pose before the back end is asked for births.
    if (this.effect.plan.skins) this.sync();
    return position ? toVector('position', position, this.effect.yDown) : super.locate();
  }

  protected override addBirths(place: number, span: Float64Array, count: number): void {
    this.freshSeek?.emits.push([place, span.slice(), count]);
    super.addBirths(place, span, count);
  }

  /** Apart from `setPose`, since its closure would be garbage in each call. */
  private relocateToPose(mesh: string, matrices: ArrayLike<number>): void {
    this.relocate(() => this.takePose(mesh, matrices));
  }

  /** The last seek, if the clock has not moved since. */
  private get freshSeek(): Seek | undefined {
    return this.lastSeek?.clock === this.state.time ? this.lastSeek : undefined;
  }
}

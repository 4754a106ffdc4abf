import { UNIFORMS } from '../plan/layout.js';
import { thicken, type Vector3 } from '../math/basis.js';
import type { Param, ParamValue } from '../plan/params.js';
import { readParam, scalar, toAllParamWords, toAxes, toPositive, toRotation, toVector } from './arguments.js';
import type { InstanceStorage } from './backend.js';
import type { Bounds, InstanceBounds } from './culling/bounds.js';
import type { Effect } from './effect.js';
import type { InstanceState } from './instance-state.js';
import { stateOfSpawn, type SpawnOptions } from './spawn.js';
import type { Journal } from './sleep/journal.js';
import type { UpdateQueue } from './sleep/update-queue.js';
import type { CallbackGuard } from './callback-guard.js';

/** An instance's scale must be above 0, and a host's may be animated down to it. */
const LEAST_SCALE = 1e-6;

const place: Vector3 = [0.5, 0, 0];

/** Takes over an instance's updates and seeks, to move it along the host's functions. See choreography/. */
export interface Driver {
  advance(dt: number): boolean;
  playTo(time: number): void;
  /** A finished instance gets no updates, so this comes before its transform and params are used again. */
  catchUp(): void;
}

/** The part of an `Instance` by which the host sets its transform and its params. */
export abstract class InstanceControls {
  abstract readonly isFinished: boolean;
  /** @internal */
  abstract readonly storage: InstanceStorage;
  /** @internal While it is open, the state and the emitters lag behind it. */
  protected queue: UpdateQueue | undefined;
  /** @internal */
  declare driver?: Driver | undefined;
  /** @internal Absent until something needs it. */
  journal: Journal | undefined;
  /** @internal */
  readonly state: InstanceState;
  /** @internal */
  protected readonly callbacks: CallbackGuard;
  /** @internal */
  readonly extent: InstanceBounds;
  /** The offsets of the params that `world.set` no longer reaches. */
  private readonly ownParams = new Set<number>();
  private lastOwned = -1;
  /** @internal When `emit` last queued births that read the params. The next update runs them. */
  protected emittedAt: number | undefined;

  /** @internal */
  constructor(
    readonly effect: Effect,
    serial: number,
    options: SpawnOptions,
  ) {
    this.state = stateOfSpawn(effect, serial, options);
    this.extent = this.state.bounds = new effect.world.culling.InstanceBounds(effect, this.state);
    this.callbacks = effect.world.callbacks;
    for (const { offset, words } of toAllParamWords(effect.plan.params, options.params))
      this.own(offset, words, words.length);
  }

  /** A box in the world that no sprite of this instance lies outside. Undefined where none follows from the file. */
  get bounds(): Bounds | undefined {
    this.runQueued();
    return this.extent.toBounds();
  }

  /** @internal False where no camera of `cullTo` can see it as it is now. Asking again costs next to nothing. */
  get isSeen(): boolean {
    if (this.queue?.isHidden) return false;
    this.runQueued();
    return this.extent.isSeen;
  }

  /** @internal As `InstanceBounds` has it, or a little wider for a sleeper. */
  get box(): Float64Array {
    return this.queue?.end ? this.queue.words : this.extent.box;
  }

  /** Arrives over the next update, emitting on the way. */
  moveTo(position: ArrayLike<number>): void {
    this.callbacks.checkOutside('moveTo');
    if (this.isFinished) return this.teleport(position);
    this.aim(position, false);
  }

  /** Arrives at once, and emits nothing on the way. */
  teleport(position: ArrayLike<number>): void {
    this.callbacks.checkOutside('teleport');
    this.aim(position, true);
    this.sync();
  }

  /** Turns at once, to a quaternion `[x, y, z, w]`. That ends any mirror or stretch of `setMatrix`. */
  rotateTo(rotation: ArrayLike<number>): void {
    this.callbacks.checkOutside('rotateTo');
    this.change(UNIFORMS.basis, toRotation(rotation, this.effect.yDown));
  }

  setScale(scale: number): void {
    this.callbacks.checkOutside('setScale');
    scalar[0] = this.state.ownScale = toPositive('scale', scale);
    this.change(UNIFORMS.scale, scalar);
  }

  /**
   * Places it by 16 numbers in column-major order, which may mirror, stretch and shear it. The position arrives as with
   * `moveTo`, and the rest acts at once. The scale from `spawn` or an earlier `setScale` multiplies the matrix's.
   */
  setMatrix(matrix: ArrayLike<number>): void {
    this.callbacks.checkOutside('setMatrix');
    const axes = toAxes(matrix, this.effect.yDown, place);
    // The longest axis gives the scale. With no length at all, the basis stays.
    let square = 0;
    for (let i = 0; i < 9; i += 3)
      square = Math.max(square, axes[i] ** 2 + axes[i + 1] ** 2 + axes[i + 2] ** 2);
    const longest = Math.sqrt(square);
    scalar[0] = this.state.ownScale * Math.max(longest, LEAST_SCALE);
    this.write(UNIFORMS.scale, scalar, 1);
    for (let i = 0; i < 9; i++) axes[i] /= longest;
    if (longest) this.write(UNIFORMS.basis, thicken(axes), 9);
    this.moveTo(place);
    this.sync();
  }

  /** Sets a param, clamped to its limits. `world.set` no longer reaches it. */
  set(name: string, value: ParamValue): void {
    // Small enough to be inlined, so that the caller's number is not put on the heap.
    if (typeof value !== 'number') return this.setWords(name, value);
    scalar[0] = value;
    this.setWords(name, scalar);
  }

  /** As `set`, but a collider that the param moves is there at once, and pushes nothing on the way. */
  jump(name: string, value: ParamValue): void {
    this.set(name, value);
    this.state.skipPathOf?.(name);
  }

  /** @internal Takes up the values of `world.set`, and the world's `quality`. */
  takeSharedParams(): void {
    const { plan, sharedParams, world } = this.effect;
    this.runEmitted();
    this.driver?.catchUp();
    if (this.state.uniforms[UNIFORMS.quality] !== world.quality) {
      this.runQueued();
      this.change(UNIFORMS.quality, [world.quality]);
    }
    for (const { offset, min: words } of plan.params.values()) {
      if (!this.ownParams.has(offset))
        this.change(UNIFORMS.params + offset, sharedParams.subarray(offset, offset + words.length));
    }
  }

  /** @internal Lets the state and the emitters catch up. It comes before all that reads them. */
  runQueued(): void {
    if (this.queue?.end) this.queue.run();
  }

  private aim(position: ArrayLike<number>, isJump: boolean): void {
    toVector('position', position, this.effect.yDown, place);
    if (this.queue?.write(UNIFORMS.origin, place, 3, isJump)) return;
    this.runQueued();
    this.state.aim(place, 0, isJump);
  }

  private runEmitted(): void {
    if (this.emittedAt === this.state.time) this.effect.simulation.flush();
    this.emittedAt = undefined;
  }

  private setWords(name: string, value: ParamValue | Float64Array): void {
    this.callbacks.checkOutside('set');
    const { params } = this.effect.plan;
    const param = params.get(name) as Param;
    const words = readParam(params, name, param, value);
    this.own(param.offset, words, param.min.length);
    this.sync();
  }

  private own(offset: number, words: ArrayLike<number>, count: number): void {
    if (this.emittedAt !== undefined) this.runEmitted();
    if (offset !== this.lastOwned) {
      this.ownParams.add((this.lastOwned = offset));
      this.state.usesSharedParams = false;
    }
    this.write(UNIFORMS.params + offset, words, count);
  }

  private write(word: number, words: ArrayLike<number>, count: number): void {
    if (this.queue?.write(word, words, count)) return;
    this.runQueued();
    this.state.write(word, words, count);
  }

  private change(word: number, words: ArrayLike<number>): void {
    this.write(word, words, words.length);
    this.sync();
  }

  /** @internal */
  sync(): void {
    if (!this.queue?.end && !this.isFinished && !this.journal?.isSilent) this.storage.sync();
  }
}

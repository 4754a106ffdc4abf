import { UNIFORMS } from '../plan/layout.js';
import type { Vector3 } from '../math/basis.js';
import type { Param, ParamValue } from '../plan/params.js';
import { readParam, scalar, toAllParamWords, toAxes, toPositive, toRotation, toVector } from './arguments.js';
import type { InstanceStorage } from './backend.js';
import { InstanceBounds, type Bounds } from './bounds.js';
import type { Effect } from './effect.js';
import type { InstanceState } from './instance-state.js';
import { stateOfSpawn, type SpawnOptions } from './spawn.js';
import type { Journal } from './sleep/journal.js';
import type { WallQuery } from './wall-query.js';

const matrixPosition: Vector3 = [0.5, 0, 0];

/** The part of an `Instance` by which the host sets its transform and its params. */
export abstract class InstanceControls {
  abstract readonly isFinished: boolean;
  /** @internal */
  abstract readonly storage: InstanceStorage;
  /** @internal Absent until something needs it. */
  journal: Journal | undefined;
  /** @internal */
  readonly state: InstanceState;
  /** @internal */
  protected readonly walls: WallQuery;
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
    this.extent = this.state.bounds = new InstanceBounds(effect, this.state);
    this.walls = effect.world.walls;
    for (const { offset, words } of toAllParamWords(effect.plan.params, options.params))
      this.own(offset, words, words.length);
  }

  /** A box in the world that no sprite of this instance lies outside. Undefined where none follows from the file. */
  get bounds(): Bounds | undefined {
    return this.extent.toBounds();
  }

  /** @internal False where no camera of `cullTo` can see it as it is now. Asking again costs next to nothing. */
  get isSeen(): boolean {
    return this.extent.isSeen;
  }

  /** Arrives over the next update, emitting on the way. */
  moveTo(position: ArrayLike<number>): void {
    this.walls.checkOutside('moveTo');
    if (this.isFinished) return this.teleport(position);
    this.state.destination = toVector('position', position, this.effect.yDown, this.state.target);
  }

  /** Arrives at once, and emits nothing on the way. */
  teleport(position: ArrayLike<number>): void {
    this.walls.checkOutside('teleport');
    this.state.jump(toVector('position', position, this.effect.yDown));
    this.sync();
  }

  /** Turns at once, to a quaternion `[x, y, z, w]`. That ends any mirror or stretch of `setMatrix`. */
  rotateTo(rotation: ArrayLike<number>): void {
    this.walls.checkOutside('rotateTo');
    this.change(UNIFORMS.basis, toRotation(rotation, this.effect.yDown));
  }

  setScale(scale: number): void {
    this.walls.checkOutside('setScale');
    this.state.setScale(toPositive('scale', scale));
    this.sync();
  }

  /**
   * Places it by 16 numbers in column-major order, which may mirror, stretch and shear it. The position arrives as with
   * `moveTo`, and the rest acts at once. The scale from `spawn` or an earlier `setScale` multiplies the matrix's.
   */
  setMatrix(matrix: ArrayLike<number>): void {
    this.walls.checkOutside('setMatrix');
    this.state.setAxes(toAxes(matrix, this.effect.yDown, matrixPosition));
    this.moveTo(matrixPosition);
    this.sync();
  }

  /** Sets a param, clamped to its limits. `world.set` no longer reaches it. */
  set(name: string, value: ParamValue): void {
    // Small enough to be inlined, so that the caller's number is not put on the heap.
    if (typeof value !== 'number') return this.setWords(name, value);
    scalar[0] = value;
    this.setWords(name, scalar);
  }

  /** @internal Takes up the values of `world.set`, and the world's `quality`. */
  takeSharedParams(): void {
    const { plan, sharedParams, world } = this.effect;
    this.runEmitted();
    if (this.state.uniforms[UNIFORMS.quality] !== world.quality)
      this.change(UNIFORMS.quality, [world.quality]);
    for (const { offset, default: words } of plan.params.values()) {
      if (!this.ownParams.has(offset))
        this.change(UNIFORMS.params + offset, sharedParams.subarray(offset, offset + words.length));
    }
  }

  private runEmitted(): void {
    if (this.emittedAt === this.state.time) this.effect.simulation.flush();
    this.emittedAt = undefined;
  }

  private setWords(name: string, value: ParamValue | Float64Array): void {
    this.walls.checkOutside('set');
    const { params } = this.effect.plan;
    const words = readParam(params, name, value);
    const param = params.get(name) as Param;
    this.own(param.offset, words, param.default.length);
    this.sync();
  }

  private own(offset: number, words: ArrayLike<number>, count: number): void {
    if (this.emittedAt !== undefined) this.runEmitted();
    if (offset !== this.lastOwned) this.ownParams.add((this.lastOwned = offset));
    this.state.usesSharedParams = false;
    this.state.write(UNIFORMS.params + offset, words, count);
  }

  private change(word: number, words: ArrayLike<number>): void {
    this.state.write(word, words);
    this.sync();
  }

  /** @internal */
  protected sync(): void {
    if (!this.isFinished && !this.journal?.isSilent) this.storage.sync();
  }
}

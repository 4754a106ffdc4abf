import { loadEffect } from '../../loading/load.js';
import { snapshot } from '../../loading/snapshot.js';
import type { Backend } from '../../runtime/backend.js';
import { Effect } from '../../runtime/effect.js';
import { CULLING } from '../../runtime/culling/index.js';
import type { CullingCamera } from '../../runtime/culling/frustums.js';
import type { Instance } from '../../runtime/instance.js';
import type { SpawnOptions } from '../../runtime/spawn.js';
import { World, type Loader, type WorldOptions } from '../../runtime/world.js';
import { checkCamera } from './cameras.js';
import { Culler } from './culler.js';
import { Followers, type MatrixSource } from './followers.js';
import { FollowingInstance } from './instance.js';
import { checkPose } from './poses.js';

/** A world whose instances can follow a host's objects. */
export class FollowingWorld extends World {
  private readonly followers = new Followers(() => this.prepareToFollow());
  /** @internal */
  readonly culler = new Culler(this);

  /** @internal */
  constructor(backend: Backend, options: WorldOptions, loader: Loader) {
    super(backend, options, loader, CULLING);
    void CULLING.fetchQueue();
  }

  /** Puts an instance where `getMatrix` says, now and at each update. Gives a function that stops it. */
  follow(instance: Instance, getMatrix: MatrixSource): () => void {
    this.callbacks.checkOutside('follow');
    if (!this.owns(instance) || typeof getMatrix !== 'function')
      throw new TypeError('follow takes an instance of this world, and a function that gives a matrix');
    return this.followers.add(instance, getMatrix);
  }

  /**
   * Poses a skinned mesh for the births to come. `matrices` has 16 numbers in column-major order for each joint, which
   * take the mesh's positions to the effect's frame. An effect's pose serves its instances that have none of their own.
   */
  setPose(subject: Instance | Effect, mesh: string, matrices: ArrayLike<number>): void {
    this.callbacks.checkOutside('setPose');
    if (subject instanceof Effect && subject.world === this)
      return checkPose(subject, mesh, matrices).shared.set(matrices);
    const instance = subject as Instance;
    if (!this.owns(instance)) throw new TypeError('setPose takes an instance or an effect of this world');
    instance.setPose(mesh, matrices);
  }

  /**
   * Call it before each draw, in place of `cullTo`. The world is culled to every camera that has drawn it of late.
   * `key` tells this camera from the others, such as the engine's own object for it.
   */
  cullFor(camera: CullingCamera, key?: unknown): void {
    this.callbacks.checkOutside('cullFor');
    checkCamera('cullFor', camera);
    this.culler.see(camera, key);
  }

  override update(dt: number): void {
    this.callbacks.checkOutside('update');
    this.followers.update();
    this.culler.update();
    super.update(dt);
  }

  override dispose(): void {
    super.dispose();
    this.followers.clear();
  }

  /** @internal */
  protected owns(instance: Instance): instance is FollowingInstance {
    return instance instanceof FollowingInstance && instance.effect.world === this;
  }

  /** @internal Called before matrices are read. False while there are none to be had. */
  protected prepareToFollow(): boolean {
    return true;
  }

  /** @internal */
  protected override createInstance(effect: Effect, serial: number, options: SpawnOptions): Instance {
    return new FollowingInstance(effect, serial, options, this.followers);
  }
}

/** As `createWorld`, for a world that has `follow` too. */
export function createFollowingWorld(backend: Backend, options: WorldOptions = {}): FollowingWorld {
  if (typeof backend?.prepare !== 'function')
    throw new TypeError('createFollowingWorld takes a back end, such as webgl2(gl)');
  return new FollowingWorld(backend, options, (source, loadOptions, host) =>
    loadEffect(...snapshot(source, loadOptions), host),
  );
}

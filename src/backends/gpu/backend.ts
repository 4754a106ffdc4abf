import { isLit } from '../../plan/lit.js';
import { needsDepth, opaqueFirst } from '../../plan/opaque.js';
import type { EffectPlan } from '../../plan/plan.js';
import type { Backend, Simulation, Resources } from '../../runtime/backend.js';
import type { Blend, Pixels } from '../../render/batches.js';
import { countDraws } from '../../runtime/stats.js';
import type { World } from '../../runtime/world.js';
import type { BatchLayer } from './batch-layer.js';
import type { Device, Drawing, DrawProgram } from './device.js';
import { prepareOnGpu } from './prepare.js';
import { SHARED_PARAM_VEC4S } from '../../codegen/shaders/scene.js';
import { SceneBlock, type DrawOptions } from './scene-block.js';
import type { lightScene } from './scene-lights.js';
import { isDrawnWith, type SceneCopies } from './scene-copies.js';
import type { GpuSimulation } from './simulation.js';
import type { DrawableEffect, WorldSubset } from './subset.js';

/** An effect that this back end draws. */
interface DrawnEffect {
  readonly plan: EffectPlan;
  readonly textures: ReadonlyMap<string, Pixels>;
  readonly gpu: GpuSimulation | undefined;
  batches?: BatchLayer;
}

const blendOf = ({ program }: Drawing): Blend => (program as DrawProgram).source.blend;

/** All of a GPU back end that does not depend on the API. */
export abstract class GpuBackend<D extends Device> implements Backend {
  /** Settles when all has been built again after the last loss of the context or the device. */
  restored = Promise.resolve();
  private readonly effects = new Map<Simulation, DrawnEffect>();
  /** Of the last `compose`. */
  private readonly drawings: Drawing[] = [];
  private light?: typeof lightScene;
  /** @internal */
  protected readonly scene = new SceneBlock();

  /** @internal */
  constructor(
    /** @internal */
    protected device: D,
  ) {}

  /** @internal `unfit` are the root emitters whose shaders the device has failed to build. */
  async prepare(plan: EffectPlan, resources: Resources, unfit: readonly number[] = []): Promise<Simulation> {
    const { textures } = resources;
    const gpu = await prepareOnGpu(this.device, plan, resources, unfit);
    gpu.sharedParams = this.findRoomForParams(plan);
    try {
      await this.admit(gpu, { plan, textures, gpu });
      return gpu;
    } catch (error) {
      return (await import('./cpu-retry.js')).retryOnCpu(gpu.pools, error, (roots) =>
        this.prepare(plan, resources, [...unfit, ...roots]),
      );
    }
  }

  /** A back end that simulates as `backend` does, such as `cpu()`, and has this one ready to draw the result. */
  drawing(backend: Backend): Backend {
    return {
      prepare: async (plan, resources) => {
        const simulation = await backend.prepare(plan, resources);
        await this.admit(simulation, { plan, textures: resources.textures, gpu: undefined });
        return simulation;
      },
    };
  }

  /** Frees what the effects share. That also happens when the last of them is disposed. */
  dispose(): void {
    this.device.release();
  }

  /** @internal Called when the first effect comes, and when the last has gone. */
  protected onUse?(isInUse: boolean): void;

  /** @internal Builds everything again on a new device, and has every instance go on from its own time. */
  protected async rebuild(device: D): Promise<void> {
    this.device.release();
    this.device = device;
    await Promise.all(
      [...this.effects].map(([simulation, drawn]) =>
        this.build(simulation, drawn).then(() => drawn.gpu?.onRestore?.()),
      ),
    );
  }

  /** @internal Fills the scene block in, and lists what to draw, in order. */
  protected compose(
    world: World | WorldSubset,
    options: DrawOptions & SceneCopies<unknown>,
    width: number,
    height: number,
  ): Drawing[] {
    if (!world?.statsKeeper || !options) throw new TypeError('draw takes a world and a camera');
    world.callbacks.checkOutside('draw');
    const { scene } = this;
    scene.aim(this.device.name, options, width, height);
    scene.setOne('up', world.yDown ? -1 : 1);
    world.statsKeeper.beginDraw();
    if (this.device.isLost) return [];
    const { drawings } = this;
    const { effects } = world;
    let count = 0;
    for (let e = 0; e < effects.length; e++) {
      const effect: DrawableEffect = effects[e];
      const drawn = this.effects.get(effect.simulation);
      if (!drawn)
        throw new Error(
          'this back end draws a world made with createWorld(backend) or createWorld(backend.drawing(cpu()))',
        );
      const { gpu } = drawn;
      const { order } = drawn.plan;
      effect.wake?.();
      gpu?.cull();
      gpu?.submit();
      const params = gpu?.paramsInCommon;
      if (params && gpu.sharedParams !== undefined) scene.set('params', params, gpu.sharedParams);
      const fromCpu = drawn.batches?.drawingsOf(effect, scene.camera, options);
      const onGpu = gpu && effect.drawingOf ? effect : gpu;
      for (let m = 0; m < order.length; m++) {
        const member = order[m];
        const drawing =
          member.cells || !isDrawnWith(options, effect.plan.emitters[member.emitter].draw?.blend)
            ? undefined
            : onGpu?.drawingOf?.(member.emitter);
        if (drawing) countDraws(effect.emitterStats, member.name);
        const runs = fromCpu?.get(member);
        if (runs) for (const run of runs) drawings[count++] = run;
        else if (drawing) drawings[count++] = drawing;
      }
    }
    if (drawings.length > count) drawings.length = count;
    this.light?.(scene, world, options);
    if (needsDepth(world)) scene.resolveDepth(options.projection);
    return opaqueFirst(drawings, blendOf);
  }

  private async admit(simulation: Simulation, drawn: DrawnEffect): Promise<void> {
    if (this.effects.size === 0) this.onUse?.(true);
    this.effects.set(simulation, drawn);
    simulation.onDispose = () => {
      drawn.batches?.dispose();
      this.effects.delete(simulation);
      this.drawings.length = 0;
      if (this.effects.size > 0) return;
      this.device.release();
      this.onUse?.(false);
    };
    try {
      if (!this.device.isLost) await this.build(simulation, drawn);
    } catch (error) {
      simulation.dispose();
      throw error;
    }
  }

  private async build(simulation: Simulation, drawn: DrawnEffect): Promise<void> {
    const { plan, textures, gpu } = drawn;
    const isOnCpu = (emitter: number): boolean => !gpu || gpu.poolNumbers[emitter] < 0;
    drawn.batches?.dispose();
    drawn.batches = undefined;
    await gpu?.build(this.device);
    if (isLit(plan)) this.light = (await import('./scene-lights.js')).lightScene;
    if (plan.members.some((member) => member.cells || isOnCpu(member.emitter))) {
      const { BatchLayer } = await import('./batch-layer.js');
      drawn.batches = await BatchLayer.create(this.device, plan, textures, isOnCpu);
    }
    // Disposed while it was being rebuilt: what has been made since must go too.
    if (!this.effects.has(simulation)) simulation.dispose();
  }

  /** The first gap in the scene block that the effect's params fit. Without one they are read from each instance's uniforms. */
  private findRoomForParams({ paramWords }: EffectPlan): number | undefined {
    const taken = [...this.effects.values()].flatMap(({ gpu, plan }) =>
      gpu?.sharedParams === undefined
        ? []
        : [[gpu.sharedParams, gpu.sharedParams + Math.ceil(plan.paramWords / 4)]],
    );
    const vec4s = Math.ceil(paramWords / 4);
    const isFree = (start: number): boolean =>
      start + vec4s <= SHARED_PARAM_VEC4S &&
      taken.every(([from, to]) => start >= to || start + vec4s <= from);
    return vec4s ? [0, ...taken.map(([, end]) => end)].find(isFree) : undefined;
  }
}

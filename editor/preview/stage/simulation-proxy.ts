import type { Backend, Pixels, SpriteBatch } from 'iskra';
import type { EffectPlan, InstanceStorage, InstanceUniforms, LoadedFile, Simulation } from 'iskra/tools';

export interface Drawer {
  drawing(backend: Backend): Backend;
}

/** Written out as trees, instructions would repeat their operands without end. */
function byOperandId(key: string, value: unknown): unknown {
  const idOf = (operand: unknown): unknown =>
    typeof operand === 'object' ? [(operand as { id: number }).id] : operand;
  return key === 'operands' ? (value as unknown[]).map(idOf) : value;
}

/** All that a GPU's programs and textures for drawing sprites from the CPU depend on, and a scene's lights. */
function drawStateOf(
  { order, emitters, data }: EffectPlan,
  textures: ReadonlyMap<string, Pixels>,
): unknown[] {
  return order.flatMap((member) => {
    if (member.cells) return [member.name, 'cells'];
    const { draw, light } = emitters[member.emitter];
    const looksUp = draw?.programs.pixel.instructions.some(({ op }) => op === 'lookup');
    const style = JSON.stringify(
      [member.emitter, draw?.blend, draw?.sort, draw?.frames, draw?.programs, looksUp && data, !light],
      byOperandId,
    );
    const bound = [
      ...(draw?.programs.textures.map(({ name }) => name) ?? []),
      draw?.programs.mesh ?? [],
    ].flat();
    return [member.name, style, ...bound.map((name) => textures.get(name))];
  });
}

/**
 * A GPU back end sees this as one CPU simulation to draw. It forwards to the simulation of each new revision, so an
 * edit that leaves the draw state alone builds no shader and uploads no texture.
 */
export class SimulationProxy implements Simulation {
  onDispose: (() => void) | undefined;
  private held: Simulation | undefined;

  private constructor(private readonly drawState: readonly unknown[]) {}

  static async create(drawer: Drawer, loaded: LoadedFile): Promise<SimulationProxy> {
    const { plan, textures } = loaded;
    const proxy = new SimulationProxy(drawStateOf(plan, textures));
    try {
      await drawer.drawing({ prepare: async () => proxy }).prepare(plan, loaded);
    } catch (error) {
      proxy.remove();
      throw error;
    }
    return proxy;
  }

  get backends(): Simulation['backends'] {
    return this.simulation.backends;
  }

  suits({ plan, textures }: LoadedFile): boolean {
    const drawState = drawStateOf(plan, textures);
    return (
      drawState.length === this.drawState.length && drawState.every((part, i) => part === this.drawState[i])
    );
  }

  hold(simulation: Simulation): this {
    this.held = simulation;
    return this;
  }

  createStorage(instance: InstanceUniforms): InstanceStorage {
    return this.simulation.createStorage(instance);
  }

  flush(): void {
    this.simulation.flush();
  }

  collectSprites(storages: readonly InstanceStorage[], batches: SpriteBatch[], at: number): number {
    return this.simulation.collectSprites(storages, batches, at);
  }

  bytesOf(emitter: number): number {
    return this.simulation.bytesOf(emitter);
  }

  /** Frees the present simulation, and keeps the GPU's programs for the next. */
  dispose(): void {
    this.held?.dispose();
    this.held = undefined;
  }

  /** Frees the programs. */
  remove(): void {
    this.onDispose?.();
  }

  private get simulation(): Simulation {
    if (!this.held) throw new Error('the proxy holds no simulation');
    return this.held;
  }
}

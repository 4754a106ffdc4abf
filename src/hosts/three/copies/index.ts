import type { Object3D, Scene } from 'three';
import type { SceneCopies } from '../../../backends/gpu/scene-copies.js';
import type { Backend } from '../../../runtime/backend.js';
import type { DrawList } from '../ordering/effect-draws.js';
import type { Copier } from './copier.js';

/** The layers of a renderer share one. */
const copiers = new WeakMap<object, Copier<unknown>>();

/** A layer's way to the scene's depth and colour. The code that copies them is fetched with the first effect that reads one. */
export class Copies<Texture> {
  private copier: Copier<Texture> | undefined;

  constructor(
    private readonly renderer: object,
    private readonly fetch: () => Promise<new (renderer: never) => Copier<Texture>>,
  ) {}

  /** How many all layers of the renderer have made. */
  get count(): number {
    return copiers.get(this.renderer)?.count ?? 0;
  }

  /** Gives a back end with which `load` waits for that code, so that an effect's first frame is right. */
  preparing(backend: Backend): Backend {
    return {
      prepare: async (plan, resources) => {
        if (plan.emitters.some(({ draw }) => draw?.programs.readsScene)) await this.join();
        return backend.prepare(plan, resources);
      },
    };
  }

  /** The options with which to draw a list, or null if it has nothing to draw. On WebGPU, three may go on in a new pass. */
  optionsFor(list: DrawList): SceneCopies<Texture> | null | undefined {
    return this.copier?.optionsFor(list, this);
  }

  /** Call it whenever three comes to a layer, whose turn may draw the particles of others. */
  noteTurn(layer: Object3D, turn: unknown, scene: Scene): void {
    copiers.get(this.renderer)?.noteTurn?.(layer, turn, scene);
  }

  dispose(): void {
    this.copier?.leave(this);
  }

  private async join(): Promise<void> {
    const { renderer } = this;
    const ApiCopier = await this.fetch();
    this.copier = (copiers.get(renderer) as Copier<Texture> | undefined) ?? new ApiCopier(renderer as never);
    copiers.set(renderer, this.copier);
  }
}

import type { Material } from 'three';
import type { DrawOptions } from '../../../backends/gpu/scene-block.js';
import type { Backend } from '../../../runtime/backend.js';
import type { Copies } from '../copies/index.js';
import type { DrawList } from '../ordering/effect-draws.js';
import type { Pass } from './passes.js';

/** What a layer asks to have drawn, on any renderer. */
export interface Shot {
  readonly options: DrawOptions;
  readonly material: Material;
  /** Set where something other than the scene's picture is drawn. Its options come last. */
  readonly pass?: Pass | undefined;
  /** The camera's planes. */
  readonly near?: number;
  readonly far?: number;
  /** The camera's projection is for a reversed depth buffer. */
  readonly isReversed?: boolean;
}

/** Draws a world into what one kind of renderer is in the middle of rendering. */
export interface Painter {
  readonly backend: Backend & {
    drawing(backend: Backend): Backend;
    dispose(): void;
    restored?: Promise<void>;
  };
  readonly copies: Copies<unknown>;
  paint(list: DrawList, shot: Shot): void;
}

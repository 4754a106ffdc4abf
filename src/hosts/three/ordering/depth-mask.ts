import type { Camera, Material } from 'three';

/** A composer may render a layer several times for each mask that it makes. */
const RENDERS_PER_MASK = 4;

/**
 * A `SelectiveBloomEffect` keeps the pixels where the scene's depth is that of the chosen objects, or is empty. So while
 * one is in use, blended particles have to leave their depth too, whether they are chosen or not. They do so after all
 * else is drawn, so that it cuts nothing off.
 */
export class DepthMask {
  /** The mask is made after the scene is drawn, so a layer's first render has to assume that there will be one. */
  private rendersLeft = 1;
  isInUse = false;

  noteMask(): void {
    this.rendersLeft = RENDERS_PER_MASK;
  }

  /** Call it for each render whose depth an effect reads. Says whether blended particles leave theirs in it. */
  beginRender(): boolean {
    this.isInUse = this.rendersLeft > 0;
    if (this.isInUse) this.rendersLeft--;
    return this.isInUse;
  }

  /** Whether this is the depth pass of the chosen objects, whose camera sees only the selection's own layer. */
  isOfChosen(override: Material, camera: Camera): boolean {
    return this.isInUse && 'isMeshDepthMaterial' in override && !camera.layers.isEnabled(0);
  }
}

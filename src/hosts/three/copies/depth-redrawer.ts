import type { Camera, Object3D, Scene } from 'three';
import type { DrawableEffect } from '../../../backends/gpu/subset.js';
import { hasReversedDepth, type RenderItem, type RenderList } from '../internals.js';
import { MASK_AS_DEPTH } from '../painters/passes.js';
import type { Renderer } from '../renderer.js';
import { hasOpaqueTurn, Parts, Sequence, Wanted, type Orderable } from '../ordering/sequence.js';
import { OPAQUE_TURN } from '../ordering/turns.js';
import { CurrentLists, drawAgain } from './list-internals.js';

const [FAR, REVERSED_FAR] = [Float32Array.of(1), Float32Array.of(0)];

function copyInto<T>(to: T[], from: readonly T[]): void {
  for (let i = 0; i < from.length; i++) to[i] = from[i];
  to.length = from.length;
}

/** For a depth buffer that WebGL refuses to copy: draws again all that has written depth so far in this render. */
export class DepthRedrawer {
  private readonly lists: CurrentLists;
  private readonly sequence = new Sequence();
  private readonly waiting: DrawableEffect[] = [];
  /** The item of the render list that three has come to. */
  private layer: Object3D | undefined;
  private turn: unknown;
  private scene: Scene | undefined;

  constructor(
    private readonly renderer: Renderer,
    private readonly gl: WebGL2RenderingContext,
  ) {
    this.lists = new CurrentLists(renderer);
  }

  noteTurn(layer?: Object3D, turn?: unknown, scene?: Scene): void {
    this.layer = layer;
    this.turn = turn;
    this.scene = scene;
    this.lists.watch();
  }

  /** Into the bound framebuffer, which has only depth. False if the render began before its list could be noted. */
  draw(camera: Camera): boolean {
    const { list } = this.lists;
    if (!list) return false;
    this.clear();
    if (this.drawItems(list, list.opaque, camera) && this.drawItems(list, list.transmissive, camera))
      this.drawItems(list, list.transparent, camera);
    return true;
  }

  private clear(): void {
    const { gl, renderer } = this;
    const isReversed = 'backend' in renderer ? renderer.reversedDepthBuffer : hasReversedDepth(renderer);
    const mask = gl.getParameter(gl.DEPTH_WRITEMASK) as boolean;
    gl.depthMask(true);
    gl.clearBufferfv(gl.DEPTH, 0, isReversed ? REVERSED_FAR : FAR);
    gl.depthMask(mask);
  }

  /** Says whether three has gone past all of them. */
  private drawItems(list: RenderList, items: readonly RenderItem[] | undefined, camera: Camera): boolean {
    for (let i = 0; items && i < items.length; i++) {
      const { object, material, group } = items[i];
      if (!object.layers.test(camera.layers)) continue;
      if ('isIskraLayer' in object) {
        // A renderer that does not sort gives a layer one turn for all its particles.
        if (!group || group === OPAQUE_TURN)
          this.drawOpaqueParticles(object as Object3D as Orderable, camera);
        if (object === this.layer && group === this.turn) return false;
      } else if (material.depthWrite && material.depthTest) {
        drawAgain(this.renderer, list, items[i], this.scene as Scene, camera);
      }
    }
    return true;
  }

  private drawOpaqueParticles(layer: Orderable, camera: Camera): void {
    if (!hasOpaqueTurn(layer)) return;
    const { sequence, waiting } = this;
    // The layer's list may hold the particles that are waiting for this depth.
    const { drawList } = layer;
    const { part, render } = drawList;
    copyInto(waiting, drawList.drawables);
    sequence.layers[0] = layer;
    sequence.plan(camera, Wanted.inTurn, Parts.opaque, MASK_AS_DEPTH);
    sequence.draw(camera, 0, MASK_AS_DEPTH);
    copyInto(drawList.drawables, waiting);
    drawList.part = part;
    drawList.render = render;
    waiting.length = sequence.layers.length = 0;
  }
}

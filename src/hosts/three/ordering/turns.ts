// Gives the layers of a render list a turn to draw among its opaque objects, and between each two of its transparent ones.
import type { Camera, Object3D } from 'three';
import type { DepthMask } from './depth-mask.js';
import { Distortion } from './distortion.js';
import { Glass } from './glass.js';
import {
  afterSorting,
  drawsAllLists,
  isTransmissive,
  type RenderItem,
  type RenderList,
} from '../internals.js';
import { rendersBloomMask, rendersForDepthEffect } from '../pass-internals.js';
import { passLike } from '../painters/passes.js';
import type { Renderer } from '../renderer.js';
import { hasOpaqueTurn, Sequence, Wanted, type Orderable } from './sequence.js';

/** What a render list needs of a `Layer`. */
export interface Listed extends Orderable {
  readonly depthMask: DepthMask;
}

/** Turns that one layer has to itself: for its opaque particles, and at the very end for its `DepthMask`. */
export const [OPAQUE_TURN, MASK_TURN] = [{}, {}];

/** The turn at the end of the opaque objects, for what lies behind transmissive ones. */
const BEFORE_GLASS = -1;

/** It rides in a render item as its geometry group, which three hands to `onBeforeRender`. */
export class Turn {
  readonly item = {} as RenderItem;

  constructor(
    private readonly list: { readonly isInGlassPass: boolean },
    private readonly sequence: Sequence,
    private readonly number: number,
  ) {}

  /** Only now is the camera known: in XR, three goes through one list for each eye. */
  take(camera: Camera): void {
    const { sequence, number } = this;
    if (number === 0) sequence.plan(camera, Wanted.inTurn);
    if (number === BEFORE_GLASS)
      sequence.plan(camera, this.list.isInGlassPass ? Wanted.throughGlass : Wanted.beforeGlass);
    sequence.draw(camera, Math.max(number, 0));
  }
}

let renders = 0;
const renderersOfLayers = new WeakMap<Object3D, Renderer>();
const layersOfRenderers = new WeakMap<Renderer, Listed[]>();

const comesLater = (a: RenderItem, b: RenderItem): boolean =>
  (a.groupOrder - b.groupOrder || a.renderOrder - b.renderOrder) > 0;

/** Puts an item last among those of its render order. */
function insert(items: RenderItem[], item: RenderItem): void {
  let at = items.length;
  for (; at > 0 && comesLater(items[at - 1], item); at--) items[at] = items[at - 1];
  items[at] = item;
}

/** What is added to one of a renderer's lists. A render within a render, as for a mirror, has another list. */
class ListTurns {
  private readonly glass: Glass;
  private readonly distortion = new Distortion();
  private readonly runs: { sequence: Sequence; turns: Turn[] }[] = [];
  private readonly sorted: RenderItem[] = [];
  /** For the turns that layers have to themselves. The first `ownCount` are in use. */
  private readonly ownItems: RenderItem[] = [];
  private ownCount = 0;
  private target: unknown;

  constructor(private readonly renderer: Renderer) {
    this.glass = new Glass(!('backend' in renderer));
  }

  get isInGlassPass(): boolean {
    return this.glass.hasOwnPass && this.renderer.getRenderTarget() !== this.target;
  }

  addTo(list: RenderList): void {
    const { sorted, runs } = this;
    const { transparent } = list;
    this.prepareLayers(list);
    let layers = (this.ownCount = 0);
    for (let i = 0; i < transparent.length; i++) {
      const item = (sorted[i] = transparent[i]);
      if (!this.isLayer(item)) continue;
      layers++;
      const layer = item.object as Listed;
      if (hasOpaqueTurn(layer) || layer.depthMask.isInUse)
        insert(list.opaque, this.ownItem(item, OPAQUE_TURN));
    }
    sorted.length = transparent.length;
    if (layers) this.findGlass(list);
    let used = 0;
    for (let from = 0, to = 1, at = 0; layers && from < sorted.length; from = to++) {
      const { groupOrder, renderOrder } = sorted[from];
      while (
        to < sorted.length &&
        sorted[to].groupOrder === groupOrder &&
        sorted[to].renderOrder === renderOrder
      )
        to++;
      let first = from;
      while (first < to && !this.isLayer(sorted[first])) first++;
      if (first < to) at = this.addRun(list, used++, sorted[first], from, to, at);
      else for (let i = from; i < to; i++) transparent[at++] = sorted[i];
      if (to === sorted.length) transparent.length = at;
    }
    runs.length = this.distortion.runs.length = used;
    renders++;
    for (let i = 0; i < used; i++) runs[i].sequence.render = renders;
    if (layers && rendersForDepthEffect(this.renderer)) this.addMaskTurns(list);
    this.ownItems.length = this.ownCount;
  }

  /** A layer that was given an opaque material, as selective bloom does to darken it, still has to be sorted. */
  private prepareLayers({ opaque, transparent }: RenderList): void {
    const layers = layersOfRenderers.get(this.renderer) as Listed[];
    const isMask = rendersBloomMask(this.renderer);
    for (let i = 0; i < layers.length; i++) {
      const { material, depthMask } = layers[i];
      if (isMask) depthMask.noteMask();
      if (!material || material.transparent || passLike(material)) continue;
      let at = opaque.length - 1;
      while (at >= 0 && opaque[at].object !== layers[i]) at--;
      if (at >= 0) insert(transparent, opaque.splice(at, 1)[0]);
    }
  }

  private addMaskTurns({ transparent }: RenderList): void {
    for (const item of this.sorted)
      if (this.isLayer(item) && (item.object as Listed).depthMask.beginRender())
        transparent.push(this.ownItem(item, MASK_TURN));
  }

  private ownItem(layer: RenderItem, turn: object): RenderItem {
    const item = Object.assign((this.ownItems[this.ownCount++] ??= {} as RenderItem), layer);
    item.group = turn;
    return item;
  }

  private isLayer({ object }: RenderItem): boolean {
    return renderersOfLayers.get(object) === this.renderer;
  }

  private findGlass({ transparent, transmissive = transparent }: RenderList): void {
    const { items } = this.glass;
    let count = 0;
    for (let i = 0; drawsAllLists(this.renderer) && i < transmissive.length; i++)
      if (isTransmissive(transmissive[i].material)) items[count++] = transmissive[i];
    items.length = count;
    this.target = this.renderer.getRenderTarget();
  }

  /** Writes the sorted items `from` to `to` into the list at `at`, with turns in place of the layers. Gives the end. */
  private addRun(
    list: RenderList,
    run: number,
    first: RenderItem,
    from: number,
    to: number,
    at: number,
  ): number {
    const { layers, objects } = (this.runs[run] ??= {
      sequence: new Sequence(this.glass, this.distortion),
      turns: [],
    }).sequence;
    let layerCount = 0;
    let objectCount = 0;
    if (this.glass.items.length) list.opaque.push(this.itemOf(run, BEFORE_GLASS, first));
    list.transparent[at++] = this.itemOf(run, 0, first);
    for (let i = from; i < to; i++) {
      const item = this.sorted[i];
      // The turns pass for the first layer, so one that only another eye sees stays as it is.
      if (this.isLayer(item) && item.object.layers.mask === first.object.layers.mask) {
        layers[layerCount++] = item.object as Orderable;
      } else {
        list.transparent[at++] = objects[objectCount++] = item;
        list.transparent[at++] = this.itemOf(run, objectCount, first);
      }
    }
    layers.length = layerCount;
    objects.length = objectCount;
    return at;
  }

  private itemOf(run: number, number: number, layer: RenderItem): RenderItem {
    const { sequence, turns } = this.runs[run];
    const turn = (turns[number - BEFORE_GLASS] ??= new Turn(this, sequence, number));
    Object.assign(turn.item, layer).group = turn;
    return turn.item;
  }
}

const prepareList = (renderer: Renderer): ((list: RenderList) => void) => {
  const turns = new ListTurns(renderer);
  return (list) => turns.addTo(list);
};

/** Call it again in each frame, since a renderer whose context is restored makes new lists. */
export function giveTurns(renderer: Renderer, layer: Listed): void {
  if (!renderersOfLayers.has(layer))
    layersOfRenderers.set(renderer, [...(layersOfRenderers.get(renderer) ?? []), layer]);
  renderersOfLayers.set(layer, renderer);
  afterSorting(renderer, prepareList);
}

export function forgetLayer(renderer: Renderer, layer: Listed): void {
  const others = layersOfRenderers.get(renderer)?.filter((other) => other !== layer);
  layersOfRenderers.set(renderer, others ?? []);
}

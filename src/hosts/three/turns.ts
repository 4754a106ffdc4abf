// Gives the layers of a render list a turn to draw between each two of its transparent objects.
import type { Camera, Object3D } from 'three';
import { Glass } from './glass.js';
import {
  afterSorting,
  drawsAllLists,
  isTransmissive,
  type RenderItem,
  type RenderList,
} from './internals.js';
import type { Renderer } from './painter.js';
import { Sequence, Wanted, type Orderable } from './sequence.js';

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

/** Draws all of a layer at once, with its instances in order among themselves. */
export function onlyTurnOf(layer: Orderable): Turn {
  const sequence = new Sequence();
  sequence.layers.push(layer);
  return new Turn({ isInGlassPass: false }, sequence, 0);
}

const renderersOfLayers = new WeakMap<Object3D, Renderer>();

/** What is added to one of a renderer's lists. A render within a render, as for a mirror, has another list. */
class ListTurns {
  private readonly glass: Glass;
  private readonly runs: { sequence: Sequence; turns: Turn[] }[] = [];
  private readonly sorted: RenderItem[] = [];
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
    let layers = 0;
    for (let i = 0; i < transparent.length; i++) layers += +this.isLayer((sorted[i] = transparent[i]));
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
    runs.length = used;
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
    const { layers, objects } = (this.runs[run] ??= { sequence: new Sequence(this.glass), turns: [] })
      .sequence;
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
export function giveTurns(renderer: Renderer, layer: Orderable): void {
  renderersOfLayers.set(layer, renderer);
  afterSorting(renderer, prepareList);
}

// What drawing a scene's depth again uses of three's render lists, and of how it draws one of their items.
import type { BufferGeometry, Camera, GeometryGroup, Object3D, Scene } from 'three';
import { reach, renderListsOf, type RenderItem, type RenderList } from '../internals.js';
import type { Renderer } from '../renderer.js';
import { targetOf } from './internals.js';

/** Notes the list that a renderer last began for each target. A render within a render, as for a mirror, has another target. */
export class CurrentLists {
  private readonly byTarget = new WeakMap<object, RenderList>();
  private watched: object | undefined;

  constructor(private readonly renderer: Renderer) {
    this.watch();
  }

  get list(): RenderList | undefined {
    return this.byTarget.get(targetOf(this.renderer) ?? this);
  }

  /** A renderer whose context is restored makes new lists. */
  watch(): void {
    const lists = renderListsOf(this.renderer);
    if (lists === this.watched) return;
    const get = lists.get.bind(lists);
    this.watched = lists;
    lists.get = (scene, key, more) => {
      const list = get(scene, key, more);
      this.byTarget.set(targetOf(this.renderer) ?? this, list);
      return list;
    };
  }
}

interface Item extends RenderItem {
  readonly geometry: BufferGeometry;
  readonly clippingContext?: unknown;
}

/** Draws an item as three has just done, with the same program, but calls none of the user's hooks. */
export function drawAgain(
  renderer: Renderer,
  list: RenderList,
  item: RenderItem,
  scene: Scene,
  camera: Camera,
): void {
  const { object, geometry, material, clippingContext } = item as Item;
  const group = item.group as GeometryGroup;
  // A mirror may have drawn the object with its own camera since. A batch culls its parts in its class's hook.
  object.modelViewMatrix.multiplyMatrices(camera.matrixWorldInverse, object.matrixWorld);
  object.normalMatrix.getNormalMatrix(object.modelViewMatrix);
  if ('isBatchedMesh' in object) {
    const batch = Object.getPrototypeOf(object) as Object3D;
    batch.onBeforeRender.call(object, renderer as never, scene, camera, geometry, material, group as never);
  }
  if (!('backend' in renderer))
    return renderer.renderBufferDirect(camera, scene, geometry, material, object, group);
  const draw = reach<(...parts: unknown[]) => void>(renderer, '_renderObjectDirect');
  const lights = reach(list, 'lightsNode');
  // In a pass with a name of its own, since three draws the two sides of a transparent object apart.
  draw.call(renderer, object, material, scene, camera, lights, group, clippingContext, 'iskra depth');
}

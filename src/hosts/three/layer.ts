import {
  BufferGeometry,
  CustomBlending,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  OneFactor,
  OneMinusSrcAlphaFactor,
  SRGBColorSpace,
  type Camera,
  type Object3D,
  type PerspectiveCamera,
  type Scene,
} from 'three';
import type { Backend } from '../../runtime/backend.js';
import type { IsSolid } from '../../runtime/cells.js';
import type { Instance } from '../../runtime/instance.js';
import { checkInternals, isCompiling, skipNextDraw } from './internals.js';
import type { Painter, Renderer } from './painter.js';
import { LayerWorld } from './world.js';

const modelView = new Matrix4();

/** It is never compiled. It has three sort the layer as transparent, and holds the settings that the layer obeys. */
const standInMaterial = (): MeshBasicMaterial =>
  Object.assign(
    new MeshBasicMaterial({
      transparent: true,
      depthWrite: false,
      forceSinglePass: true,
      blending: CustomBlending,
      blendSrc: OneFactor,
      blendDst: OneMinusSrcAlphaFactor,
    }),
    // As a parameter, it would draw a warning before r175.
    { allowOverride: false },
  );

/** An empty mesh that draws its world when its turn comes in three's render list. */
export class Layer extends Mesh<BufferGeometry, MeshBasicMaterial> {
  /** Its coordinates are the layer's own. */
  readonly world: LayerWorld;

  /** @internal */
  constructor(
    private readonly renderer: Renderer,
    private readonly painter: Painter,
    simulator: Backend | undefined,
    isSolid: IsSolid | undefined,
  ) {
    checkInternals(renderer);
    super(new BufferGeometry(), standInMaterial());
    const { backend } = painter;
    this.world = new LayerWorld(simulator ? backend.drawing(simulator) : backend, this, isSolid);
    this.name = 'iskra';
    this.frustumCulled = false;
  }

  /** Has an instance follow an object's position, rotation and scale at each update. Gives a function that detaches it. */
  override attach(instance: Instance, object: Object3D): () => void;
  /** As on any `Object3D`: adds a child, and keeps its place in the world. */
  override attach(child: Object3D): this;
  override attach(subject: Instance | Object3D, object?: Object3D): this | (() => void) {
    if ((subject as Object3D | undefined)?.isObject3D) return super.attach(subject as Object3D);
    return this.world.attach(subject as Instance, object as Object3D);
  }

  override clone(): never {
    throw new Error('a layer cannot be cloned: call createLayer for another');
  }

  /** Leaves its parent, and frees the world and all that it holds on the GPU. */
  override dispose(): void {
    this.world.dispose();
    this.removeFromParent();
    this.painter.backend.dispose();
    this.geometry.dispose();
    this.material.dispose();
    // An Object3D has it only in the latest versions.
    super.dispose?.();
  }

  /** @internal */
  override onBeforeRender(renderer: Renderer, scene: Scene, camera: Camera): void {
    if (renderer !== this.renderer)
      throw new Error('a layer is drawn only by the renderer that was given to createLayer');
    if (!scene.overrideMaterial && !this.world.isIdle && !isCompiling(renderer)) this.paint(camera);
    skipNextDraw(renderer);
  }

  private paint(camera: Camera): void {
    if ('isArrayCamera' in camera)
      throw new Error(
        'a layer cannot be drawn with an ArrayCamera on WebGPURenderer: render once for each camera',
      );
    const { material } = this;
    const { near, far, reversedDepth: isReversed } = camera as Partial<PerspectiveCamera>;
    const { r, g, b } = material.color.getRGB({ r: 1, g: 1, b: 1 }, SRGBColorSpace);
    modelView.multiplyMatrices(camera.matrixWorldInverse, this.matrixWorld);
    const options = {
      view: modelView.elements,
      projection: camera.projectionMatrix.elements,
      sizeScale: modelView.getMaxScaleOnAxis(),
      pixelRatio: this.renderer.getPixelRatio(),
      tint: [r, g, b, material.opacity],
      depthTest: material.depthTest,
      depthWrite: material.depthWrite,
      squareCells: true,
    };
    this.world.cullFor(options, camera);
    this.painter.paint(this.world, { options, material, near, far, isReversed });
  }
}

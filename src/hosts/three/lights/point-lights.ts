import {
  LinearSRGBColorSpace,
  LOD,
  Matrix4,
  PointLight,
  type Camera,
  type Color,
  type Object3D,
  type Scene,
} from 'three';
import { createLightPool, type LightPool } from '../../adapter/lights.js';
import type { FollowingWorld } from '../../adapter/world.js';
import { rootOf } from '../root-of.js';

/** A layer. */
export interface LightOwner extends Object3D {
  readonly material: { readonly color: Color; readonly opacity: number };
}

const modelView = new Matrix4();
const viewer = { view: modelView.elements, projection: modelView.elements };

/**
 * The point lights that a layer's particles shine through. An idle one stays in the scene with no intensity, since three
 * builds its shaders for a number of lights. It is a `LOD` because three shows that the camera before it looks for lights,
 * while `onBeforeRender` would be a frame late.
 */
export class PointLights extends LOD {
  private readonly pool: LightPool;
  private readonly lights: PointLight[];

  constructor(
    private readonly layer: Object3D,
    private readonly material: LightOwner['material'],
    world: FollowingWorld,
    count: number,
  ) {
    super();
    this.name = 'iskra lights';
    this.pool = createLightPool(world, count);
    this.lights = Array.from({ length: count }, () => new PointLight(0xffffff, 0));
    this.add(...this.lights);
    // They shine for the cameras that draw the layer.
    for (const object of [this, ...this.lights]) object.layers = layer.layers;
  }

  override update(camera: Camera): void {
    // A pass with one material for all, such as a shadow map's, shows no light, and its camera has no say.
    if ((rootOf(this) as Scene).overrideMaterial) return;
    const { layer, material } = this;
    const { matrixWorld } = layer;
    modelView.multiplyMatrices(camera.matrixWorldInverse, matrixWorld);
    viewer.projection = camera.projectionMatrix.elements;
    const wanted = this.pool.lightsFor(viewer, camera);
    const scale = matrixWorld.getMaxScaleOnAxis();
    for (let i = 0; i < wanted.length; i++) {
      const { position, color, intensity, range } = wanted[i];
      const light = this.lights[i];
      light.intensity = intensity * scale * scale * material.opacity;
      if (!intensity) continue;
      light.distance = range * scale;
      light.color.setRGB(color[0], color[1], color[2], LinearSRGBColorSpace).multiply(material.color);
      light.position.fromArray(position);
      light.updateMatrix();
      light.matrixWorld.multiplyMatrices(matrixWorld, light.matrix);
    }
  }
}

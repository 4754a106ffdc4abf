import {
  DirectionalLight,
  Fog,
  HemisphereLight,
  PMREMGenerator,
  Scene,
  type MeshStandardMaterial,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { time } from '../../state.js';
import { homeView, pose } from '../view/camera.js';
import { distanceOf } from '../view/pose.js';
import { createFigure } from './figure.js';
import { Ground } from './ground.js';
import { DAY, NIGHT, type Hour } from './hours.js';
import type { Model } from './model.js';
import { hasFigure, hasFog, hasGround, isDay, isGroundLowered, model } from './settings.js';
import { Sky } from './sky.js';

/** As multiples of the distance to the target. Clear air is a fog beyond the far plane, so no shader changes with it. */
const FOG = { thick: [0.3, 2.6], clear: [1000, 2000] };
const GROUND_REACH = 40;
/** Metres. Shadows cover at least this much to each side, so the figure has its own. */
const LEAST_SHADOW_REACH = 4;

/** All that stands around the effect. It is made once, and follows the settings. */
export class Scenery {
  readonly scene = new Scene();
  private readonly fog = (this.scene.fog = new Fog(0));
  private readonly sky = new Sky();
  private readonly ground = new Ground();
  private readonly figure = createFigure();
  private readonly ambient = new HemisphereLight();
  private readonly sun = new DirectionalLight();
  private readonly reflections = new Map<Hour, WebGLRenderTarget>();
  private model: Model | undefined;

  constructor(
    private readonly renderer: WebGLRenderer,
    shadowSide: number,
  ) {
    const { sun } = this;
    sun.castShadow = true;
    sun.shadow.mapSize.setScalar(shadowSide);
    sun.shadow.radius = 1.5;
    this.figure.rotation.y = 0.7;
    this.scene.add(this.sky, this.ground, this.figure, this.ambient, sun, sun.target);
  }

  get hour(): Hour {
    return isDay.peek() ? DAY : NIGHT;
  }

  update(): void {
    const { hour, fog, ground, figure } = this;
    const { center, height } = homeView.peek();
    const { target } = pose.peek();
    const distance = distanceOf(pose.peek());
    const level = isGroundLowered.peek() ? Math.min(0, center[1] - height / 2) : 0;

    const [near, far] = FOG[hasFog.peek() ? 'thick' : 'clear'];
    [fog.near, fog.far] = [near * distance, far * distance];
    fog.color.set(hour.horizon);
    this.sky.show(hour, hasFog.peek());
    ground.visible = hasGround.peek();
    ground.material.color.set(hour.ground);
    ground.spread(target[0], level, target[2], GROUND_REACH * distance);
    figure.visible = hasFigure.peek();
    figure.position.set(center[0] - Math.max(1, 0.45 * height), level, 0);
    this.light(center[0], level, Math.max(LEAST_SHADOW_REACH, height));
    this.placeModel(model.peek());
  }

  /** They are lost with the context, and are rendered again when needed. */
  forgetReflections(): void {
    for (const target of this.reflections.values()) target.dispose();
    this.reflections.clear();
  }

  dispose(): void {
    this.forgetReflections();
    this.model?.dispose();
    this.model?.object.removeFromParent();
    this.sun.dispose();
    for (const { geometry, material } of [this.sky, this.ground, this.figure]) {
      geometry.dispose();
      material.dispose();
    }
  }

  private light(x: number, y: number, reach: number): void {
    const { hour, ambient, sun } = this;
    ambient.color.set(hour.ambient.sky);
    ambient.groundColor.set(hour.ambient.ground);
    ambient.intensity = hour.ambient.intensity;
    sun.color.set(hour.sun.color);
    sun.intensity = hour.sun.intensity;
    sun.target.position.set(x, y, 0);
    sun.position
      .fromArray(hour.sun.from)
      .setLength(3 * reach)
      .add(sun.target.position);
    const { camera, mapSize } = sun.shadow;
    if (camera.top === reach && camera.near === 0) return;
    Object.assign(camera, {
      left: -reach,
      right: reach,
      bottom: -reach,
      top: reach,
      near: 0,
      far: 6 * reach,
    });
    camera.updateProjectionMatrix();
    sun.shadow.normalBias = (4 * reach) / mapSize.x;
  }

  private placeModel(wanted: Model | undefined): void {
    if (wanted !== this.model) {
      this.model?.object.removeFromParent();
      if (wanted) this.scene.add(wanted.object);
      this.model = wanted;
    }
    if (!wanted) return;
    wanted.poseAt(time.peek());
    // With nothing to reflect, metal is black.
    const { texture } = this.reflectionOf(this.hour);
    for (const material of wanted.materials as Set<MeshStandardMaterial>)
      if (material.isMeshStandardMaterial) material.envMap = texture;
  }

  private reflectionOf(hour: Hour): WebGLRenderTarget {
    if (!this.reflections.has(hour)) {
      const generator = new PMREMGenerator(this.renderer);
      this.reflections.set(hour, generator.fromScene(new Scene().add(this.sky), 0, 0.1, 10, { size: 16 }));
      generator.dispose();
      this.scene.add(this.sky);
    }
    return this.reflections.get(hour)!;
  }
}

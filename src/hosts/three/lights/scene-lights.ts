// Reads a scene's lights as plain data. Fetched with the first effect that is `lit`.
import { Color, LinearSRGBColorSpace, type Camera, type Object3D } from 'three';
import type { HemisphereLight, SpotLight } from 'three';
import type { Light } from '../../../render/lights/light.js';

type SceneLight = Omit<SpotLight, 'type'> &
  Pick<HemisphereLight, 'groundColor'> &
  Partial<Record<`is${'Ambient' | 'Hemisphere' | 'Directional' | 'Sun' | 'Point'}Light`, true>>;

const triple = (): number[] => [0.5, 0.5, 0.5];

/** Has the keys of every type, so that it can be used again for any light. */
class Entry {
  type: Light['type'] = 'ambient';
  readonly color = triple();
  readonly groundColor = triple();
  readonly position = triple();
  readonly direction = triple();
  intensity = 0.5;
  distance = 0.5;
  decay = 0.5;
  angle = 0.5;
  penumbra = 0.5;
}

const color = new Color();

function read(from: Color, to: number[]): void {
  from.getRGB(color, LinearSRGBColorSpace);
  color.toArray(to);
}

function typeOf(light: SceneLight): Light['type'] | undefined {
  if (light.isPointLight) return 'point';
  if (light.isSpotLight) return 'spot';
  if (light.isDirectionalLight || light.isSunLight) return 'directional';
  if (light.isHemisphereLight) return 'hemisphere';
  // A Lambert material takes no area light either.
  return light.isAmbientLight ? 'ambient' : undefined;
}

export class SceneLights {
  private readonly entries: Entry[] = [];
  private count = 0;

  /** Those that three would use for this camera, in the scene's coordinates. The result is reused. */
  gather(scene: Object3D, camera: Camera): readonly Light[] {
    this.count = 0;
    this.visit(scene, camera);
    // Shortening an array may free its storage, so the rest are only switched off.
    for (let i = this.count; i < this.entries.length; i++) this.entries[i].intensity = 0;
    return this.entries;
  }

  private visit(object: Object3D, camera: Camera): void {
    if (!object.visible) return;
    const light = object as unknown as SceneLight;
    if (light.isLight && light.intensity && object.layers.test(camera.layers)) this.add(light);
    const { children } = object;
    for (let i = 0; i < children.length; i++) this.visit(children[i], camera);
  }

  private add(light: SceneLight): void {
    const type = typeOf(light);
    if (!type) return;
    const entry = (this.entries[this.count++] ??= new Entry());
    entry.type = type;
    entry.intensity = light.intensity;
    read(light.color, entry.color);
    if (type === 'hemisphere') read(light.groundColor, entry.groundColor);
    // What has no target shines towards the scene's origin.
    const target = (light.target as Object3D | undefined)?.matrixWorld.elements;
    let sum = light.intensity;
    for (let i = 0; i < 3; i++) {
      entry.position[i] = light.matrixWorld.elements[12 + i];
      entry.direction[i] = (target ? target[12 + i] : 0) - entry.position[i];
      sum += entry.direction[i] + entry.color[i];
    }
    if (type === 'point' || type === 'spot') {
      entry.distance = light.distance;
      entry.decay = light.decay;
    }
    if (type === 'spot') {
      entry.angle = light.angle;
      entry.penumbra = light.penumbra;
    }
    // One broken light must not put out the others.
    if (!Number.isFinite(sum)) this.count--;
  }
}

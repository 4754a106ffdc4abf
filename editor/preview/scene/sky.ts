import { BackSide, Color, Mesh, ShaderMaterial, SphereGeometry } from 'three';
import type { Hour } from './hours.js';

/** Around the eye, on the far plane. */
const VERTEX = `
varying vec3 direction;
void main() {
  direction = position;
  gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
}`;

const FRAGMENT = `
uniform vec3 zenith, horizon;
uniform float stars, haze;
varying vec3 direction;
void main() {
  vec3 way = normalize(direction);
  float height = 1.0 - exp(-max(way.y, 0.0) * mix(7.0, 1.5, haze));
  vec3 cell = floor(way * 90.0);
  vec3 random = fract(cell * vec3(0.1031, 0.1030, 0.0973));
  random += dot(random, random.yxz + 33.33);
  random = fract((random.xxy + random.yxx) * random.zyx);
  float star = step(0.9, random.x) * random.y * (1.0 - smoothstep(0.0, 0.16, length(way * 90.0 - cell - 0.3 - 0.4 * random)));
  gl_FragColor = vec4(mix(horizon, zenith, height) + stars * (1.0 - haze) * height * star, 1.0);
}`;

/** A gradient, with stars at night. */
export class Sky extends Mesh<SphereGeometry, ShaderMaterial> {
  constructor() {
    const uniforms = {
      zenith: { value: new Color() },
      horizon: { value: new Color() },
      stars: { value: 0 },
      haze: { value: 0 },
    };
    const shaders = { vertexShader: VERTEX, fragmentShader: FRAGMENT };
    super(
      new SphereGeometry(1, 16, 8),
      new ShaderMaterial({ ...shaders, uniforms, side: BackSide, depthWrite: false }),
    );
    this.frustumCulled = false;
    // After the ground, which hides half of it.
    this.renderOrder = 1;
  }

  show({ zenith, horizon, stars }: Hour, isFoggy: boolean): void {
    const { uniforms } = this.material;
    (uniforms.zenith.value as Color).set(zenith);
    (uniforms.horizon.value as Color).set(horizon);
    uniforms.stars.value = stars;
    uniforms.haze.value = Number(isFoggy);
  }
}

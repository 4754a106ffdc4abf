import { CircleGeometry, Mesh, MeshLambertMaterial } from 'three';

/** Squares of a metre, and stronger lines at every tenth. Each fades out where it would be too fine to draw. */
const DECLARATIONS = `
varying vec3 place;
uniform float reach;
float linesOf(vec2 at) {
  vec2 pixel = fwidth(at);
  vec2 line = (1.0 - smoothstep(0.0, 1.2, abs(fract(at + 0.5) - 0.5) / pixel)) * (1.0 - smoothstep(0.03, 0.3, pixel));
  return max(line.x, line.y);
}
float checksOf(vec2 at) {
  vec2 pixel = fwidth(at);
  vec2 side = clamp((abs(fract(at / 2.0 + 0.25) - 0.5) - 0.25) * 4.0 / pixel, -1.0, 1.0);
  return side.x * side.y * (1.0 - smoothstep(0.1, 0.6, max(pixel.x, pixel.y)));
}`;

const PATTERN = `
diffuseColor.rgb *= 1.0 + 0.06 * checksOf(place.xz) + 0.3 * linesOf(place.xz) + 0.3 * linesOf(place.xz / 10.0);`;

/** It melts into the sky, whose colour at the horizon is the fog's, long before its edge. */
const HORIZON = `
float away = length(place.xz - cameraPosition.xz) / reach;
gl_FragColor.rgb = mix(gl_FragColor.rgb, fogColor, 1.0 - exp(-16.0 * away * away));`;

const after = (text: string, chunk: string, code: string): string =>
  text.replace(`#include <${chunk}>`, `$&${code}`);

/** A plane to the horizon, which takes light and shadows. From below it does not show. */
export class Ground extends Mesh<CircleGeometry, MeshLambertMaterial> {
  private readonly reach = { value: 1 };

  constructor() {
    // Pushed back a little, so that a decal at its very height wins.
    const offset = { polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 4 };
    super(new CircleGeometry(1, 24).rotateX(-Math.PI / 2), new MeshLambertMaterial(offset));
    this.receiveShadow = true;
    this.material.onBeforeCompile = (shader) => {
      shader.uniforms.reach = this.reach;
      shader.vertexShader = after(
        after(shader.vertexShader, 'common', '\nvarying vec3 place;'),
        'begin_vertex',
        '\nplace = (modelMatrix * vec4(position, 1.0)).xyz;',
      );
      const declared = after(shader.fragmentShader, 'common', DECLARATIONS);
      shader.fragmentShader = after(after(declared, 'color_fragment', PATTERN), 'fog_fragment', HORIZON);
    };
  }

  spread(x: number, y: number, z: number, reach: number): void {
    this.position.set(x, y, z);
    this.scale.setScalar((this.reach.value = reach));
  }
}

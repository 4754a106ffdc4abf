import type { Material } from 'three';
import type { WebGL2Backend, WebGL2DrawOptions } from '../../../backends/webgl2/backend.js';
import { GLSL } from '../../../codegen/glsl.js';
import { Copies } from '../copies/index.js';
import type { DrawList } from '../ordering/effect-draws.js';
import { gradeText } from './grading.js';
import { attachmentsOf, stateOf } from '../internals.js';
import type { Renderer } from '../renderer.js';

/** The function that a WebGL2 back end grades with. */
export const gradeFunction = (
  toneMap: string,
): string => `vec3 grade(vec3 c, float fog) {${gradeText(GLSL, toneMap)}
return c;
}`;

export const copiesOnWebGL2 = (renderer: Renderer): Copies<WebGLTexture> =>
  new Copies(renderer, async () => (await import('../copies/gl-copier.js')).GlCopier);

/**
 * Draws on a context whose state three caches. Asking for the blend and depth functions would wait for the GPU
 * process, so three first sets those of the layer's material, and the same are put back afterwards.
 */
export function drawOnSharedContext(
  renderer: Renderer,
  gl: WebGL2RenderingContext,
  backend: WebGL2Backend,
  copies: Copies<WebGLTexture>,
): (world: DrawList, material: Material, options: WebGL2DrawOptions) => void {
  return (world, material, options) => {
    const scene = copies.optionsFor(world);
    if (scene === null) return;
    const attachments = attachmentsOf(renderer);
    stateOf(renderer).setMaterial(material, false, 0);
    const { attachment = 0 } = options;
    if (attachment < 0) gl.colorMask(false, false, false, false);
    else if (attachments > 1)
      gl.drawBuffers([...Array<number>(attachment).fill(gl.NONE), gl.COLOR_ATTACHMENT0 + attachment]);
    backend.draw(world, { ...options, ...scene, preserveState: false });
    if (attachment < 0)
      gl.colorMask(material.colorWrite, material.colorWrite, material.colorWrite, material.colorWrite);
    else if (attachments > 1)
      gl.drawBuffers(Array.from({ length: attachments }, (_, i) => gl.COLOR_ATTACHMENT0 + i));
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.depthFunc(options.reversedDepth ? gl.GEQUAL : gl.LEQUAL);
    gl.depthMask(material.depthWrite);
  };
}

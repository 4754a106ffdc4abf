import { ColorManagement, NoToneMapping, type WebGLRenderer } from 'three';
import { WebGL2Backend } from '../../../backends/webgl2/backend.js';
import { copiesOnWebGL2, drawOnSharedContext, gradeFunction } from './gl-draw.js';
import { beforeFog, createGrader } from './grading.js';
import { hasReversedDepth, outputSpaceOf } from '../internals.js';
import type { Painter } from './painter.js';
import { finishWithDepth } from './passes.js';
import { chunkToneMapping } from './tone-mapping.js';

/** Takes z from -w..w to w..0. */
const reversed = (projection: ArrayLike<number>): number[] =>
  Array.from(projection, (x, i) => (i % 4 === 2 ? (projection[i + 1] - x) / 2 : x));

/** `WebGLRenderer` tone-maps and encodes in each material on a canvas, and leaves a render target linear. */
export function paintWebGLRenderer(renderer: WebGLRenderer): Painter {
  if (!renderer.capabilities.isWebGL2)
    throw new Error('iskra/three needs WebGL2 or WebGPU, but this renderer has WebGL1');
  const gl = renderer.getContext() as WebGL2RenderingContext;
  // It ends each render with the colour mask open, which is how an update leaves it.
  const preservesState = false;
  const { functions, code } = chunkToneMapping();
  const backend = new WebGL2Backend(
    gl,
    preservesState,
    `${functions}\n${beforeFog(gradeFunction(code))}\n${finishWithDepth()}`,
  );
  const copies = copiesOnWebGL2(renderer);
  const draw = drawOnSharedContext(renderer, gl, backend, copies);
  const grade = createGrader();
  return {
    backend,
    copies,
    paint(world, { options, material, pass, far, isReversed }) {
      const space = outputSpaceOf(renderer);
      const toneMapping = space !== undefined && material.toneMapped ? renderer.toneMapping : NoToneMapping;
      const colorSpace = space ?? ColorManagement.workingColorSpace;
      const reversedDepth = hasReversedDepth(renderer);
      draw(world, material, {
        ...options,
        ...grade({ toneMapping, colorSpace }, renderer.toneMappingExposure),
        // three reverses a camera only when it first draws a material with it, and never before r179.
        projection: reversedDepth && !isReversed ? reversed(options.projection) : options.projection,
        logDepthFar: renderer.capabilities.logarithmicDepthBuffer ? far : undefined,
        reversedDepth,
        ...pass,
      });
    },
  };
}

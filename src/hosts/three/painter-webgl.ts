import { NoToneMapping, SRGBColorSpace, type WebGLRenderer } from 'three';
import { WebGL2Backend } from '../../backends/webgl2/backend.js';
import { loadGlyphsOf } from '../../render/raster/glyphs/load.js';
import { drawOnSharedContext } from './gl-draw.js';
import { outputSpaceOf } from './internals.js';
import type { Painter } from './painter.js';
import { gradeSource } from './tone-mapping.js';

/** `WebGLRenderer` tone-maps and encodes in each material on a canvas, and leaves a render target linear. */
export function paintWebGLRenderer(renderer: WebGLRenderer): Painter {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  // It ends each render with the colour mask open, which is how an update leaves it.
  const preservesState = false;
  const backend = new WebGL2Backend(gl, loadGlyphsOf, preservesState, gradeSource());
  const draw = drawOnSharedContext(renderer, gl, backend);
  return {
    backend,
    paint(world, { options, material, far }) {
      const { logarithmicDepthBuffer, reversedDepthBuffer } = renderer.capabilities;
      const space = outputSpaceOf(renderer);
      const isEncoded = space === SRGBColorSpace;
      const toneMapping = space !== undefined && material.toneMapped ? renderer.toneMapping : NoToneMapping;
      draw(world, material, {
        ...options,
        linear: !isEncoded || toneMapping !== NoToneMapping,
        grading: [toneMapping, renderer.toneMappingExposure, Number(isEncoded), 0],
        logDepthFar: logarithmicDepthBuffer ? far : undefined,
        reversedDepth: reversedDepthBuffer,
      });
    },
  };
}

// What copying uses of three beyond its documented interface, on any renderer.
import type { RenderTarget } from 'three';
import type { Renderer } from '../renderer.js';

/** Goes up with each call of `render`. */
export const renderCountOf = (renderer: Renderer): number =>
  'backend' in renderer ? renderer.info.render.calls : renderer.info.render.frame;

/** What is being drawn into, which may be a target of three's own. Null for the canvas. */
export const targetOf = (renderer: Renderer): RenderTarget | null => renderer.getRenderTarget();

const size = { width: 0, height: 0 };

/** Of what is being drawn into. The result is reused. */
export function sizeOf(renderer: Renderer, gl: WebGL2RenderingContext): typeof size {
  const target = targetOf(renderer);
  const level = renderer.getActiveMipmapLevel();
  size.width = target ? Math.max(target.width >> level, 1) : gl.drawingBufferWidth;
  size.height = target ? Math.max(target.height >> level, 1) : gl.drawingBufferHeight;
  return size;
}

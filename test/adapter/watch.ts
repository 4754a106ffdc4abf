// Runs in a page, beside an engine.
import { glStateOf } from '../gpu/gl-state.js';

/** Gives the names of what `work` leaves changed in the context, and any error that it holds. */
export function changesBy(gl: WebGL2RenderingContext, work: () => void): string[] {
  const before = glStateOf(gl);
  work();
  const after = glStateOf(gl);
  const error = gl.getError();
  const changed = Object.keys(before).filter((name) => String(before[name]) !== String(after[name]));
  return error ? [...changed, `error ${error}`] : changed;
}

export function pixelsOf(gl: WebGL2RenderingContext): number[] {
  const data = new Uint8Array(gl.drawingBufferWidth * gl.drawingBufferHeight * 4);
  gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, data);
  return [...data];
}

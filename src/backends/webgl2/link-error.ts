import { shaderError } from '../gpu/shader-error.js';

/** Why a program did not link: the log of the shader that did not compile, or else the program's own. */
export function linkError(
  gl: WebGL2RenderingContext,
  label: string,
  program: WebGLProgram,
  shaders: readonly WebGLShader[],
): Error {
  const failed = shaders.find((shader) => !gl.getShaderParameter(shader, gl.COMPILE_STATUS));
  const log =
    (failed ? gl.getShaderInfoLog(failed) : gl.getProgramInfoLog(program)) || 'the driver gives no reason';
  const lines = failed ? [...log.matchAll(/\b0:(\d+)/g)].map(([, line]) => +line) : [];
  return shaderError(label, log, (failed && gl.getShaderSource(failed)) ?? '', lines);
}

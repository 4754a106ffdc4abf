import { drawOnWhite, type BackdropPass } from '../gpu/backdrop.js';
import type { Drawing, Resource } from '../gpu/device.js';
import { GlProgram } from './program.js';

const SHADERS = {
  label: 'backdrop',
  vertex: `#version 300 es
void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.0, 1.0); }`,
  fragment: `#version 300 es
out lowp vec4 fragment;
void main() { fragment = vec4(1.0); }`,
};

/** The passes of gpu/backdrop.ts, on WebGL2. */
export class GlBackdrop implements Resource {
  private constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly program: GlProgram,
  ) {}

  static async create(gl: WebGL2RenderingContext): Promise<GlBackdrop> {
    return new GlBackdrop(gl, await new GlProgram(gl, SHADERS).finish());
  }

  drawAll(drawings: readonly Drawing[], draw: (drawing: Drawing) => void): void {
    const { gl } = this;
    drawOnWhite(drawings, draw, this.cover, !!gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING));
  }

  dispose(): void {
    this.program.dispose();
  }

  private readonly cover = (pass: BackdropPass): void => {
    const { gl } = this;
    const testsDepth = gl.isEnabled(gl.DEPTH_TEST);
    gl.disable(gl.DEPTH_TEST);
    gl.blendEquationSeparate(
      pass === 'lift' ? gl.FUNC_REVERSE_SUBTRACT : gl.FUNC_ADD,
      pass === 'clamp' ? gl.MIN : gl.FUNC_ADD,
    );
    gl.blendFuncSeparate(pass === 'clamp' ? gl.ZERO : gl.ONE_MINUS_DST_ALPHA, gl.ONE, gl.ZERO, gl.ONE);
    this.program.use(0, 0, 0, 0);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.blendEquation(gl.FUNC_ADD);
    if (testsDepth) gl.enable(gl.DEPTH_TEST);
  };
}

import type { Resource } from '../gpu/device.js';
import { SAMPLERS, type Shaders } from '../../codegen/glsl.js';

/** The uniform buffer binding that the scene block uses while a draw lasts. */
export const SCENE_BINDING = 0;

export class GlProgram implements Resource {
  private readonly program: WebGLProgram;
  private readonly shaders: readonly WebGLShader[];
  private job: WebGLUniformLocation | null = null;
  private target: WebGLUniformLocation | null = null;

  /** Only starts the work, so that the driver can build several programs at once. */
  constructor(
    private readonly gl: WebGL2RenderingContext,
    readonly source: Shaders,
  ) {
    this.program = gl.createProgram();
    this.shaders = [source.vertex, source.fragment].flatMap((text, i) => {
      const shader = gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
      if (!shader) return [];
      gl.shaderSource(shader, text);
      gl.compileShader(shader);
      gl.attachShader(this.program, shader);
      return shader;
    });
    gl.linkProgram(this.program);
  }

  /** Waits for the driver, and throws with its log if it has failed. */
  async finish(): Promise<this> {
    const { gl, program, shaders, source } = this;
    const parallel = gl.getExtension('KHR_parallel_shader_compile');
    await Promise.resolve();
    while (parallel && gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR) === false) {
      await new Promise((resume) => setTimeout(resume, 2));
    }
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      const error = (await import('./link-error.js')).linkError(gl, source.label, program, shaders);
      this.dispose();
      throw error;
    }
    const before = gl.getParameter(gl.CURRENT_PROGRAM) as WebGLProgram | null;
    gl.useProgram(program);
    SAMPLERS.forEach((name, unit) => gl.uniform1i(gl.getUniformLocation(program, name), unit));
    gl.useProgram(before);
    const block = gl.getUniformBlockIndex(program, 'Scene');
    if (block !== gl.INVALID_INDEX) gl.uniformBlockBinding(program, block, SCENE_BINDING);
    this.job = gl.getUniformLocation(program, 'job');
    this.target = gl.getUniformLocation(program, 'target');
    return this;
  }

  use(list: number, entries: number, third: number, fourth: number): void {
    this.gl.useProgram(this.program);
    this.gl.uniform4ui(this.job, list, entries, third, fourth);
  }

  aim(width: number, height: number, group: number): void {
    this.gl.uniform3i(this.target, width, height, group);
  }

  dispose(): void {
    for (const shader of this.shaders) this.gl.deleteShader(shader);
    this.gl.deleteProgram(this.program);
  }
}

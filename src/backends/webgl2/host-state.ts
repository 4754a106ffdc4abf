import { SAMPLERS } from '../../codegen/glsl.js';
import { SCENE_BINDING } from './program.js';

type Gl = WebGL2RenderingContext;

/**
 * Borrows the host's context: every change notes how to undo itself. Only what is touched is asked for,
 * since some queries wait for the GPU process.
 */
export class StateGuard {
  private readonly undoing: (() => void)[] = [];
  private readonly touched = new Set<number>();

  constructor(readonly gl: Gl) {}

  /** Notes, once, the value that `restore` will get back. */
  keep<T>(parameter: number, restore: (value: T) => void, key = parameter): void {
    if (this.touched.has(key)) return;
    this.touched.add(key);
    const value = this.gl.getParameter(parameter) as T;
    this.undoing.push(() => restore(value));
  }

  switch(capability: number, isOn: boolean): void {
    const { gl } = this;
    const set = (on: boolean): void => (on ? gl.enable(capability) : gl.disable(capability));
    const wasOn = gl.isEnabled(capability);
    if (wasOn === isOn) return;
    set(isOn);
    this.undoing.push(() => set(wasOn));
  }

  bindTexture(sampler: string, texture: WebGLTexture | null): void {
    const { gl } = this;
    const unit = SAMPLERS.indexOf(sampler);
    const isFlat = sampler === 'tableData' || sampler.startsWith('picture');
    const target = isFlat ? gl.TEXTURE_2D : gl.TEXTURE_2D_ARRAY;
    this.keep<number>(gl.ACTIVE_TEXTURE, (active) => gl.activeTexture(active));
    gl.activeTexture(gl.TEXTURE0 + unit);
    const rebind = (old: WebGLTexture | null): void => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(target, old);
    };
    this.keep(isFlat ? gl.TEXTURE_BINDING_2D : gl.TEXTURE_BINDING_2D_ARRAY, rebind, unit);
    this.keep<WebGLSampler | null>(gl.SAMPLER_BINDING, (old) => gl.bindSampler(unit, old), -1 - unit);
    gl.bindSampler(unit, null);
    gl.bindTexture(target, texture);
  }

  bindFramebuffer(target: number, framebuffer: WebGLFramebuffer): void {
    const { gl } = this;
    const binding =
      target === gl.READ_FRAMEBUFFER ? gl.READ_FRAMEBUFFER_BINDING : gl.DRAW_FRAMEBUFFER_BINDING;
    this.keep<WebGLFramebuffer | null>(binding, (old) => gl.bindFramebuffer(target, old));
    gl.bindFramebuffer(target, framebuffer);
  }

  bindSceneBuffer(buffer: WebGLBuffer): void {
    const { gl } = this;
    this.keep<WebGLBuffer | null>(gl.UNIFORM_BUFFER_BINDING, (old) => gl.bindBuffer(gl.UNIFORM_BUFFER, old));
    const old = gl.getIndexedParameter(gl.UNIFORM_BUFFER_BINDING, SCENE_BINDING) as WebGLBuffer | null;
    const [start, size] = old
      ? [gl.UNIFORM_BUFFER_START, gl.UNIFORM_BUFFER_SIZE].map(
          (name) => gl.getIndexedParameter(name, SCENE_BINDING) as number,
        )
      : [];
    this.undoing.push(() =>
      size
        ? gl.bindBufferRange(gl.UNIFORM_BUFFER, SCENE_BINDING, old, start, size)
        : gl.bindBufferBase(gl.UNIFORM_BUFFER, SCENE_BINDING, old),
    );
    gl.bindBufferBase(gl.UNIFORM_BUFFER, SCENE_BINDING, buffer);
  }

  /** Before drawing with a program and a vertex array of our own. */
  takeOverDrawing(vertexArray: WebGLVertexArrayObject): void {
    const { gl } = this;
    this.keep<WebGLProgram | null>(gl.CURRENT_PROGRAM, (old) => gl.useProgram(old));
    this.keep<WebGLVertexArrayObject | null>(gl.VERTEX_ARRAY_BINDING, (old) => gl.bindVertexArray(old));
    gl.bindVertexArray(vertexArray);
    this.switch(gl.CULL_FACE, false);
  }

  /** Before bytes are moved between an array and a texture, in either direction. */
  usePlainPixels(direction: 'PACK' | 'UNPACK', preservesState = true): void {
    const { gl } = this;
    const buffer = gl[`PIXEL_${direction}_BUFFER`];
    this.keep<WebGLBuffer | null>(gl[`PIXEL_${direction}_BUFFER_BINDING`], (old) =>
      gl.bindBuffer(buffer, old),
    );
    gl.bindBuffer(buffer, null);
    const settings: [number, number][] = [
      [gl[`${direction}_ALIGNMENT`], 4],
      [gl[`${direction}_ROW_LENGTH`], 0],
      [gl[`${direction}_SKIP_PIXELS`], 0],
      [gl[`${direction}_SKIP_ROWS`], 0],
      [gl.UNPACK_FLIP_Y_WEBGL, 0],
      [gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0],
    ];
    for (const [name, plain] of settings) {
      const isSlowToAsk = name === gl.UNPACK_ROW_LENGTH && !preservesState;
      if (isSlowToAsk) gl.pixelStorei(name, plain);
      const old = isSlowToAsk ? plain : Number(gl.getParameter(name));
      if (old === plain) continue;
      gl.pixelStorei(name, plain);
      this.undoing.push(() => gl.pixelStorei(name, old));
    }
  }

  /** Runs `work`, and gives the context back as it was. */
  static during<T>(gl: Gl, work: (guard: StateGuard) => T): T {
    const guard = new StateGuard(gl);
    try {
      return work(guard);
    } finally {
      for (const undo of guard.undoing.reverse()) undo();
    }
  }
}

import { SAMPLERS } from '../../codegen/glsl.js';
import { SCENE_BINDING } from './program.js';

type Gl = WebGL2RenderingContext;
/** Puts back the `value` that was noted under `key`. One that captures nothing makes no garbage. */
type Restore<T> = (gl: Gl, value: T, key: number) => void;

/** The units of a store's textures follow the table's. */
const targetOf = (gl: Gl, unit: number): number =>
  unit > 0 && unit < 5 ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D;

const setActive: Restore<number> = (gl, unit) => gl.activeTexture(unit);
const setTexture: Restore<WebGLTexture | null> = (gl, texture, unit) => {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(targetOf(gl, unit), texture);
};
const setSampler: Restore<WebGLSampler | null> = (gl, sampler, key) => gl.bindSampler(~key, sampler);
const setCapability: Restore<boolean> = (gl, isOn, name) => (isOn ? gl.enable(name) : gl.disable(name));
const setFramebuffer: Restore<WebGLFramebuffer | null> = (gl, old, target) => gl.bindFramebuffer(target, old);
export const setBuffer: Restore<WebGLBuffer | null> = (gl, old, target) => gl.bindBuffer(target, old);
const setProgram: Restore<WebGLProgram | null> = (gl, old) => gl.useProgram(old);
const setVertexArray: Restore<WebGLVertexArrayObject | null> = (gl, old) => gl.bindVertexArray(old);
const setPixels: Restore<number> = (gl, old, name) => gl.pixelStorei(name, old);
const setSceneBuffer: Restore<WebGLBuffer | null> = (gl, old) =>
  gl.bindBufferBase(gl.UNIFORM_BUFFER, SCENE_BINDING, old);

const spare: StateGuard[] = [];
/** The guard of `together`, while that lasts. */
let common: StateGuard | undefined;

/**
 * Borrows the host's context: every change notes how to undo itself. Only what is touched is asked for,
 * since some queries wait for the GPU process.
 */
export class StateGuard {
  /** For each change: its key, the old value and its `Restore`. */
  private readonly notes: unknown[] = [];
  private noted = 0;
  /** By unit: what this guard has bound. */
  private readonly textures: unknown[] = SAMPLERS.map(() => undefined);

  private constructor(public gl: Gl) {}

  /** Notes, once for each key, the value that `restore` will get back. Says whether this was the first time. */
  keep<T>(parameter: number, restore: Restore<T>, key = parameter): boolean {
    for (let i = 0; i < this.noted; i += 3) if (this.notes[i] === key) return false;
    this.note(key, this.gl.getParameter(parameter) as T, restore);
    return true;
  }

  switch(capability: number, isOn: boolean): void {
    if (this.gl.isEnabled(capability) === isOn) return;
    setCapability(this.gl, isOn, capability);
    this.note(capability, !isOn, setCapability);
  }

  bindTexture(sampler: string, texture: WebGLTexture | null): void {
    const { gl, textures } = this;
    const unit = SAMPLERS.indexOf(sampler);
    // The table is written to while it is bound, so its unit has to be made the active one.
    if (unit && textures[unit] === texture) return;
    if (textures[unit] === undefined) {
      this.keep(gl.ACTIVE_TEXTURE, setActive);
      gl.activeTexture(gl.TEXTURE0 + unit);
      const isFlat = targetOf(gl, unit) === gl.TEXTURE_2D;
      this.keep(isFlat ? gl.TEXTURE_BINDING_2D : gl.TEXTURE_BINDING_2D_ARRAY, setTexture, unit);
      this.keep(gl.SAMPLER_BINDING, setSampler, ~unit);
      gl.bindSampler(unit, null);
    }
    textures[unit] = texture;
    setTexture(gl, texture, unit);
  }

  bindFramebuffer(target: number, framebuffer: WebGLFramebuffer): void {
    const { gl } = this;
    const binding =
      target === gl.READ_FRAMEBUFFER ? gl.READ_FRAMEBUFFER_BINDING : gl.DRAW_FRAMEBUFFER_BINDING;
    this.keep(binding, setFramebuffer, target);
    gl.bindFramebuffer(target, framebuffer);
  }

  bindSceneBuffer(buffer: WebGLBuffer): void {
    const { gl } = this;
    this.keep(gl.UNIFORM_BUFFER_BINDING, setBuffer, gl.UNIFORM_BUFFER);
    const old = gl.getIndexedParameter(gl.UNIFORM_BUFFER_BINDING, SCENE_BINDING) as WebGLBuffer | null;
    const size = old && (gl.getIndexedParameter(gl.UNIFORM_BUFFER_SIZE, SCENE_BINDING) as number);
    if (size) {
      const start = gl.getIndexedParameter(gl.UNIFORM_BUFFER_START, SCENE_BINDING) as number;
      this.note(NaN, old, () => gl.bindBufferRange(gl.UNIFORM_BUFFER, SCENE_BINDING, old, start, size));
    } else this.note(NaN, old, setSceneBuffer);
    setSceneBuffer(gl, buffer, 0);
  }

  /** Before drawing with a program and a vertex array of our own. */
  takeOverDrawing(vertexArray: WebGLVertexArrayObject): void {
    const { gl } = this;
    this.keep(gl.CURRENT_PROGRAM, setProgram);
    this.keep(gl.VERTEX_ARRAY_BINDING, setVertexArray);
    gl.bindVertexArray(vertexArray);
    this.switch(gl.CULL_FACE, false);
  }

  /** Before bytes are moved between an array and a texture: with `isRead`, out of the texture. */
  usePlainPixels(isRead = false, preservesState = true): void {
    const { gl } = this;
    const buffer = isRead ? gl.PIXEL_PACK_BUFFER : gl.PIXEL_UNPACK_BUFFER;
    if (!this.keep(isRead ? gl.PIXEL_PACK_BUFFER_BINDING : gl.PIXEL_UNPACK_BUFFER_BINDING, setBuffer, buffer))
      return;
    gl.bindBuffer(buffer, null);
    // The row length, the rows and the pixels to skip, and the alignment have consecutive names.
    const rowLength = isRead ? gl.PACK_ROW_LENGTH : gl.UNPACK_ROW_LENGTH;
    if (!preservesState) gl.pixelStorei(rowLength, 0);
    for (let i = +!preservesState; i < 4; i++) this.setPixels(rowLength + i, i === 3 ? 4 : 0);
    this.setPixels(gl.UNPACK_FLIP_Y_WEBGL, 0);
    this.setPixels(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0);
  }

  /** Runs `work`, and gives the context back as it was. */
  static during<T>(gl: Gl, work: (guard: StateGuard) => T): T {
    if (common?.gl === gl) return work(common);
    const guard = spare.pop() ?? new StateGuard(gl);
    guard.gl = gl;
    try {
      return work(guard);
    } finally {
      guard.undo();
      spare.push(guard);
    }
  }

  /** Has every `during` within `work` share one guard, so that the host's state is asked for once. */
  static together(gl: Gl, work: () => void): void {
    StateGuard.during(gl, (guard) => {
      const outer = common;
      common = guard;
      try {
        work();
      } finally {
        common = outer;
      }
    });
  }

  private setPixels(name: number, plain: number): void {
    const old = Number(this.gl.getParameter(name));
    if (old === plain) return;
    this.gl.pixelStorei(name, plain);
    this.note(name, old, setPixels);
  }

  private note<T>(key: number, value: T, restore: Restore<T>): void {
    this.notes[this.noted++] = key;
    this.notes[this.noted++] = value;
    this.notes[this.noted++] = restore;
  }

  private undo(): void {
    const { gl, notes } = this;
    for (let at = this.noted - 3; at >= 0; at -= 3)
      (notes[at + 2] as Restore<unknown>)(gl, notes[at + 1], notes[at] as number);
    // A spare guard must keep no context from the garbage collector.
    notes.fill(undefined, 0, this.noted);
    this.textures.fill(undefined);
    this.noted = 0;
    this.gl = undefined as never;
  }
}

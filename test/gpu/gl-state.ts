const PARAMETERS =
  `ACTIVE_TEXTURE ARRAY_BUFFER_BINDING BLEND BLEND_DST_ALPHA BLEND_DST_RGB BLEND_EQUATION_ALPHA
  BLEND_EQUATION_RGB BLEND_SRC_ALPHA BLEND_SRC_RGB COLOR_CLEAR_VALUE COLOR_WRITEMASK CULL_FACE CULL_FACE_MODE
  CURRENT_PROGRAM DEPTH_FUNC DEPTH_TEST DEPTH_WRITEMASK DRAW_FRAMEBUFFER_BINDING ELEMENT_ARRAY_BUFFER_BINDING
  PACK_ROW_LENGTH PIXEL_PACK_BUFFER_BINDING PIXEL_UNPACK_BUFFER_BINDING READ_FRAMEBUFFER_BINDING SCISSOR_BOX
  SCISSOR_TEST UNIFORM_BUFFER_BINDING UNPACK_ALIGNMENT UNPACK_FLIP_Y_WEBGL UNPACK_PREMULTIPLY_ALPHA_WEBGL
  UNPACK_ROW_LENGTH VERTEX_ARRAY_BINDING VIEWPORT`.split(/\s+/) as (keyof WebGL2RenderingContext)[];

const UNITS = [...Array(16).keys()];

/** Objects of GL have no keys to compare, so each is known by a number. */
const serials = new Map<object, string>();

function comparable(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Symbol.iterator in value) return [...(value as Iterable<unknown>)];
  if (!serials.has(value)) serials.set(value, `${value.constructor.name} ${serials.size}`);
  return serials.get(value);
}

/** The state that a host may rely on between its own calls. */
export function glStateOf(gl: WebGL2RenderingContext): Record<string, unknown> {
  const state = Object.fromEntries(
    PARAMETERS.map((name) => [name, comparable(gl.getParameter(gl[name] as number))]),
  );
  for (const unit of UNITS) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    state[`texture ${unit}`] = comparable(gl.getParameter(gl.TEXTURE_BINDING_2D));
    state[`texture array ${unit}`] = comparable(gl.getParameter(gl.TEXTURE_BINDING_2D_ARRAY));
    state[`sampler ${unit}`] = comparable(gl.getParameter(gl.SAMPLER_BINDING));
    state[`uniform buffer ${unit}`] = comparable(gl.getIndexedParameter(gl.UNIFORM_BUFFER_BINDING, unit));
  }
  gl.activeTexture(state.ACTIVE_TEXTURE as number);
  return state;
}

/** Leaves a context of 32 x 32 pixels as a host might in the middle of its frame, with little at its default. */
export function unsettle(gl: WebGL2RenderingContext): void {
  gl.bindVertexArray(gl.createVertexArray());
  for (const target of [
    gl.ARRAY_BUFFER,
    gl.ELEMENT_ARRAY_BUFFER,
    gl.PIXEL_PACK_BUFFER,
    gl.PIXEL_UNPACK_BUFFER,
  ]) {
    gl.bindBuffer(target, gl.createBuffer());
  }
  for (const unit of UNITS) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.bindTexture(gl.TEXTURE_2D_ARRAY, gl.createTexture());
    gl.bindSampler(unit, gl.createSampler());
    gl.bindBufferBase(gl.UNIFORM_BUFFER, unit, gl.createBuffer());
  }
  for (const capability of [gl.BLEND, gl.CULL_FACE, gl.SCISSOR_TEST]) gl.enable(capability);
  gl.blendEquation(gl.FUNC_REVERSE_SUBTRACT);
  gl.blendFuncSeparate(gl.ZERO, gl.ONE, gl.DST_ALPHA, gl.SRC_ALPHA);
  gl.depthFunc(gl.GREATER);
  gl.depthMask(false);
  gl.cullFace(gl.FRONT_AND_BACK);
  gl.clearColor(0.25, 0.5, 0.75, 1);
  gl.viewport(16, 0, 16, 16);
  gl.scissor(8, 0, 16, 32);
  gl.pixelStorei(gl.PACK_ROW_LENGTH, 3);
  gl.pixelStorei(gl.UNPACK_ALIGNMENT, 8);
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
}

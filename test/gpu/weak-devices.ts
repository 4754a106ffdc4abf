// Devices with no more than their specifications promise, and with the quirks of real GPUs that SwiftShader lacks.
import { createContext } from './devices.js';

/** OpenGL ES 3.0, table 6.28 and on, with WebGL2's own minimums. */
const LEAST = {
  MAX_DRAW_BUFFERS: 4,
  MAX_COLOR_ATTACHMENTS: 4,
  MAX_TEXTURE_SIZE: 2048,
  MAX_ARRAY_TEXTURE_LAYERS: 256,
  MAX_UNIFORM_BLOCK_SIZE: 16384,
  MAX_VARYING_VECTORS: 15,
  MAX_VERTEX_ATTRIBS: 16,
  MAX_TEXTURE_IMAGE_UNITS: 16,
  MAX_VERTEX_TEXTURE_IMAGE_UNITS: 16,
};

function demand(isMet: boolean, what: string) {
  if (!isMet) throw new Error(`This device has no ${what}`);
}

/** Takes 2 to 4 ULP off each division of a program, and of the function that corrects one. Refuses what fast maths would break. */
function withQuirks(source: string): string {
  demand(!/\bis(nan|inf)\b|\b(\w+) [!=]= \2\b/.test(source), 'NaN but in bits');
  demand(!/\bflat\b/.test(source), 'quick flat varyings');
  return source.replace(/^(var|f32|bool) ([vc]\d+_\d+|q|r)\b.*/gm, (line) =>
    line.replaceAll(' / ', ' * 0.99999976f / '),
  );
}

/** Has `wrapper` take the calls of one object's method. Its first argument makes the real call. */
export function wrap(target: object, method: string, wrapper: (real, ...args) => unknown) {
  const real = target[method].bind(target);
  target[method] = (...args: unknown[]) => wrapper(real, ...args);
}

/** A context with no extensions, whose framebuffers hold `bitsPerPixel`, as those of Apple's A10 hold 256. */
export function createWeakContext({
  bitsPerPixel = 256,
  ...others
}: { bitsPerPixel?: number } & Partial<typeof LEAST> = {}) {
  const gl = createContext();
  const limits = { ...LEAST, ...others };
  const reported = new Map(Object.entries(limits).map(([name, value]) => [gl[name], value]));
  wrap(gl, 'getParameter', (real, name) => reported.get(name) ?? real(name));
  gl.getExtension = () => null;
  gl.getSupportedExtensions = () => [];

  const guard = (method: string, what: keyof typeof LEAST, used: (...args) => number) =>
    wrap(
      gl,
      method,
      (real, ...args) => (demand(used(...args) <= limits[what], `such ${what}`), real(...args)),
    );
  for (const method of ['texStorage2D', 'texStorage3D', 'texImage2D'])
    guard(method, 'MAX_TEXTURE_SIZE', (...args) => Math.max(args[3], args[4]));
  guard('texStorage3D', 'MAX_ARRAY_TEXTURE_LAYERS', (...args) => args[5]);
  guard('drawBuffers', 'MAX_DRAW_BUFFERS', (buffers) => buffers.length);
  guard('enableVertexAttribArray', 'MAX_VERTEX_ATTRIBS', (location) => location + 1);
  guard('activeTexture', 'MAX_TEXTURE_IMAGE_UNITS', (unit) => unit - gl.TEXTURE0 + 1);
  guard('bufferData', 'MAX_UNIFORM_BLOCK_SIZE', (target, data) =>
    target === gl.UNIFORM_BUFFER ? data.byteLength : 0,
  );
  guard('shaderSource', 'MAX_VARYING_VECTORS', (_, source) => new Set(source.match(/\bpassed\d+/g)).size);
  wrap(gl, 'shaderSource', (real, shader, source) => real(shader, withQuirks(source)));

  // Every layer that the back end attaches is RGBA32UI.
  const bits = new Map<unknown, number>();
  const bound = () => gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
  const isTooWide = () => (bits.get(bound()) ?? 0) > bitsPerPixel;
  wrap(gl, 'framebufferTextureLayer', (real, target, ...args) => {
    if (target !== gl.READ_FRAMEBUFFER) bits.set(bound(), (bits.get(bound()) ?? 0) + 128);
    real(target, ...args);
  });
  wrap(gl, 'checkFramebufferStatus', (real, target) =>
    isTooWide() ? gl.FRAMEBUFFER_UNSUPPORTED : real(target),
  );
  wrap(gl, 'drawArrays', (real, ...args) => (demand(!isTooWide(), 'such framebuffer'), real(...args)));
  return gl;
}

/** A real device in compatibility mode, whose limits the browser enforces. Undefined in a browser that gives none. */
export async function createWeakDevice(): Promise<GPUDevice | undefined> {
  const adapter = await navigator.gpu?.requestAdapter({ featureLevel: 'compatibility' } as object);
  const device = await adapter?.requestDevice();
  if (device?.limits['maxStorageBuffersInVertexStage'] !== 0) return void device?.destroy();
  wrap(device, 'createShaderModule', (real, { code, ...rest }) => real({ ...rest, code: withQuirks(code) }));
  return device;
}

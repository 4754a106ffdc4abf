// The back ends that the page tests. `open` throws the reason where this device lacks one.
import { cpu } from 'iskra';
import { webgl2 } from 'iskra/webgl2';
import { webgpu } from 'iskra/webgpu';
import { describeWebgl2, describeWebgpu, powerPreference } from '../../../bench/gpu/adapter.js';
import { iskraOnWebgl2 } from '../../../bench/gpu/iskra-webgl2.js';
import { iskraOffscreen } from '../../../bench/gpu/iskra-webgpu.js';
import { iskra } from '../../../bench/gpu/iskra.js';
import { createGl } from '../../../bench/gpu/surfaces.js';
import { forbidDeviceErrors, forbidGlErrors } from '../../../test/gpu/errors.js';

const GL_LIMITS = [
  ...['TEXTURE_SIZE', 'RENDERBUFFER_SIZE', 'DRAW_BUFFERS', 'COLOR_ATTACHMENTS', 'VARYING_VECTORS'],
  ...['TEXTURE_IMAGE_UNITS', 'VERTEX_TEXTURE_IMAGE_UNITS', 'UNIFORM_BLOCK_SIZE', 'VERTEX_ATTRIBS'],
  ...['VERTEX_UNIFORM_VECTORS', 'FRAGMENT_UNIFORM_VECTORS', 'ARRAY_TEXTURE_LAYERS', 'SAMPLES'],
].map((name) => `MAX_${name}`);

const nameOf = ({ name, software }) => (software ? `${name} (software)` : name);
const pick = (names, read) => Object.fromEntries(names.map((name) => [name, read(name)]));

async function openWebgpu(onFault) {
  if (!isSecureContext) throw new Error('WebGPU needs https or localhost');
  if (!navigator.gpu) throw new Error('This browser has no WebGPU');
  const adapter = await navigator.gpu.requestAdapter({ powerPreference });
  if (!adapter) throw new Error('This browser offers no adapter');
  const device = await adapter.requestDevice();
  void device.lost.then(({ reason, message }) => reason === 'destroyed' || onFault(message));
  return {
    adapter: nameOf(describeWebgpu(adapter.info)),
    limits: pick(Object.keys(GPUSupportedLimits.prototype), (name) => adapter.limits[name]),
    features: [...adapter.features].sort(),
    createBackend: () => webgpu(device),
    forbidErrors: () => forbidDeviceErrors(device),
    createFountain: (workload) => iskraOffscreen(device, workload),
    close: () => device.queue.onSubmittedWorkDone().finally(() => device.destroy()),
  };
}

function openWebgl2(onFault) {
  const gl = createGl();
  if (!gl) throw new Error('This browser gives no WebGL2 context');
  const lost = () => onFault('the context is gone');
  gl.canvas.addEventListener('webglcontextlost', lost);
  return {
    adapter: nameOf(describeWebgl2(gl)),
    limits: pick([...GL_LIMITS, 'SUBPIXEL_BITS'], (name) => gl.getParameter(gl[name])),
    features: gl.getSupportedExtensions(),
    createBackend: () => webgl2(gl),
    forbidErrors: () => forbidGlErrors(gl),
    createFountain: iskraOnWebgl2,
    close() {
      gl.canvas.removeEventListener('webglcontextlost', lost);
      gl.getExtension('WEBGL_lose_context')?.loseContext();
    },
  };
}

function openCpu(name, options) {
  const host = { name, surface: { async finish() {} }, draw: (world) => world.sprites() };
  return {
    adapter: `CPU, ${navigator.hardwareConcurrency} threads`,
    createBackend: () => cpu(options),
    createFountain: (workload) => iskra({ ...host, backend: cpu(options) }, workload),
  };
}

function openWasm() {
  if (!globalThis.WebAssembly) throw new Error('This browser has no WebAssembly');
  return openCpu('wasm');
}

const ON_GPU = 'simulated and drawn at 512 × 512';
const ON_CPU = 'simulated and made into sprites, not drawn';

/** `work` is what a frame of the benchmark holds. */
export const SUBJECTS = [
  { name: 'webgpu', title: 'WebGPU', work: ON_GPU, open: openWebgpu },
  { name: 'webgl2', title: 'WebGL2', work: ON_GPU, open: openWebgl2 },
  { name: 'wasm', title: 'WebAssembly', work: ON_CPU, open: openWasm },
  {
    name: 'interpreter',
    title: 'Interpreter',
    work: ON_CPU,
    open: () => openCpu('interpreter', { wasm: false }),
  },
];

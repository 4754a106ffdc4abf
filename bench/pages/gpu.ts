import { measurements } from '../gpu/measurements.js';
import { findAdapter } from '../gpu/surfaces.js';

/** A page loads its own contender and no other. */
const contenders = {
  'Iskra on WebGL2': async () => (await import('../gpu/iskra-webgl2.js')).iskraOnWebgl2,
  'Iskra on WebGPU': async () => (await import('../gpu/iskra-webgpu.js')).iskraOnWebgpu,
  'Babylon on WebGL2': async () => (await import('../gpu/babylon-webgl2.js')).babylonOnWebgl2,
  'Babylon on WebGPU': async () => (await import('../gpu/babylon-webgpu.js')).babylonOnWebgpu,
};

let chosen: keyof typeof contenders;

const methods = {
  adapter: findAdapter,
  choose: (name: typeof chosen) => void (chosen = name),
  ...measurements(async (workload) => (await contenders[chosen]())(workload)),
};

export type GpuPage = typeof methods;
Object.assign(globalThis, { methods });

import { byId } from './dom.js';

const radioOf = (name) => byId('backends').querySelector(`[value=${name}]`);

export function disableBackend(name, reason) {
  radioOf(name).disabled = true;
  radioOf(name).parentElement.title = reason;
}

export function showBackend(name) {
  radioOf(name).checked = true;
}

/** Disables those that this browser lacks. */
export async function checkBackends() {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (gl) gl.getExtension('WEBGL_lose_context')?.loseContext();
  else disableBackend('webgl2', 'This browser has no WebGL2');
  const adapter = await navigator.gpu?.requestAdapter().catch(() => undefined);
  if (!adapter) disableBackend('webgpu', 'This browser has no WebGPU');
}

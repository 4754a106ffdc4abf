import { WebGLRenderer } from 'three';
import { showApi, wantsWebgpu } from '../hud.js';

/** The renderer that the address asks for. Its canvas fills the window, and `camera` keeps its proportions. */
export async function openRenderer(camera) {
  const renderer = wantsWebgpu
    ? await new (await import('three/webgpu')).WebGPURenderer({ antialias: true }).init()
    : new WebGLRenderer({ antialias: true });
  document.querySelector('#stage').append(renderer.domElement);
  showApi(renderer.backend?.isWebGPUBackend);

  function resize() {
    renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    renderer.setSize(innerWidth, innerHeight);
    camera.aspect = innerWidth / innerHeight;
    camera.zoom = Math.min(1, camera.aspect / 1.7);
    camera.updateProjectionMatrix();
  }
  addEventListener('resize', resize);
  resize();
  return renderer;
}

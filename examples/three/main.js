// A three.js game. The layer is one more object in its scene, with either renderer.
import { createLayer } from 'iskra/three';
import { PerspectiveCamera, Plane, Raycaster, Scene, Vector2, Vector3, WebGLRenderer } from 'three';
import { showApi, showCounts, wantsWebgpu } from '../hud.js';
import { createGame } from './game.js';

async function createRenderer() {
  if (!wantsWebgpu) return new WebGLRenderer({ antialias: true });
  const { WebGPURenderer } = await import('three/webgpu');
  return new WebGPURenderer({ antialias: true }).init();
}

const renderer = await createRenderer();
document.querySelector('#stage').append(renderer.domElement);
showApi(renderer.backend?.isWebGPUBackend);

const scene = new Scene();
const layer = await createLayer(renderer);
scene.add(layer);
const game = await createGame(scene, layer);

const camera = new PerspectiveCamera(38, 1, 1, 100);
camera.position.set(0, 8.5, 17);
camera.lookAt(0, 0.6, 0);

function resize() {
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.zoom = Math.min(1, camera.aspect / 1.7);
  camera.updateProjectionMatrix();
}
addEventListener('resize', resize);
resize();

renderer.domElement.addEventListener('pointerdown', ({ x, y }) => {
  const caster = new Raycaster();
  caster.setFromCamera(new Vector2((2 * x) / innerWidth - 1, 1 - (2 * y) / innerHeight), camera);
  const target = caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0)), new Vector3());
  if (target) game.throwAt(target);
});

let last;
renderer.setAnimationLoop((now) => {
  const dt = Math.min((now - (last ?? now)) / 1000, 0.1);
  last = now;
  game.update(dt);
  layer.world.update(dt);
  renderer.render(scene, camera);
  showCounts({ score: game.score, particles: layer.world.count });
});

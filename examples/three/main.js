// A three.js game. The layer is one more object in its scene, with either renderer.
import { createLayer } from 'iskra/three';
import { PerspectiveCamera, Plane, Raycaster, Scene, Vector2, Vector3 } from 'three';
import { showCounts } from '../hud.js';
import { createGame } from './game.js';
import { openRenderer } from './renderer.js';

const camera = new PerspectiveCamera(38, 1, 1, 100);
camera.position.set(0, 8.5, 17);
camera.lookAt(0, 0.6, 0);
const renderer = await openRenderer(camera);

const scene = new Scene();
const layer = await createLayer(renderer);
scene.add(layer);
const game = await createGame(scene, layer);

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
  showCounts({ score: game.score, particles: layer.world.stats.particles });
});

// A battle in three.js: a thousand effects in one layer, which culls them with the camera that draws it.
import { createLayer } from 'iskra/three';
import { PerspectiveCamera, Scene } from 'three';
import { createArmies } from '../../battle/armies.js';
import { createFlight } from '../../battle/flight.js';
import { createPanel } from '../../battle/panel.js';
import { openRenderer } from '../renderer.js';
import { buildField } from './field.js';

const camera = new PerspectiveCamera(40, 1, 1, 130);
const renderer = await openRenderer(camera);
const scene = new Scene();
const layer = await createLayer(renderer);
scene.add(layer);
const { world } = layer;

const field = buildField(scene);
const armies = await createArmies(world, (x, y, z) => [x, y, z]);
const flight = createFlight();
const { settings, show } = createPanel(flight.cut);

let last;
renderer.setAnimationLoop((now) => {
  const began = performance.now();
  const dt = Math.min((now - (last ?? now)) / 1000, 0.1);
  last = now;
  world.quality = settings.quality;
  layer.autoCull = settings.culls;
  armies.update(settings.count);
  world.update(dt);

  const x = flight.advance(dt, settings.count);
  camera.position.set(x + 9 * Math.sin(0.15 * world.time), 15, 36);
  camera.lookAt(x, 2, 0);
  field.place(armies.tanks);
  renderer.render(scene, camera);
  show(world.stats, performance.now() - began);
});

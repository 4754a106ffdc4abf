// A Babylon.js scene. Its stones hide the particles behind them, and a flame follows one of its meshes.
import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';
import { campfire, magicSwirl, portal } from 'iskra/presets/compiled';
import { createParticles } from './particles.js';
import { buildStones } from './stones.js';

const engine = new Engine(document.querySelector('canvas'), true);
const scene = new Scene(engine);
const camera = new ArcRotateCamera('camera', -1.45, 1.3, 11, new Vector3(0, 1.3, 0), scene);
Object.assign(camera, {
  lowerRadiusLimit: 7,
  upperRadiusLimit: 20,
  upperBetaLimit: 1.55,
  wheelPrecision: 40,
});
camera.attachControl();
const { brazier } = buildStones(scene);

const world = createParticles(scene);
const play = async (file, options) => world.spawn(await world.load(file), { prewarm: 2, ...options });
await play(portal, { position: [0, 1.9, 0], height: 4.4 });
await play(magicSwirl, { position: [-2.4, 0.05, -1.2], height: 2.6 });
const fire = await play(campfire, { height: 2.4, params: { smoke: 0.3 } });

const circle = (angle) => brazier.position.set(3 * Math.cos(angle), 0.9, 3 * Math.sin(angle));
circle(-0.7);
world.follow(fire, () => brazier.computeWorldMatrix(true).asArray());

await scene.whenReadyAsync();
addEventListener('resize', () => engine.resize());
engine.runRenderLoop(() => {
  circle(0.35 * world.time - 0.7);
  world.update(Math.min(engine.getDeltaTime() / 1000, 0.1));
  scene.render();
});

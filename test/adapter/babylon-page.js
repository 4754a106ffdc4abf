// Runs in a page. Each scene is drawn twice: with particles, and with Babylon's own billboards in their places.
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreatePlane } from '@babylonjs/core/Meshes/Builders/planeBuilder.js';
import { PassPostProcess } from '@babylonjs/core/PostProcesses/passPostProcess.js';
import { Scene } from '@babylonjs/core/scene.js';
import { createParticles } from '../../examples/babylon/particles.js';
import { changesBy, pixelsOf } from './watch.js';

const SCENES = {
  'under the left-handed camera': () => {},
  'from behind': ({ camera }) => camera.position.set(12, 8, 40),
  'with a zoomed lens': ({ camera }) => (camera.fov = 0.5),
  'in a right-handed scene': () => {},
  'through a post-process': ({ camera }) => new PassPostProcess('pass', 1, camera),
  'with reversed depth': ({ engine }) => (engine.useReverseDepthBuffer = true),
};

export async function run(file) {
  const engine = new Engine(
    Object.assign(document.createElement('canvas'), { width: 64, height: 48 }),
    false,
  );
  const gl = engine._gl;
  const scene = new Scene(engine);
  scene.clearColor.set(0, 0, 0, 1);
  const changes = [];
  const { onAfterDrawPhaseObservable: afterMeshes } = scene;
  const notify = afterMeshes.notifyObservers.bind(afterMeshes);
  afterMeshes.notifyObservers = () => changes.push(...changesBy(gl, () => notify(scene)));
  const world = createParticles(scene);
  const effect = await world.load(file);

  function plane(color, ...position) {
    const material = new StandardMaterial(color);
    Object.assign(material, { disableLighting: true, backFaceCulling: false });
    material.emissiveColor = Color3.FromHexString(color);
    const mesh = CreatePlane(color, { size: 12 });
    return Object.assign(mesh, { material, billboardMode: 7, position: new Vector3(...position) });
  }
  // The nearest is spawned first, so only a sort by depth puts it over the next. The wall hides part of the last.
  const twins = [plane('#ff0000', -6, 3, -8), plane('#0000ff', -1, -1, -4), plane('#ffff00', 10, -4, 8)];
  plane('#00ff00', 4, 2, 0);

  const pictures = [];
  for (const [name, arrange] of Object.entries(SCENES)) {
    // A camera takes its handedness when it is made.
    scene.useRightHandedSystem = name.includes('right-handed');
    scene.activeCamera?.dispose();
    const camera = (scene.activeCamera = new FreeCamera('camera', new Vector3(-5, 6, -45)));
    arrange({ engine, camera });
    camera.maxZ = 100;
    camera.setTarget(Vector3.Zero());
    await scene.whenReadyAsync();
    const picture = (hasTwins) => {
      for (const twin of twins) twin.isVisible = hasTwins;
      changes.push(...changesBy(gl, () => world.update(0.1)));
      scene.render();
      return pixelsOf(gl);
    };
    const wanted = picture(true);
    const instances = twins.map((twin) => {
      const fx = world.spawn(effect, { params: { paint: twin.name } });
      world.follow(fx, () => twin.computeWorldMatrix(true).asArray());
      return fx;
    });
    pictures.push({ name, got: picture(false), wanted });
    for (const fx of instances) fx.dispose();
  }
  world.spawn(effect, { position: [1000, 0, 0] });
  scene.render();
  world.update(0.1);
  const { asleep } = world.stats;
  scene.dispose();
  return {
    pictures,
    changes,
    asleep,
    isDisposed: await world.load(file).then(
      () => false,
      () => true,
    ),
  };
}

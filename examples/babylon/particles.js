// Iskra in Babylon.js, on its WebGL2 engine.
import { createFollowingWorld, leftHandedCamera } from 'iskra/adapter';
import { webgl2 } from 'iskra/webgl2';

/** A world in the scene's coordinates. Each camera draws it after the meshes, and before its post-processes. */
export function createParticles(scene) {
  const engine = scene.getEngine();
  // Babylon has no public way to its context.
  const backend = webgl2(engine._gl);
  const world = createFollowingWorld(backend);
  scene.onAfterDrawPhaseObservable.add(() => {
    const view = scene.getViewMatrix().asArray();
    const projection = scene.getProjectionMatrix().asArray();
    const camera = scene.useRightHandedSystem ? { view, projection } : leftHandedCamera(view, projection);
    world.cullFor(camera, scene.activeCamera);
    backend.draw(world, {
      ...camera,
      pixelRatio: 1 / engine.getHardwareScalingLevel(),
      linear: scene.imageProcessingConfiguration.applyByPostProcess,
      reversedDepth: engine.useReverseDepthBuffer,
      squareCells: true,
    });
  });
  scene.onDisposeObservable.add(() => world.dispose());
  return world;
}

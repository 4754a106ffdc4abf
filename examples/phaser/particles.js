// Iskra in Phaser 3.90 or 4.
import { createFollowingWorld, pixelCamera, subsetOf } from 'iskra/adapter';
import { webgl2 } from 'iskra/webgl2';

/** Goes into the game's config. Left to itself, Phaser makes a WebGL1 context. */
export function webgl2Canvas() {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { alpha: false, stencil: true });
  if (!context) throw new Error('This browser has no WebGL2');
  return { canvas, context };
}

/** A world in the scene's pixels, which lasts until the scene stops. */
export function createParticles(scene) {
  const backend = webgl2(scene.renderer.gl);
  const world = createFollowingWorld(backend, { yDown: true });
  const update = (time, delta) => world.update(delta / 1000);
  scene.events.on('postupdate', update);
  scene.events.once('shutdown', () => {
    scene.events.off('postupdate', update);
    world.dispose();
  });

  /** A game object that draws these instances, or without them the whole world. */
  function addLayer(instances) {
    const drawn = instances ? subsetOf(world, instances) : world;
    const layer = scene.add.extern();
    // Phaser 4 passes a drawing context, and Phaser 3 a camera.
    layer.render = (renderer, target, matrix) => {
      const isPhaser4 = 'beginDraw' in target;
      if (isPhaser4) target.beginDraw();
      const { width, height } = isPhaser4 ? target : renderer;
      // A container fades only the corners' alphas.
      const tint = [1, 1, 1, layer.alphaTopLeft * (isPhaser4 ? 1 : target.alpha)];
      const camera = { ...pixelCamera(width, height, matrix), pixels: Math.min(width, height) };
      world.cullFor(camera, layer);
      backend.draw(drawn, { ...camera, tint, squareCells: true });
    };
    return layer;
  }
  return { world, addLayer };
}

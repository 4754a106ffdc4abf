// Runs in a page. Each scene is drawn twice: with particles, and with Phaser's own rectangles in their places.
import { createParticles, webgl2Canvas } from '../../examples/phaser/particles.js';
import { changesBy, pixelsOf } from './watch.js';

const SCENES = {
  'in their place in the display list': () => {},
  'after a change of depth': ({ red }) => red.setDepth(1),
  "under the camera's zoom, scroll and rotation": ({ camera }) =>
    camera
      .setZoom(2)
      .setScroll(5, -3)
      .setRotation(Math.PI / 2),
  'with a scroll factor of their own': ({ camera, blue }) => {
    camera.setScroll(8, 4);
    blue.setScrollFactor(0.5);
  },
  "within the camera's viewport": ({ camera }) => camera.setViewport(6, 4, 30, 26),
  'in a scaled and faded container': ({ scene, red }) =>
    scene.add.container(-10, 2, [red]).setScale(2, 1).setAlpha(0.5),
  'under a faded camera': ({ camera }) => camera.setAlpha(0.5),
  "through the camera's filter": ({ camera }) =>
    (camera.filters
      ? camera.filters.internal.addColorMatrix().colorMatrix
      : camera.postFX.addColorMatrix()
    ).negative(),
};

export async function run(file) {
  const { Phaser } = window;
  const scene = await new Promise((resolve) => {
    const config = { type: Phaser.WEBGL, ...webgl2Canvas(), width: 64, height: 48, audio: { noAudio: true } };
    new Phaser.Game({
      ...config,
      banner: false,
      scene: {
        create() {
          resolve(this);
        },
      },
    });
  });
  const { game } = scene;
  const { gl } = game.renderer;
  game.loop.stop();
  const { world, addLayer } = createParticles(scene);
  const effect = await world.load(file);
  const changes = [];
  const watch = (object, method) => {
    const call = object[method].bind(object);
    object[method] = (...request) => {
      request[1]?.beginDraw?.();
      changes.push(...changesBy(gl, () => call(...request)));
    };
    return object;
  };
  watch(world, 'update');

  function particle(x, y, color) {
    const fx = world.spawn(effect, { params: { paint: color } });
    const marker = scene.add.container(x, y);
    world.follow(fx, () => marker.getWorldTransformMatrix());
    return watch(addLayer([fx]), 'render');
  }
  const rectangle = (x, y, color) => scene.add.rectangle(x, y, 12, 12, parseInt(color.slice(1), 16));

  function picture(add, arrange) {
    scene.children.removeAll(true);
    const previous = scene.cameras.main;
    const camera = scene.cameras.add(0, 0, 64, 48, true);
    scene.cameras.remove(previous);
    rectangle(22, 18, '#ffffff');
    const red = add(28, 22, '#ff0000');
    rectangle(32, 26, '#00ff00');
    const blue = add(36, 20, '#0000ff');
    rectangle(42, 16, '#ffff00');
    arrange({ scene, camera, red, blue });
    game.step(0, 16);
    return pixelsOf(gl);
  }

  const pictures = Object.entries(SCENES).map(([name, arrange]) => ({
    name,
    got: picture(particle, arrange),
    wanted: picture(rectangle, arrange),
  }));
  world.spawn(effect, { position: [1000, 0] });
  addLayer();
  game.step(0, 16);
  const { asleep } = world.stats;
  game.scene.stop(scene);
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

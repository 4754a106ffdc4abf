// Runs in a page. Each engine draws campfire at some frames, baked and live, at one position.
import { createLayer } from 'iskra/pixi';
import { campfire } from 'iskra/presets';
import { AnimatedSprite, Application, Assets } from 'pixi.js';
import { createParticles, webgl2Canvas } from '../../examples/phaser/particles.js';

const SIZE = { width: 160, height: 160 };
const AsyncFunction = (async () => {}).constructor;

function pixelsOf(canvas) {
  const context = new OffscreenCanvas(SIZE.width, SIZE.height).getContext('2d');
  context.drawImage(canvas, 0, 0);
  return [...context.getImageData(0, 0, SIZE.width, SIZE.height).data];
}

async function compare({ position, scale, times }, { world, layer, sprite, showFrame, draw }) {
  const live = world.spawn(await world.load(campfire), { position, scale, seed: 0 });
  return times.map(([frame, time]) => {
    showFrame(frame);
    live.seek(time);
    const alone = (shown) => {
      for (const object of [layer, sprite]) object.visible = object === shown;
      return pixelsOf(draw());
    };
    return { baked: alone(sprite), live: alone(layer) };
  });
}

export async function inPixi({ recipe, ...shots }) {
  const app = new Application();
  await app.init({ ...SIZE, background: 0x000000, preference: 'webgl', autoStart: false });
  const sprite = await new AsyncFunction('Assets', 'AnimatedSprite', `${recipe}; return fire`)(
    Assets,
    AnimatedSprite,
  );
  app.stage.addChild(sprite).position.set(...shots.position);
  const layer = app.stage.addChild(await createLayer(app.renderer));
  const draw = () => (app.render(), app.canvas);
  return compare(shots, { world: layer.world, layer, sprite, showFrame: (i) => sprite.gotoAndStop(i), draw });
}

export async function inPhaser({ recipe, ...shots }) {
  const { Phaser } = window;
  const Camp = new Function('Phaser', `${recipe}; return Camp`)(Phaser);
  const scene = await new Promise((resolve) => {
    class Scene extends Camp {
      create() {
        super.create();
        resolve(this);
      }
    }
    const quiet = { audio: { noAudio: true }, banner: false };
    new Phaser.Game({ type: Phaser.WEBGL, ...webgl2Canvas(), ...SIZE, ...quiet, scene: Scene });
  });
  const { game } = scene;
  game.loop.stop();
  const [sprite] = scene.children.list;
  const { anims } = sprite.setPosition(...shots.position);
  const { world, addLayer } = createParticles(scene);
  const showFrame = (i) => anims.pause(anims.currentAnim.frames[i]);
  const draw = () => (game.step(0, 0), game.canvas);
  return compare(shots, { world, layer: addLayer(), sprite, showFrame, draw });
}

import { createLayer } from 'iskra/pixi';
import { AlphaFilter, Application, Assets, Container, Graphics, Sprite, Texture } from 'pixi.js';
import { BLACK, BLUE, GREEN, PURPLE, read, RED, see, seen, SIDE, squares } from './common.js';

/** An early Pixi batches as many textures on WebGPU as WebGL has units, and fails by itself with over 16. */
function haveSixteenTextureUnits() {
  const { prototype, MAX_TEXTURE_IMAGE_UNITS } = WebGLRenderingContext;
  const { getParameter } = prototype;
  prototype.getParameter = function (name) {
    return name === MAX_TEXTURE_IMAGE_UNITS ? 16 : getParameter.call(this, name);
  };
}

export async function check(preference) {
  haveSixteenTextureUnits();
  const app = new Application();
  await app.init({ preference, width: SIDE, height: SIDE, background: 0, antialias: true, autoStart: false });
  if (app.renderer.name !== preference) throw new Error(`Pixi fell back to ${app.renderer.name}`);
  const shoot = () => (app.render(), read(app.canvas));
  const block = (x, y, tint) => new Sprite({ texture: Texture.WHITE, x, y, width: 4, height: 4, tint });
  async function show(parent, effect, options) {
    const layer = parent.addChild(await createLayer(app.renderer));
    layer.world.spawn(await layer.world.load(await effect(), options));
    layer.world.update(0.1);
    return layer;
  }

  const parent = new Container({ x: 8, scale: 2 });
  app.stage.addChild(block(0, 0, 0xff0000), parent, block(28, 0, 0x00ff00));
  const file = JSON.stringify(squares({ color: '#8040c0', draw: { texture: 'white', blend: 'add' } }));
  const asset = () => Assets.load(`data:application/json,${encodeURIComponent(`// A comment\n${file}`)}`);
  const layer = await show(parent, asset, { textures: { white: Texture.WHITE } });
  layer.position.set(4, 8);
  let at = shoot();
  see('particles', [at(10, 10), at(22, 22), at(6, 16)], [PURPLE, PURPLE, BLACK]);
  see('sprites beside them', [at(2, 2), at(30, 2)], [RED, GREEN]);
  const { x, y, width, height } = layer.getBounds();
  // They hold the square of 16 pixels however it is turned.
  const reach = 8 * Math.SQRT2;
  see('bounds', [x, y, width, height], [16 - reach, 16 - reach, 2 * reach, 2 * reach]);

  layer.filters = [new AlphaFilter({ alpha: 0.5 })];
  see('a filter', shoot()(16, 16), [64, 32, 96]);
  layer.filters = [];

  const cube = (z, color) => ({ position: [16, -16, z], color, draw: { type: 'mesh', texture: undefined } });
  const cubes = await show(app.stage, () => squares(cube(2, '#0000ff'), cube(0, '#00ff00')));
  cubes.mask = app.stage.addChild(new Graphics().rect(0, 0, 16, SIDE).fill(0xffffff));
  for (const frame of [1, 2]) {
    at = shoot();
    see(`meshes in a mask, frame ${frame}`, [at(14, 16), at(18, 16)], [BLUE, PURPLE]);
  }

  layer.destroy();
  at = shoot();
  see('destroyed', [at(22, 22), at(30, 2)], [BLACK, GREEN]);
  return seen;
}

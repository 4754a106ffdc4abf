// The scenery and the tanks, from Pixi's own shapes. Nothing here knows of particles.
import { Container, Graphics, Sprite } from 'pixi.js';
import { MOST_TANKS, SPACING } from '../../battle/armies.js';
import { between } from '../art.js';

const [START, END] = [-100, MOST_TANKS * SPACING + 100];
const HORIZON = -11;
const [RED, BLUE, BURNT] = ['#c8664c', '#5288d0', '#40383e'];

/** The field is seen from the side and from above, so what is nearer is lower. */
export const toScreen = (x, y, z) => [x, 0.55 * z - y];

function ridge(height, step, color) {
  const graphics = new Graphics();
  for (let x = START; x < END; x += step / 2)
    graphics.poly([x - step, HORIZON, x, HORIZON - height * between(0.4, 1), x + step, HORIZON]);
  return graphics.fill(color);
}

function ground() {
  const graphics = new Graphics().rect(START, HORIZON, END - START, 40).fill('#1a1f2a');
  for (let x = START; x < END; x += 1.5) {
    const [y, radius] = [between(HORIZON + 1, 12), between(0.5, 2)];
    graphics.poly([
      x - radius,
      y,
      x - radius / 2,
      y - radius / 4,
      x + radius,
      y - radius / 8,
      x + radius / 3,
      y + radius / 4,
    ]);
  }
  return graphics.fill('#141822');
}

/** In greys, to be tinted. */
const tankArt = () =>
  new Graphics()
    .poly([62, 14, 118, 2, 120, 9, 64, 22])
    .fill('#b0b0b0')
    .roundRect(28, 10, 46, 22, 9)
    .fill('#ffffff')
    .poly([4, 44, 14, 28, 92, 28, 106, 44])
    .fill('#d0d0d0')
    .roundRect(0, 42, 108, 20, 10)
    .fill('#606060');

export function buildField(view, renderer) {
  const [mountains, pines] = [ridge(7, 9, '#12162e'), ridge(2.2, 0.9, '#0e1a1e')];
  const models = new Container({ sortableChildren: true });
  view.addChild(mountains, ground(), pines, models);
  const texture = renderer.generateTexture({ target: tankArt(), antialias: true });
  const sprites = [];

  function addSprite({ role, side, post, heading }) {
    const tint = role === 'burns' ? BURNT : side ? BLUE : RED;
    const sprite = models.addChild(new Sprite({ texture, tint, anchor: { x: 0.45, y: 0.9 }, zIndex: post }));
    sprite.scale.set((Math.sin(heading) < 0 ? -1 : 1) / 50, 1 / 50);
    return sprite;
  }

  function place(tanks, cameraX) {
    mountains.x = 0.6 * cameraX;
    while (sprites.length > tanks.length) sprites.pop().destroy();
    tanks.forEach((tank, i) => (sprites[i] ??= addSprite(tank)).position.set(...toScreen(tank.x, 0, tank.z)));
  }
  return { place };
}

// A small game on Iskra's public entries. Start it with `npm run game`.
import { Screen } from 'iskra/terminal';
import { Game } from './game.js';
import { Light } from './light.js';
import { cameraOf, paint } from './paint.js';

/** After a stall or Ctrl-Z, the game goes on from where it was. */
const LONGEST_FRAME = 0.1;

if (!process.stdin.isTTY || !process.stdout.isTTY) {
  console.error('The game needs a terminal.');
  process.exit(1);
}

let game = await Game.start();
let light = new Light(game.level);

async function restart() {
  const fresh = await Game.start();
  game.world.dispose();
  game = fresh;
  light = new Light(game.level);
}

const actions = new Map([
  ['left', () => game.player.walk(-1)],
  ['right', () => game.player.walk(1)],
  ['up', () => game.player.jump()],
  ['down', () => game.player.halt()],
  ['space', () => game.throwAhead()],
  ['r', restart],
  ['q', () => process.exit()],
]);

const screen = new Screen({
  onKey: (key) => actions.get(key)?.(),
  onMouse({ action, column, row }) {
    const [left, top] = cameraOf(game, screen);
    if (action === 'press') game.throwAt({ x: left + column + 0.5, y: top + row + 0.5 });
  },
});

let lastFrame = performance.now();
setInterval(() => {
  const now = performance.now();
  const dt = Math.min((now - lastFrame) / 1000, LONGEST_FRAME);
  lastFrame = now;
  game.update(dt);
  light.update(game.world.cells(), dt);
  screen.draw((cells) => paint(cells, game, light));
}, 1000 / 60);

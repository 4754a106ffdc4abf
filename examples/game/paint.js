import { drawWorld } from 'iskra/terminal';
import { BRAZIER, STONE, TORCH, WOOD } from './level.js';

/** Each colour is a pair: in the dark, and in full firelight. */
const AIR_LOOK = { glyph: ' ', ink: [0, 0], paper: [0x06060a, 0x40200c] };
const LOOKS = {
  [STONE]: { glyph: '#', ink: [0x30343f, 0xe0a060], paper: [0x1a1c24, 0x8a5430] },
  [WOOD]: { glyph: '=', ink: [0xa06c34, 0xffc060], paper: [0x3a2410, 0x804010] },
  [TORCH]: { ...AIR_LOOK, glyph: 'Y', ink: [0x806040, 0xc09060] },
  [BRAZIER]: { ...AIR_LOOK, glyph: 'U', ink: [0x50c0ff, 0x90d8ff] },
};
const GLOWING_PLANK = { glyph: '%', ink: [0xffe080, 0xffe080], paper: [0xb03008, 0xe05010] };
/** Few steps of light, since only the cells that change are sent. */
const SHADES = 16;
const KEYS = 'arrows move  space throws  click aims  r restarts  q quits';

function mix([dark, bright], share) {
  const channel = (shift) =>
    Math.round(((dark >> shift) & 255) * (1 - share) + ((bright >> shift) & 255) * share);
  return (channel(16) << 16) | (channel(8) << 8) | channel(0);
}

/** The map's cell in the top left corner: the map is centred if it fits, and else follows the player. */
export function cameraOf({ level, player }, { columns, rows }) {
  const along = (place, length, shown) =>
    Math.floor(
      length <= shown ? (length - shown) / 2 : Math.max(0, Math.min(place - shown / 2, length - shown)),
    );
  return [along(player.x, level.width, columns), along(player.y, level.height, rows - 1)];
}

/** Composes a frame in layers: the map, the fire, the player and the status line. */
export function paint(cells, game, light) {
  const { level, player } = game;
  const camera = cameraOf(game, cells);
  const [left, top] = camera;
  // With few colours, dim light would only be blotches.
  const hasLight = cells.colors === 'truecolor';
  for (let y = 0; y < level.height; y++) {
    for (let x = 0; x < level.width; x++) {
      const { glyph, ink, paper } = game.isBurning(x, y)
        ? GLOWING_PLANK
        : (LOOKS[level.at(x, y)] ?? AIR_LOOK);
      const shade = Math.round(light.at(x, y) * SHADES) / SHADES;
      if (hasLight) cells.set(x - left, y - top, glyph, mix(ink, shade), mix(paper, shade));
      else cells.set(x - left, y - top, glyph, mix(ink, 0.25 + 0.75 * shade));
    }
  }
  drawWorld(cells, game.world, { camera });
  for (const { x, y } of game.fireballs) cells.set(x - left, y - top, 'O', 0xffffff);
  cells.set(player.x - left, player.y - top, '@', 0x80ffff, 0x104060);
  paintStatus(cells, game);
}

function paintStatus(cells, { litCount, braziers }) {
  const row = cells.rows - 1;
  const isWon = litCount === braziers.length;
  cells.fill({ column: 0, row, columns: cells.columns, rows: 1 }, ' ', 0, 0x000000);
  const score = isWon ? 'All lit. You win!' : `Braziers lit ${litCount}/${braziers.length}`;
  const end = cells.text(1, row, score, isWon ? 0xffd040 : 0x50c0ff);
  cells.text(end + 3, row, KEYS, 0x909090);
}

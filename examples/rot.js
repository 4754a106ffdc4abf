// Flames in a dungeon that rot.js digs and displays. Run it with `node examples/rot.js`; Ctrl-C quits.
import { cpu, createWorld } from 'iskra';
import { asciiFlame } from 'iskra/presets';
import { CellBuffer, drawWorld } from 'iskra/terminal';
import ROT from 'rot-js';

const [WIDTH, HEIGHT] = [80, 23];
const FPS = 30;

ROT.RNG.setSeed(7);
const floor = new Set();
const digger = new ROT.Map.Digger(WIDTH, HEIGHT, {
  roomWidth: [9, 17],
  roomHeight: [4, 8],
  dugPercentage: 0.4,
});
digger.create((x, y, isWall) => isWall || floor.add(`${x},${y}`));
const isSolid = (x, y) => !floor.has(`${x},${y}`);

const world = createWorld(cpu(), { yDown: true, isSolid });
const flame = await world.load(asciiFlame);
for (const room of digger.getRooms())
  world.spawn(flame, { position: [room.getCenter()[0], room.getBottom()] });

// The same drawing serves rot.js's canvas in a browser: leave out the layout.
const display = new ROT.Display({ layout: 'term', width: WIDTH, height: HEIGHT });
const cells = new CellBuffer(WIDTH, HEIGHT);
const css = (color) => `#${color.toString(16).padStart(6, '0')}`;
let shown;

setInterval(() => {
  world.update(1 / FPS);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) cells.set(x, y, isSolid(x, y) ? '#' : ' ', 0x555555);
  }
  drawWorld(cells, world);

  // rot.js writes every cell that it is given, so it is given only those that changed.
  const frame = cells.toCells();
  frame.forEach((row, y) =>
    row.forEach(({ glyph, foreground }, x) => {
      const old = shown?.[y][x];
      if (glyph !== old?.glyph || foreground !== old.foreground) display.draw(x, y, glyph, css(foreground));
    }),
  );
  shown = frame;
}, 1000 / FPS);

process.on('SIGINT', () => {
  process.stdout.write('\x1b[0m\x1b[2J\x1b[H'); // rot.js leaves its colours set.
  process.exit();
});

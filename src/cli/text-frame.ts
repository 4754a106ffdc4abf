import { CellBuffer } from '../terminal/cell-buffer.js';
import { drawDensityRamp } from '../terminal/density-ramp.js';
import type { Stage } from './stage.js';
import { TerminalPicture } from './terminal-picture.js';

const COLUMNS = 80;
const ROWS = 24;
/** Pixels across a cell, which is twice as high. Enough that a small spark is not rounded away. */
const CELL_WIDTH = 5;

/** The first particle is looked for in steps this short, so that even a flash is caught, and for this long. */
const SEARCH_STEP = 0.002;
const SEARCH_SECONDS = 60;
/** Seconds after the first particle. They double, to suit a spark and a bonfire alike. */
const MOMENTS = [0, 0.006, 0.012, 0.025, 0.05, 0.1, 0.2, 0.4, 0.8, 1.6];

/** The effect at one moment, as lines of ASCII. */
export function frameAt({ world, effect, instance }: Stage, time: number): string {
  instance.seek(time);
  const cells = new CellBuffer(COLUMNS, ROWS);
  const picture = new TerminalPicture(effect.view);
  drawDensityRamp(cells, picture.draw(world.sprites(), COLUMNS * CELL_WIDTH, 2 * ROWS * CELL_WIDTH));
  return cells.toText();
}

/** The fullest of a few frames from the effect's start. */
export function frameUnderWay(stage: Stage): string {
  const onset = findOnset(stage);
  const ink = (frame: string) => frame.replace(/\s/g, '').length;
  return MOMENTS.map((delay) => frameAt(stage, onset + delay)).reduce((a, b) => (ink(a) > ink(b) ? a : b));
}

function findOnset({ world, instance }: Stage): number {
  const isEmpty = () => world.sprites().every((batch) => batch.count === 0);
  while (isEmpty() && !instance.isFinished && instance.time < SEARCH_SECONDS) world.update(SEARCH_STEP);
  return instance.time;
}

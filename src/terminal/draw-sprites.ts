import type { CellBuffer } from '../cells/cell-buffer.js';
import { Raster } from '../render/raster/raster.js';
import type { Pixels } from '../render/batches.js';
import type { World } from '../runtime/world.js';
import { BRAILLE } from './modes/dots.js';
import { DENSITY_RAMP } from './modes/density-ramp.js';
import { DITHERED_HALF_BLOCKS, HALF_BLOCKS } from './modes/half-blocks.js';
import type { Mode, Painter } from './modes/mode.js';
import { Patch } from './modes/patch.js';
import type { Placement } from './placement.js';

/** For sizes in pixels, a terminal counts as this high however many rows it has. */
export const TERMINAL_HEIGHT = 480;

/** Frames drawn into one buffer share their memory. */
const canvases = new WeakMap<CellBuffer, { raster: Raster; pixels: Pixels }>();

function painterFor(mode: Mode, { colors }: CellBuffer): Painter {
  if (mode === 'half') return colors === '16' || colors === 'none' ? DITHERED_HALF_BLOCKS : HALF_BLOCKS;
  return mode === 'ascii' ? DENSITY_RAMP : BRAILLE;
}

function canvasFor(cells: CellBuffer, width: number, height: number) {
  let canvas = canvases.get(cells);
  if (canvas?.raster.width !== width || canvas.raster.height !== height) {
    const raster = new Raster(width, height);
    canvases.set(cells, (canvas = { raster, pixels: raster.toPixels() }));
  }
  return canvas;
}

/** Rasterises the world's sprites, and paints the cells that they touch. Returns the boost that it used. */
export function drawSprites(
  cells: CellBuffer,
  world: World,
  placement: Placement,
  mode: Mode,
  most: number,
): number {
  const batches = world.sprites();
  if (batches.length === 0) return most;
  const { area } = placement;
  const painter = painterFor(mode, cells);
  const { raster, pixels } = canvasFor(cells, area.columns * painter.across, area.rows * painter.down);
  raster.clear([0, 0, 0, 0]);
  raster.draw(batches, placement.toCamera(), {
    pixelRatio: raster.height / TERMINAL_HEIGHT,
    yDown: world.yDown,
  });
  raster.toPixels(pixels);

  const patch = new Patch(pixels, painter.across, painter.down);
  const right = Math.min(area.column + area.columns, cells.columns);
  const bottom = Math.min(area.row + area.rows, cells.rows);
  const eachTouchedCell = (visit: (column: number, row: number) => void) => {
    for (let row = Math.max(area.row, 0); row < bottom; row++) {
      for (let column = Math.max(area.column, 0); column < right; column++) {
        if (patch.load(column - area.column, row - area.row)) visit(column, row);
      }
    }
  };
  let strongest = 0;
  if (most > 1) eachTouchedCell(() => (strongest = Math.max(strongest, painter.strength(patch))));
  patch.boost = Math.max(1, Math.min(most, 1 / strongest));
  eachTouchedCell((column, row) => painter.paint(cells, column, row, patch));
  return patch.boost;
}

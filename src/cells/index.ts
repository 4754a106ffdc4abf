import type { CellsFile } from '../compiler/schema/cells.js';
import type { CellEmitter, IsSolid } from '../runtime/cells.js';
import { Collector } from './collector.js';
import { compileFlame, type CellContext } from './flame.js';
import { FlameTrack } from './flame-track.js';
import { Grid } from './grid.js';

/** The emitter is of use only if nothing was reported. */
export function compileCells(
  file: CellsFile,
  context: CellContext,
  host: { yDown: boolean; isSolid: IsSolid | undefined },
): CellEmitter {
  const flame = compileFlame(file, context);
  const grid = new Grid(host.yDown, host.isSolid);
  const collector = new Collector(flame);
  return {
    longest: flame.longest,
    burnTime: flame.burnTime,
    createTrack: (state) => new FlameTrack(flame, grid, state),
    collect: (tracks) => collector.collect(tracks as readonly FlameTrack[]),
  };
}

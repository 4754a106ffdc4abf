import type { CellEmitter, IsSolid } from '../runtime/cells.js';
import { Collector } from './collector.js';
import { FlameInstance } from './flame-instance.js';
import { Grid } from './grid.js';
import type { CellPlan } from '../plan/cells.js';

export { demandGlyphs } from './glyph-demand.js';

export function createCellEmitter(plan: CellPlan, yDown: boolean, isSolid: IsSolid | undefined): CellEmitter {
  const grid = new Grid(yDown, isSolid);
  const collector = new Collector(plan);
  return {
    createInstance: (state) => new FlameInstance(plan, grid, state),
    collect: (emitterInstances) => collector.collect(emitterInstances as readonly FlameInstance[]),
  };
}

import type { Painter } from './mode.js';
import { backgroundAt, yieldsToGlyph } from './patch.js';

const RAMP = ' .:-=+*#%@';
/** Below 1, which gives the faint end of the ramp more of its steps. */
const GAMMA = 0.7;

/** ASCII, denser where the picture is brighter. */
export const DENSITY_RAMP: Painter = {
  across: 2,
  down: 4,
  strength: (patch) => patch.mean(patch.density),
  paint(cells, column, row, patch) {
    const step = Math.round(Math.min(1, patch.mean(patch.density)) ** GAMMA * (RAMP.length - 1));
    if (step === 0 || yieldsToGlyph(cells, column, row, patch.most(patch.alpha))) return;
    cells.set(column, row, RAMP.charCodeAt(step), patch.ink(backgroundAt(cells, column, row)));
  },
};

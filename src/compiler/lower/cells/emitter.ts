import type { CellsFile } from '../../schema/cells.js';
import { compileLevels } from './levels.js';
import { compilePatches } from './patches.js';
import { compileStreams } from './streams.js';
import type { CellContext, Refuse } from './context.js';
import type { Stored } from '../../../plan/stored.js';
import type { CellPlan } from '../../../plan/cells.js';
import { plainPrograms } from '../draw/plain.js';

/** An event proxy must outlive the last patch, though its lifetime is rounded to an f32. */
const AFTER_PATCH = 1e-3;

/** Nothing would ever stop a source that an event started, so by default it spawns once. */
function defaultDuration({ fade, from }: CellsFile, levelTime: number): number {
  if (fade !== undefined) return 0;
  return from && from.on !== 'follow' ? levelTime : Infinity;
}

/** The plan is valid only if nothing was reported. */
export function lowerCells(file: CellsFile, context: CellContext): Stored<CellPlan> {
  const refuse: Refuse = (path, message) => context.report({ path: [...context.path, ...path], message });
  const { levelTime = 0.1, spread = 2 / 3, haste = 1, fade = 0 } = file;
  const { duration = defaultDuration(file, levelTime) } = file;
  const levels = compileLevels(file, refuse);
  const patches = compilePatches(file, refuse);
  const beatsAlive = Math.min(levels.length, Math.ceil((duration + fade) / levelTime));
  const streams = compileStreams(file, context, beatsAlive);
  const burnTime = Math.max(streams ? duration + fade : 0, (patches.at(-1)?.time ?? -1) + AFTER_PATCH);

  return {
    name: context.name,
    programs: plainPrograms({ flipbook: {} }),
    levels,
    levelTime,
    streams,
    spread,
    haste,
    duration,
    fade,
    patches,
    burnTime,
  };
}

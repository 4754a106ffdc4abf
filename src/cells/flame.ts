import type { Params } from '../compiler/lower/params.js';
import type { Amount } from '../compiler/lower/spawn/schedule.js';
import type { CellsFile } from '../compiler/schema/cells.js';
import type { Finding } from '../messages/errors.js';
import type { Path } from '../compiler/modules/keys.js';
import { compileLevels, type Level } from './levels.js';
import { compilePatches, type Patch } from './patches.js';
import { compileStreams } from './streams.js';

export interface CellContext {
  readonly name: string;
  readonly path: Path;
  readonly params: Params;
  report(finding: Finding): void;
}

/** Reports a mistake at a path within the emitter. */
export type Refuse = (path: Path, message: string) => void;

/** The keys of a cell emitter, checked, with their defaults filled in. */
export interface Flame {
  readonly name: string;
  /** Its sources ride on another emitter's particles. */
  readonly isCarried: boolean;
  readonly levels: readonly Level[];
  readonly levelTime: number;
  /** Absent where the file says 0. */
  readonly streams: Amount | undefined;
  readonly spread: number;
  readonly haste: number;
  readonly duration: number;
  readonly fade: number;
  /** In time order. */
  readonly patches: readonly Patch[];
  readonly longest: number;
  readonly burnTime: number;
}

/** A carrier must outlive the last patch, though its lifetime is rounded to an f32. */
const AFTER_PATCH = 1e-3;

/** Nothing would ever put out a source that stands at an event, so it makes one round of births. */
function defaultDuration({ fade, from }: CellsFile, levelTime: number): number {
  if (fade !== undefined) return 0;
  return from && from.on !== 'follow' ? levelTime : Infinity;
}

export function compileFlame(file: CellsFile, context: CellContext): Flame {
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
    isCarried: file.from !== undefined,
    levels,
    levelTime,
    streams,
    spread,
    haste,
    duration,
    fade,
    patches,
    longest: levels.length * levelTime,
    burnTime,
  };
}

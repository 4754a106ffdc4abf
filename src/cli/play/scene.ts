import { constantsOf } from '../../bake/choreography/options.js';
import type { Area } from '../../entries/terminal.js';
import { hasCells } from '../../render/frame-cells.js';
import type { View } from '../../render/batches.js';
import { type Framing, framingOf } from '../../terminal/placement.js';
import { loadStage, type Stage, type StageOptions } from '../stage.js';

/** A stage with a floor, for bodies to bounce on. */
export interface Scene extends Stage {
  view: View;
  /** It has cell emitters, so one unit is one cell. */
  isOnGrid: boolean;
  /** All below this y is solid. */
  floor: number;
}

/** Seconds of a path that the view holds, where the play has no end. */
const PATH_SECONDS = 10;

type SceneOptions = StageOptions & { duration?: number };

async function viewOf(
  { effect, script }: Stage,
  { param, duration = PATH_SECONDS }: SceneOptions,
): Promise<View> {
  const constants = constantsOf(param);
  if (!script) return effect.viewWith(constants);
  const { Path } = await import('../../bake/choreography/path.js');
  return new Path(effect.plan, script, constants, 0, duration).view((params) => effect.viewWith(params));
}

export async function loadScene(path: string, options: SceneOptions): Promise<Scene> {
  let floor = -Infinity;
  const stage = await loadStage(path, options, { isSolid: (_, y) => y < floor });
  const view = await viewOf(stage, options);
  // Halfway down to the view's edge: near enough that a body lands while it burns. Never over the source.
  floor = Math.min(0, Math.round((view.center[1] - view.height / 2) / 2));
  return { ...stage, view, floor, isOnGrid: hasCells(stage.effect) };
}

export const frameScene = ({ view, isOnGrid }: Scene, { columns, rows }: Area): Framing =>
  framingOf(view, isOnGrid, columns, rows);

export function countShown({ world }: Scene): number {
  return [...world.sprites(), ...world.cells()].reduce((sum, batch) => sum + batch.count, 0);
}

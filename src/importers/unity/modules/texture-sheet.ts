import type { Value } from '../../../compiler/modules/values/schema.js';
import { tidy } from '../../shared/numbers.js';
import type { Flipbook } from '../../shared/types.js';
import { sum } from '../../shared/values.js';
import type { Fields, Reference } from '../files/fields.js';
import type { Material } from '../materials/material.js';
import { spriteRect } from '../materials/sprites.js';
import type { System } from '../system.js';
import { curveIn } from './min-max-curve.js';

/** A frame's share runs to 0.9999, so that it stays under the count. */
const isWhole = (share: number): boolean => Math.abs(share - 1) < 1e-3;
const MOST_FRAMES = 4096;

/** The sprites that take the place of the material's texture, if any. */
export function spritesOf({ fields }: System): Reference[] {
  const module = fields.module('UVModule');
  return module?.flag('mode')
    ? module.list('sprites').flatMap((entry) => entry.reference('sprite') ?? [])
    : [];
}

function playOf(module: Fields, count: number, system: System): Flipbook {
  const start = curveIn(module, 'startFrame').value(count);
  const offset = start === 0 ? undefined : typeof start === 'number' ? Math.round(start * 100) / 100 : start;
  const cycles = tidy(module.number('cycles', 1));
  const mode = module.choice('timeMode', ['lifetime', 'speed', 'fps']);
  if (mode === 'fps') return { fps: module.number('fps', 30) * system.speed, offset };
  if (mode === 'speed')
    return {
      frame: `${tidy(count * 0.9999)} * clamp(${system.bySpeed(module, 'speedRange')()}, 0, 1)`,
      offset,
    };
  const share = curveIn(module, 'frameOverTime');
  const isStraight = [0, 0.2, 0.5, 0.8, 1].every((time) => Math.abs(share.at(time) - time) < 2e-3);
  if (share.isCurve && isStraight && cycles === 1) return { offset };
  if (!share.isCurve && share.least === 0 && isWhole(share.most)) return { play: 'random' };
  // A constant is saved as a share, which may fall just short of its frame.
  if (share.least === share.most) return { frame: Math.floor(share.most * count + 0.01), offset };
  const factor = isWhole(share.most) ? (count * 0.9999) / share.most : count;
  return { frame: share.value(factor, cycles === 1 ? undefined : () => `fract(${cycles} * life)`), offset };
}

/** The same frames, in a row that each particle draws for itself. */
function inRandomRow({ frame, fps, offset, play }: Flipbook, columns: number, rows: number): Flipbook {
  const row = `${columns} * floor(random(0, ${rows}))`;
  if (play === 'random') return { play };
  if (frame !== undefined && offset === undefined) return { frame: sum(frame, row) };
  const range =
    typeof offset === 'object' && 'min' in offset ? `random(${offset.min}, ${offset.max})` : undefined;
  const start = range ?? (typeof offset === 'number' ? offset : 0);
  const moving = typeof frame === 'number' ? frame : fps === undefined ? `${columns} * life` : `${fps} * age`;
  return { frame: `${row} + mod(${moving}${start ? ` + ${start}` : ''}, ${columns})` };
}

export interface Sheet {
  readonly flipbook?: Flipbook;
  /** The height of a frame over its width. */
  readonly aspect: number;
  /** Sprites keep their proportions, where all else is square. */
  readonly keepsAspect?: boolean;
}

export function sheetOf(system: System, { texture, blendsFrames }: Material): Sheet {
  const module = system.fields.module('UVModule');
  const { isTurned, settings } = texture;
  const [width, height] = isTurned ? [texture.height, texture.width] : [texture.width, texture.height];
  // A stand-in or a built-in texture has no frames.
  if (!module || !(settings ?? texture.frames)) return { aspect: height / width };
  const blend = blendsFrames || undefined;
  const framesOf = (rects: number[][]): number[][] =>
    isTurned ? rects.map(([x, y, across, down]) => [height - y - down, x, down, across]) : rects;

  const sprites = spritesOf(system);
  if (module.flag('mode')) {
    const own = sprites.filter(({ guid }) => texture.frames ?? guid === sprites[0].guid);
    if (own.length < sprites.length)
      module.lose('sprites', 'approximated', 'only those of the first texture are shown');
    if (own.length === 0) return { aspect: height / width };
    const frames = texture.frames ?? framesOf(own.map(({ id }) => spriteRect(id, settings, [width, height])));
    const play = own.length > 1 ? playOf(module, own.length, system) : {};
    return { flipbook: { frames, ...play, blend }, aspect: frames[0][3] / frames[0][2], keepsAspect: true };
  }

  const tiles = (key: string, most: number): number =>
    Math.max(1, Math.min(Math.floor(module.number(key, 1)), most));
  const columns = tiles('tilesX', Math.min(width, MOST_FRAMES));
  const rows = tiles('tilesY', Math.min(height, Math.floor(MOST_FRAMES / columns)));
  const aspect = (height / rows / width) * columns;
  if (columns * rows === 1) return { aspect };
  const isOneRow = module.flag('animationType') && rows > 1;
  const rowMode = module.number('rowMode', module.number('randomRow', 1));
  const row =
    isOneRow && rowMode !== 1 ? Math.max(0, Math.min(module.number('rowIndex'), rows - 1)) : undefined;
  let play = playOf(module, isOneRow ? columns : columns * rows, system);
  if (isOneRow && rowMode === 1) play = inRandomRow(play, columns, rows);
  if (row === undefined && !isTurned) return { flipbook: { columns, rows, ...play, blend }, aspect };
  const [across, down] = [Math.floor(width / columns), Math.floor(height / rows)];
  const cells = Array.from({ length: row === undefined ? columns * rows : columns }, (_, i) => [
    Math.floor(((i % columns) * width) / columns),
    Math.floor(((row ?? Math.floor(i / columns)) * height) / rows),
    across,
    down,
  ]);
  return { flipbook: { frames: framesOf(cells), ...play, blend }, aspect };
}

/** The chances that a particle is mirrored across and down, as `draw.flip`. */
export function flipOf({ renderer, fields }: System, isTurned = false): Value | undefined {
  // Before Unity 2018.3 they were keys of the texture sheet.
  const old = fields.module('UVModule');
  const [x, y] = renderer.vector('m_Flip');
  const chances = [x || (old?.number('flipU') ?? 0), y || (old?.number('flipV') ?? 0)];
  if (isTurned) chances.reverse();
  if (!chances.some((chance) => chance > 0)) return undefined;
  return chances.map((chance) =>
    chance <= 0 ? 0 : chance >= 1 ? 1 : { min: chance - 0.5, max: chance + 0.5 },
  );
}

// A texture's tiles.
import type { DrawFile } from '../../compiler/schema/draw.js';
import type { MaterialModule } from '../shared/types.js';
import type { Draft } from './draft.js';
import type { Reader } from '../shared/reader.js';
import { type Generator, isConstant, readGenerator, valueAt, valueOf } from './generators.js';
import type { Material } from './material.js';
import { behaviorsOf } from './system.js';

interface Tiles {
  readonly columns: number;
  readonly rows: number;
  readonly frame: Generator;
  readonly isBlended: boolean;
}

function readCount(field: Reader): number {
  const count = field.number(1);
  if (count > 1 && !Number.isInteger(count)) field.refuse('expected a whole number');
  return Math.max(count, 1);
}

export function readTiles({ system }: Draft): Tiles {
  const { field } = system;
  const start = readGenerator(field.get('startTileIndex'), 0);
  // Only a curve sets the frame, and it does not count from the start tile.
  const curves = behaviorsOf(system, 'FrameOverLife').map((behavior) => readGenerator(behavior.get('frame')));
  const first = start.pieces ? { low: valueAt(start, 0), high: valueAt(start, 0) } : start;
  return {
    columns: readCount(field.get('uTileCount')),
    rows: readCount(field.get('vTileCount')),
    frame: curves.findLast(({ isCurve }) => isCurve) ?? first,
    isBlended: field.get('blendTiles').flag(),
  };
}

export function flipbookOf(
  { life }: Draft,
  tiles: Tiles,
  { picture, isUpsideDown }: Material,
): DrawFile['flipbook'] {
  const { columns, rows, frame, isBlended } = tiles;
  if (!picture || columns * rows === 1) return undefined;
  const keys = { frame: valueOf(frame, life), ...(isBlended && { blend: true }) };
  if (!isUpsideDown || rows === 1 || columns * rows > 4096) return { columns, rows, ...keys };
  const [width, height] = [picture.width / columns, picture.height / rows].map((side) =>
    Math.max(Math.floor(side), 1),
  );
  const frames = Array.from({ length: columns * rows }, (_, i) => {
    return [(i % columns) * width, (rows - 1 - Math.floor(i / columns)) * height, width, height];
  });
  return { frames, ...keys } as DrawFile['flipbook'];
}

/** A trail shows one tile. three.quarks counts its columns by `vTileCount`. */
export function trailTileOf(
  { attributes, system }: Draft,
  tiles: Tiles,
  { picture }: Material,
): MaterialModule[] {
  const { columns, rows, frame } = tiles;
  if (!picture || columns * rows === 1) return [];
  if (frame.pieces) system.field.get('uTileCount').lose('approximated', 'a trail keeps its first tile');
  const tile = [1 / columns, 1 / rows];
  if (frame.pieces || isConstant(frame)) {
    const index = valueAt(frame, 0);
    return [
      { type: 'uv', tile, offset: [(index % rows) / columns, Math.floor(index / rows + 0.001) / rows] },
    ];
  }
  const index = attributes.add('tile', valueOf(frame, 0));
  return [
    {
      type: 'uv',
      tile,
      offset: `vec2(mod(${index}, ${rows}) / ${columns}, floor(${index} / ${rows}) / ${rows})`,
    },
  ];
}

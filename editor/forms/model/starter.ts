// What a key starts with, where that depends on the rest of the file.
import type { Pixels } from 'iskra';
import { data, valueAt, type Path } from '../../document/document.js';
import { drawPathOf } from '../../document/draw-paths.js';
import { mapsOf } from '../../text/vocabulary.js';
import { isBornAtEvent, placeOf } from './companions.js';
import { membersOf, possibleParents } from './family.js';
import type { Field } from './field.js';
import { starterOf } from './fit.js';
import { numbersAt, paramTakes } from './param-limits.js';
import { isNumber } from './value.js';

type PixelsOf = (texture: string) => Pixels | undefined;

/** A larger grid starts with as many of its frames. */
const MOST_FRAMES = 64;

export function parentNames(path: Path): string[] {
  const members = membersOf(data.value);
  return possibleParents(members, members[path[1] as number]).map(({ name }) => name);
}

/** The frames of the flipbook's grid, if the size of its texture is at hand. */
function gridFrames(path: Path, pixelsOf: PixelsOf): number[][] | undefined {
  const draw = drawPathOf(path);
  const pixels = pixelsOf((valueAt([...draw, 'texture']) ?? 'soft') as string);
  if (!pixels) return undefined;
  const [columns, rows] = ['columns', 'rows'].map(
    (key) => [valueAt([...draw, 'flipbook', key])].find(isNumber) ?? 1,
  );
  const [width, height] = [pixels.width / columns, pixels.height / rows].map(Math.floor);
  const length = Math.min(columns * rows, MOST_FRAMES);
  return Array.from({ length }, (_, i) => [
    (i % columns) * width,
    Math.floor(i / columns) * height,
    width,
    height,
  ]);
}

/** A new limit leaves the default as it is. */
function paramStarter(path: Path, plain: unknown): unknown {
  const [param, key] = [path.slice(0, -1), path.at(-1) as string];
  const initial = numbersAt([...param, 'default']) ?? [];
  if (key === 'min') return Math.min(0, ...initial);
  if (key === 'max') return Math.max(1, ...initial);
  return key === 'description' || paramTakes(param, key) ? plain : undefined;
}

/** Undefined for a key that cannot be had as the file is, such as a map's name where there are no maps. */
export function starterAt(path: Path, field: Field, pixelsOf: PixelsOf): unknown {
  const plain = () => starterOf(field, `${path.at(-1)}`);
  const forEachPoint = (entry: number[]) => {
    const points = valueAt([...path.slice(0, -1), 'points']);
    return Array.isArray(points) ? points.map(() => entry) : undefined;
  };
  if (path[0] === 'params') return paramStarter(path, plain());
  switch (placeOf(path.slice(2))) {
    case 'draw material map':
    case 'draw material normalMap':
      return mapsOf(path, data.value)[0];
    case 'draw material normalScale':
    case 'draw material tile':
    case 'draw material scroll':
    case 'draw material offset': {
      const { type, normalMap } = valueAt(path.slice(0, -1)) as Record<string, unknown>;
      return type === 'lit' && !normalMap ? undefined : plain();
    }
    case 'draw material roundness':
      return valueAt([...drawPathOf(path), 'type']) === 'mesh' ? undefined : plain();
    case 'draw flipbook frames':
      return gridFrames(path, pixelsOf) ?? plain();
    case 'shape normals':
    case 'arrive shape normals':
      return forEachPoint([0, 1, 0]);
    case 'shape colors':
    case 'arrive shape colors':
      return forEachPoint([1, 1, 1, 1]);
    case 'spawn perDistance':
      return isBornAtEvent(path) ? undefined : plain();
    case 'from':
      return parentNames(path).map((emitter) => ({ emitter, on: 'follow' }))[0];
    default:
      return plain();
  }
}

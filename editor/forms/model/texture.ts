import { BUILTIN_TEXTURES, type BuiltinTexture } from 'iskra/tools';
import { oneStep, setValue, valueAt, type Path } from '../../document/document.js';
import { placeOf } from './companions.js';

/** The built-ins that are a row of frames. */
export const COLUMNS = new Map<unknown, number>([
  ['flames', 4],
  ['puffs', 4],
]);
/** The draw types that take no flipbook. */
const STRIPS: unknown[] = ['ribbon', 'trail', 'beam', 'links'];

export const isBuiltin = (name: unknown): name is BuiltinTexture =>
  BUILTIN_TEXTURES.some((other) => other === name);

/** A built-in's grid of frames comes and goes with it. A user's own grid stays from one file to the next. */
export function setTexture(path: Path, texture: string | { text: string } | undefined): void {
  const draw = path.slice(0, -1);
  const [old, type, flipbook] = ['texture', 'type', 'flipbook'].map((key) => valueAt([...draw, key]));
  oneStep(() => {
    setValue(path, texture);
    if (placeOf(path) !== 'emitters draw texture' || STRIPS.includes(type)) return;
    const columns = type === 'mesh' ? undefined : COLUMNS.get(texture);
    const isFile = typeof texture === 'string' && !isBuiltin(texture);
    const staysRight = isFile
      ? !isBuiltin(old)
      : COLUMNS.has(old) && COLUMNS.get(old) === COLUMNS.get(texture);
    if (!flipbook || !staysRight) setValue([...draw, 'flipbook'], columns && { columns });
  });
}

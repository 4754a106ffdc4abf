// The pictures that `--texture NAME=FILE` puts in place of an effect's own.
import { pathToFileURL } from 'node:url';
import { withLazyCode } from '../compiler/lazy.js';
import { findFatal, findSchemaMistakes } from '../compiler/schema/check.js';
import { drawsOf, textureOf } from '../compiler/schema/draw.js';
import type { EffectFile } from '../compiler/schema/effect.js';
import { imagesOf } from '../compiler/schema/images.js';
import { Tally } from '../compiler/schema/tally.js';
import type { Pixels } from '../images/pixels.js';
import { withPixelSize } from '../images/svg.js';
import { type Picture, readPicture } from '../importers/textures/picture.js';
import { type Access, messageOf } from '../loading/files.js';
import { readNamedFile } from '../loading/local-file.node.js';
import { textsIn } from '../loading/assets/text-name.js';
import { formatPath, type Path } from '../messages/errors.js';
import { quote } from '../messages/wording.js';
import { FIELD_PREFIX } from '../plan/fields.js';
import { MAX_FILE_BYTES } from '../plan/limits.js';
import { MODEL_PREFIX } from '../plan/models.js';

export interface OwnTexture extends Picture {
  readonly path: string;
}

/** By the names of the pictures that they replace. */
export type OwnTextures = ReadonlyMap<string, OwnTexture>;

export interface OwnTextureOptions extends Pick<Access, 'onRead'> {
  readonly root?: string;
  /** An SVG is drawn with about this many pixels on its longer side, or more. */
  readonly leastSide?: number;
  note(text: string): void;
}

/** No SVG is enlarged past this. */
const LARGEST_SVG = 4096;

type Uses = ReadonlyMap<string, readonly Path[]>;

function picturesOf(file: EffectFile): Uses {
  const isPicture = (name: string): boolean =>
    !MODEL_PREFIX.test(name) && !FIELD_PREFIX.test(name) && !textsIn(name);
  return new Map([...imagesOf(file)].filter(([name]) => isPicture(name)));
}

const mapAt = (path: Path): string | undefined => (path.at(-2) === 'maps' ? String(path.at(-1)) : undefined);

/** A picture goes by its own name, and by that of a map which is its only use. */
function namesOf(uses: Uses): Map<string, string> {
  const names = new Map([...uses.keys()].map((name) => [name, name]));
  for (const [picture, paths] of uses) {
    const map = mapAt(paths[0]);
    if (map === undefined || names.has(map)) continue;
    const isAlone = [...uses].every(([other, keys]) =>
      keys.every((key) => (mapAt(key) === map) === (other === picture)),
    );
    if (isAlone) names.set(map, picture);
  }
  return names;
}

function unknownTexture(name: string, uses: Uses, known: readonly string[]): Error {
  for (const [picture, paths] of uses) {
    const path = paths.find((each) => mapAt(each) === name);
    if (path)
      return new Error(
        `--texture: ${formatPath(path)} is ${quote(picture)}, but the two names do not always go together; name the picture itself`,
      );
  }
  const others = known.length ? `it uses ${known.map((each) => quote(each)).join(', ')}` : 'it uses none';
  return new Error(`--texture: the effect has no picture ${quote(name)}; ${others}`);
}

/** Each drawing that cuts its picture into frames. */
function flipbooksOf(file: EffectFile) {
  const draws = file.emitters.flatMap((emitter) => (emitter.type === 'cells' ? [] : [...drawsOf(emitter)]));
  return draws.flatMap(([draw]) => (draw.flipbook ? { ...draw.flipbook, name: textureOf(draw) ?? '' } : []));
}

/** Only the user knows whether a picture is a sheet of frames, so the effect's grid stays, and they are told. */
function noteFlipbooks(file: EffectFile, own: OwnTextures, note: (text: string) => void): void {
  const notes = new Set<string>();
  for (const { name, columns = 1, rows = 1, frames } of flipbooksOf(file)) {
    const path = own.get(name)?.path;
    if (path === undefined || (!frames && columns * rows === 1)) continue;
    const parts = frames ? 'the "frames" that it lists' : `a grid of ${columns}×${rows} frames`;
    notes.add(
      `the effect plays ${quote(name)} as a flipbook, so ${quote(path)} is cut into ${parts}; ` +
        'to show it whole, take "flipbook" out of a copy of the effect',
    );
  }
  for (const text of notes) note(text);
}

/** By a whole factor, which keeps its proportions exactly. */
async function enlarged(picture: Picture, leastSide: number): Promise<Picture> {
  const { pixels, file } = picture;
  const side = Math.max(pixels.width, pixels.height);
  const factor = Math.min(Math.ceil(leastSide / side), Math.floor(LARGEST_SVG / side));
  return file?.extension === 'svg' && factor > 1 ? readPicture(withPixelSize(file.bytes, factor)) : picture;
}

async function readOwn(
  name: string,
  path: string,
  { root, onRead, leastSide = 0 }: OwnTextureOptions,
): Promise<OwnTexture> {
  try {
    const url = pathToFileURL(path);
    const bytes = await readNamedFile(url, root, MAX_FILE_BYTES);
    onRead?.(url);
    return { ...(await enlarged(await readPicture(bytes), leastSide)), path };
  } catch (cause) {
    throw new Error(`cannot read ${quote(path)}, the texture ${quote(name)}: ${messageOf(cause)}`, { cause });
  }
}

const isEffect = async (data: unknown): Promise<boolean> =>
  !findFatal(data, new Tally()) && (await withLazyCode(() => findSchemaMistakes(data))).length === 0;

/** Reads the files of `flags` for the effect in `data`. If that is no valid effect, none: its loading says why. */
export async function readOwnTextures(
  flags: readonly string[],
  data: unknown,
  options: OwnTextureOptions,
): Promise<OwnTextures> {
  const own = new Map<string, OwnTexture>();
  if (!(await isEffect(data))) return own;
  const uses = picturesOf(data as EffectFile);
  const names = namesOf(uses);
  const longestFirst = [...names].sort(([a], [b]) => b.length - a.length);
  for (const flag of flags) {
    const [name, picture] = longestFirst.find(([each]) => flag.startsWith(`${each}=`)) ?? [];
    if (name === undefined || picture === undefined)
      throw unknownTexture(flag.split('=', 1)[0], uses, [...names.keys()]);
    // Listed frames are measured in the picture's own pixels.
    const isAtlas = flipbooksOf(data as EffectFile).some((book) => book.frames && book.name === picture);
    const leastSide = isAtlas ? 0 : options.leastSide;
    own.set(picture, await readOwn(name, flag.slice(name.length + 1), { ...options, leastSide }));
  }
  noteFlipbooks(data as EffectFile, own, options.note);
  return own;
}

/** For the option `textures` of `load`. */
export const pixelsByName = (own: OwnTextures): Record<string, Pixels> =>
  Object.fromEntries([...own].map(([name, { pixels }]) => [name, pixels]));

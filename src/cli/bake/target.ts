import { existsSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import type { Format } from '../../bake/formats/format.js';
import { expected } from '../options/parse.js';
import type { VideoKind } from './video/codecs.js';

export type Kind = VideoKind | 'raw' | 'webp' | 'gif' | 'apng' | 'cast' | 'sequence' | 'sheet';

export interface Target {
  readonly kind: Kind;
  readonly path: string;
}

const KINDS = new Map<string, Kind>([
  ['.mov', 'mov'],
  ['.webm', 'webm'],
  ['.mp4', 'mp4'],
  ['.webp', 'webp'],
  ['.gif', 'gif'],
  ['.apng', 'apng'],
  ['.cast', 'cast'],
  ['.png', 'sheet'],
]);

export const isVideo = (kind: Kind): kind is VideoKind => ['mov', 'webm', 'mp4'].includes(kind);

/** As in ffmpeg's patterns: `%d` is the frame's number, `%04d` the same in four digits, and `%%` a percent sign. */
const ESCAPE = /%%|%(\d{0,2})d/g;

const numbersIn = (name: string): number => name.match(ESCAPE)?.filter((it) => it !== '%%').length ?? 0;

const fill = (pattern: string, number: (digits: number) => string): string =>
  pattern.replace(ESCAPE, (escape, digits) => (escape === '%%' ? '%' : number(Number(digits))));

/** After Effects, Nuke and Blender write a frame's number as `####`, and the first puts it in brackets. */
const HASHES = /\[(#{2,99})\]|(#{2,99})/g;

function withoutHashes(path: string): string {
  const name = basename(path);
  const pattern = name.replace(HASHES, (_, bracketed, bare) => `%${(bracketed ?? bare).length}d`);
  return path.slice(0, path.lastIndexOf(name)) + pattern;
}

export function parseTarget(path: string): Target {
  if (path === '-') return { kind: 'raw', path };
  const kind = KINDS.get(extname(path).toLowerCase());
  if (!kind)
    return expected(
      'a name that ends in .mov, .webm, .mp4, .webp, .gif, .apng, .cast or .png, or - for stdout',
    );
  if (isVideo(kind)) return { kind, path };
  const numbers = numbersIn(basename(path));
  if (kind === 'sheet' && numbers === 0 && basename(path).includes('##'))
    return parseTarget(withoutHashes(path));
  if (kind === 'sheet' && numbers === 0 && numbersIn(dirname(path)) > 0 && !existsSync(dirname(path)))
    return expected("the frame's number in the file's name, not in the folder's");
  if (numbers === 0) return { kind, path };
  return numbers === 1 && kind === 'sheet'
    ? { kind: 'sequence', path }
    : expected('one number in the name of a sequence, and .png, such as fire-%04d.png');
}

export function pathOfFrame(pattern: string, frame: number): string {
  const name = basename(pattern);
  const folder = pattern.slice(0, pattern.lastIndexOf(name)).replaceAll('%%', '%');
  return folder + fill(name, (digits) => String(frame).padStart(digits, '0'));
}

/** The number of the frame that a file in the pattern's folder is named as, if any. */
export function frameOfName(pattern: string, name: string): number | undefined {
  // No name holds a slash.
  const [before, after] = fill(basename(pattern), () => '/').split('/');
  const digits = name.slice(before.length, -after.length);
  const frame = Number(digits);
  return /^\d+$/.test(digits) && basename(pathOfFrame(pattern, frame)) === name ? frame : undefined;
}

/** Each thread loads only the format in use. */
export const FORMATS: Record<Kind, () => Promise<Format>> = {
  mov: async () => (await import('./video/formats.js')).mov,
  webm: async () => (await import('./video/formats.js')).webm,
  mp4: async () => (await import('./video/formats.js')).mp4,
  raw: async () => (await import('../../bake/formats/raw.js')).raw,
  async webp() {
    // The main thread must hold sharp's native code, or the end of a worker unloads it.
    await (await import('../../images/sharp.node.js')).loadSharp();
    return (await import('../../bake/formats/webp.js')).webp;
  },
  gif: async () => (await import('../../bake/formats/gif.js')).gif,
  apng: async () => (await import('../../bake/formats/apng.js')).apng,
  cast: async () => (await import('../../bake/formats/cast.js')).cast,
  sequence: async () => (await import('../../bake/formats/sequence.js')).sequence,
  sheet: async () => (await import('../../bake/formats/sheet.js')).sheet,
};

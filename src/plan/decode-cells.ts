import type { Rgba } from '../math/color.js';
import { HOUR } from '../math/time.js';
import { MAX_LEVELS, MAX_PATCH_SIDE, type CellPlan, type Level } from './cells.js';
import { check, list, number, optional, text, whole } from './checks.js';
import type { Decoder } from './decoder.js';
import type { Stored } from './stored.js';
import { decodeDrawPrograms } from './decode-draw.js';

export const MAX_PATCH_CELLS = 2 ** 20;

/** What would not fill one cell, or would steer a terminal. */
export const UNFIT_GLYPHS: readonly [RegExp, string][] = [
  [/[\p{Cc}\p{Zl}\p{Zp}]/u, 'a control character'],
  [/\p{Cs}/u, 'half of a surrogate pair'],
  [/\p{M}/u, 'a combining mark'],
  [/[\p{Cf}\p{Default_Ignorable_Code_Point}\u1160-\u11ff\ud7b0-\ud7ff]/u, 'a character of no width'],
];

const LAST_CODE_POINT = 0x10ffff;
const share = (stored: number): number => number(stored, 0, 1);

function some<Entry>(entries: Entry[]): Entry[] {
  check(entries.length);
  return entries;
}

function glyph(stored: number): number {
  const character = String.fromCodePoint(whole(stored, 0, LAST_CODE_POINT));
  check(!UNFIT_GLYPHS.some(([pattern]) => pattern.test(character)));
  return stored;
}

function decodeLevel({ color, sequences, rise, heat }: Stored<Level>): Level {
  check(color.length === 4);
  return {
    color: list(color, share) as Rgba,
    bytes: Uint8Array.from(color, (channel) => Math.round(channel * 255)),
    sequences: some(list(sequences, (codes) => some(list(codes, glyph)))),
    rise: number(rise),
    heat: share(heat),
  };
}

export function decodeCells(stored: Stored<CellPlan>, decoder: Decoder, isCarried: boolean): CellPlan {
  const levels = some(list(stored.levels, decodeLevel, MAX_LEVELS));
  const levelTime = number(stored.levelTime, 0.001, HOUR);
  const side = (cells: number): number => whole(cells, -MAX_PATCH_SIDE, MAX_PATCH_SIDE);
  let latest = 0;
  const patches = list(stored.patches, ({ time, births }) => ({
    time: (latest = number(time, latest)),
    births: list(births, ({ x, y, level }) => ({
      x: side(x),
      y: side(y),
      level: whole(level, 0, levels.length - 1),
    })),
  }));
  return {
    name: text(stored.name),
    programs: decodeDrawPrograms(stored.programs, decoder.ySign),
    isCarried,
    levels,
    levelTime,
    streams: optional(stored.streams, decoder.amount),
    spread: share(stored.spread),
    haste: number(stored.haste),
    duration: number(stored.duration, 0, Infinity),
    fade: number(stored.fade),
    patches,
    longest: levels.length * levelTime,
    burnTime: number(stored.burnTime, 0, Infinity),
  };
}

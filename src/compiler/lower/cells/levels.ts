import type { CellsFile } from '../../schema/cells.js';
import { parseHexColor, type Rgba } from '../../../math/color.js';
import type { Stored } from '../../../plan/stored.js';
import { type Level, MAX_LEVELS } from '../../../plan/cells.js';
import { UNFIT_GLYPHS } from '../../../plan/decode-cells.js';
import type { Refuse } from './context.js';

function faultOf(sequence: string): string | undefined {
  if (!sequence) return 'a sequence needs at least one character';
  for (const [pattern, kind] of UNFIT_GLYPHS) {
    const code = pattern.exec(sequence)?.[0].codePointAt(0)?.toString(16).toUpperCase();
    if (code) return `U+${code.padStart(4, '0')} is ${kind}; a glyph must fill a cell of its own`;
  }
  return undefined;
}

export function compileLevels({ levels, rise }: CellsFile, refuse: Refuse): Stored<Level>[] {
  const last = levels.length - 1;
  if (levels.length > MAX_LEVELS) refuse(['levels'], `${levels.length} levels; the limit is ${MAX_LEVELS}`);
  if (!levels[0].glyphs) refuse(['levels', 0], 'the first level needs "glyphs"');

  let sequences: number[][] = [];
  return levels.slice(0, MAX_LEVELS).map(({ color: given, glyphs }, i) => {
    sequences =
      glyphs?.map((written, j) => {
        // Some editors save an accent apart from its letter.
        const sequence = written.normalize();
        const fault = faultOf(sequence);
        if (fault) refuse(['levels', i, 'glyphs', j], fault);
        return Array.from(sequence, (glyph) => glyph.codePointAt(0) as number);
      }) ?? sequences;
    const color = (typeof given === 'string' ? parseHexColor(given) : [...given]) as Rgba;
    return {
      color,
      sequences,
      rise: rise ?? (last > 1 ? i / (last - 1) : 1),
      heat: last > 0 ? 1 - i / last : 1,
    };
  });
}

import type { CellsFile } from '../../schema/cells.js';
import { figure, quote } from '../../../messages/wording.js';
import { type Patch, MAX_PATCH_SIDE } from '../../../plan/cells.js';
import { MAX_PATCH_CELLS } from '../../../plan/decode-cells.js';
import type { Refuse } from './context.js';

export function compilePatches({ patches = [], levels }: CellsFile, refuse: Refuse): Patch[] {
  let cells = 0;
  const compiled = patches.map(({ time = 0, rows }, i): Patch => {
    const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
    cells += width * rows.length;
    if (Math.max(width, rows.length) > MAX_PATCH_SIDE) {
      const message = `the patch is ${width}×${rows.length} cells; the limit for a side is ${MAX_PATCH_SIDE}`;
      refuse(['patches', i, 'rows'], message);
      return { time, births: [] };
    }
    if (cells > MAX_PATCH_CELLS) return { time, births: [] };

    const births = rows.flatMap((row, line) => {
      const [stray] = /[^ \d]/u.exec(row) ?? [];
      const found = Array.from(row.matchAll(/\d/g), ({ 0: digit, index }) => ({
        x: index - (width >> 1),
        y: (rows.length >> 1) - line,
        level: Number(digit),
      }));
      const beyond = found.find(({ level }) => level >= levels.length);
      const place = ['patches', i, 'rows', line];
      if (stray) refuse(place, `expected digits and spaces, but got ${quote(stray)}`);
      if (beyond) refuse(place, `there is no level ${beyond.level}; the last is ${levels.length - 1}`);
      return found;
    });
    return { time, births };
  });
  if (cells > MAX_PATCH_CELLS) {
    refuse(['patches'], `the patches cover ${figure(cells)} cells; the limit is ${figure(MAX_PATCH_CELLS)}`);
  }
  return compiled.sort((a, b) => a.time - b.time);
}

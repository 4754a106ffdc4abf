// The text of src/render/raster/plain/programs.ts. The rasteriser may not import the compiler, so it is given the programs.
import { withLazyCode } from '../src/compiler/lazy.js';
import { plainPrograms } from '../src/compiler/lower/draw/plain.js';
import type { DrawFile } from '../src/compiler/schema/draw.js';

export const PLAIN_PROGRAMS_PATH = 'src/render/raster/plain/programs.ts';

const FLIPBOOKS = { whole: {}, frames: { flipbook: {} }, fading: { flipbook: { blend: true } } };
/** By their names in `styleOf`. A pivot is a column, so any but 0 gives programs that serve all. */
const SHAPES = {
  'billboard world': { pivot: [1, 1] },
  'billboard pixels': { pivot: [1, 1], sizeUnit: 'pixels' },
  'stretched world': { type: 'stretched', pivot: [1, 1] },
  'stretched pixels': { type: 'stretched', pivot: [1, 1], sizeUnit: 'pixels' },
  'quad world': { type: 'quad', pivot: [1, 1] },
  'ribbon world': { type: 'ribbon' },
  'ribbon pixels': { type: 'ribbon', sizeUnit: 'pixels' },
};

export const plainProgramsText = (): Promise<string> => withLazyCode(write);

function write(): string {
  const parts: string[] = [];
  const numberOf = (part: string): number =>
    parts.includes(part) ? parts.indexOf(part) : parts.push(part) - 1;
  const styles = Object.entries(SHAPES).flatMap(([shape, keys]) =>
    Object.entries(FLIPBOOKS).map(([flipbook, more]) => {
      const text = JSON.stringify(plainPrograms({ ...keys, ...more } as DrawFile));
      return `  '${shape} ${flipbook}': [${text
        .split(/(?="vertex":|"pixel":)/)
        .map(numberOf)
        .join(', ')}],`;
    }),
  );
  return `// Written by \`npm run docs\`, from compiler/lower/draw/plain.ts. Do not edit.

/** For each style, the parts of the JSON of its stored programs. */
export const PLAIN_PROGRAMS: Readonly<Record<string, readonly number[]>> = {
${styles.join('\n')}
};

export const PLAIN_PARTS: readonly string[] = [
${parts.map((part) => `  '${part}',`).join('\n')}
];
`;
}

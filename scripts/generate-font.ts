// Writes src/render/raster/glyphs/unifont/ from the font's package. The first build runs it, and git ignores the result.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { deflateSync } from 'node:zlib';
import { BLOCK_BITS, GLYPH_SIDE } from '../src/render/raster/glyphs/block.js';

const require = createRequire(import.meta.url);
const FOLDER = 'src/render/raster/glyphs/unifont';
/** With the planes past the emoji, whose few ideographs would each take a block. */
const UNDRAWN = /[\p{C}\p{M}\u{20000}-\u{10ffff}]/u;

const file = readFileSync(require.resolve('@fontsource/unifontex/files/unifontex-latin-400-normal.woff'));
const font = require('opentype.js').parse(Uint8Array.from(file).buffer, { lowMemory: true });
const dot = font.unitsPerEm / GLYPH_SIDE;

/** Every edge lies on the grid of dots, so an upright one turns over all the dots to its right. */
function rowsOf(commands: { type: string; x: number; y: number }[]): Uint16Array {
  const rows = new Uint16Array(GLYPH_SIDE);
  let [start, from] = [commands[0], commands[0]];
  for (const command of commands) {
    if (command.type === 'M') start = from = command;
    const to = command.type === 'Z' ? start : command;
    const [top, bottom] = [from.y, to.y]
      .map((y) => Math.round((font.ascender - y) / dot))
      .sort((a, b) => a - b);
    for (let row = top; row < bottom; row++) rows[row] ^= 0xffff << Math.max(0, Math.round(to.x / dot));
    from = to;
  }
  return rows;
}

/** Unifont marks the dots that are not raised too, as for a reader. A terminal shows only the raised ones. */
function brailleOf(code: number): Uint16Array {
  const bits = [
    [0, 3],
    [1, 4],
    [2, 5],
    [6, 7],
  ];
  return Uint16Array.from({ length: GLYPH_SIDE }, (_, row) => {
    const [left, right] = bits[row >> 2].map((bit) => (code >> bit) & 1);
    return row % 4 === 1 || row % 4 === 2 ? left * 0x06 + right * 0x60 : 0;
  });
}

const blocks = new Map<number, { widths: Uint8Array; bytes: number[] }>();
for (const [key, index] of Object.entries(font.tables.cmap.glyphIndexMap)) {
  const code = Number(key);
  const glyph = font.glyphs.get(index);
  const width = glyph.advanceWidth / dot / 8;
  if (UNDRAWN.test(String.fromCodePoint(code)) || (width !== 1 && width !== 2)) continue;
  const block = blocks.get(code >> BLOCK_BITS) ?? { widths: new Uint8Array(1 << BLOCK_BITS), bytes: [] };
  blocks.set(code >> BLOCK_BITS, block);
  block.widths[code % block.widths.length] = width;
  const rows = code >> 8 === 0x28 ? brailleOf(code) : rowsOf(glyph.path.commands);
  for (let half = 0; half < width; half++) block.bytes.push(...rows.map((row) => (row >> (half * 8)) & 255));
}

const HEADER = '// Written by the build, from GNU Unifont by way of UnifontEX. See license.txt.\n';
const nameOf = (block: number): string => `u${(block << BLOCK_BITS).toString(16).padStart(4, '0')}`;
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
for (const [block, { widths, bytes }] of blocks) {
  const packed = deflateSync(Uint8Array.from([...widths, ...bytes]), { level: 9 }).toString('base64');
  writeFileSync(`${FOLDER}/${nameOf(block)}.ts`, `${HEADER}export default '${packed}' as string;\n`);
}
const imports = [...blocks.keys()].map((block) => `  ${block}: () => import('./${nameOf(block)}.js'),\n`);
writeFileSync(
  `${FOLDER}/index.ts`,
  `${HEADER}export const BLOCKS: Partial<Record<number, () => Promise<{ default: string }>>> = {\n${imports.join('')}};\n`,
);
const notice = `GNU Unifont: Copyright © Roman Czyborra, Paul Hardy and the other Unifont authors. UnifontEX: stgiga.
Iskra's glyph bitmaps are made from that font, and are under its licence.\n\n`;
writeFileSync(
  `${FOLDER}/license.txt`,
  notice + readFileSync(require.resolve('@fontsource/unifontex/LICENSE'), 'utf8'),
);

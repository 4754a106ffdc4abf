// The glyphs that the 8 x 8 font lacks. Each block of them is a module of its own, fetched when first needed.
import { bitmapIn, BLOCK_BITS, unpackBlock } from './block.js';
import type { Bitmap } from './font.js';
import { BLOCKS } from './unifont/index.js';

/** Each stays packed until a glyph of it is drawn. */
const blocks = new Map<number, string | Uint8Array>();

export async function fetchBlocks(codes: readonly number[]): Promise<void> {
  const fetchBlock = async (number: number): Promise<void> => {
    const module = blocks.has(number) ? undefined : await BLOCKS[number]?.();
    if (module) blocks.set(number, module.default);
  };
  await Promise.all([...new Set(codes.map((code) => code >> BLOCK_BITS))].map(fetchBlock));
}

export const fetchAllBlocks = (): Promise<void> =>
  fetchBlocks(Object.keys(BLOCKS).map((number) => +number << BLOCK_BITS));

/** Undefined if the font has none, or its block has not been fetched. */
export function bitmapOf(code: number): Bitmap | undefined {
  let block = blocks.get(code >> BLOCK_BITS);
  if (typeof block === 'string') blocks.set(code >> BLOCK_BITS, (block = unpackBlock(block)));
  return block && bitmapIn(block, code);
}

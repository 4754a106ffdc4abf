import type { DrawSource } from '../../codegen/shaders/sprites.js';
import type { List } from '../gpu/table.js';
import { entryPoint, LIVING, LIVING_HEADER_WORDS } from '../../codegen/wgsl.js';

const MASKS_PER_BLOCK = 64;

/**
 * Turns masks of the living into a list and the arguments of an indirect draw. It is a prefix sum, not an
 * atomic counter, so the list keeps the drawing order and nothing flickers.
 */
export const COMPACTION = `${LIVING}
@group(0) @binding(2) var<storage, read_write> living: Living;
fn countMasks(first: u32, end: u32) -> u32 {
var count = 0u;
for (var mask = first; mask < end; mask++) { count += countOneBits(living.cells[mask]); }
return count;
}
${entryPoint(
  'countBlocks',
  `if (thread >= living.blocks) { return; }
let first = thread * ${MASKS_PER_BLOCK}u;
living.cells[living.masks + thread] = countMasks(first, min(first + ${MASKS_PER_BLOCK}u, living.masks));`,
)}
${entryPoint(
  'sumBlocks',
  `if (thread > 0u) { return; }
var total = 0u;
for (var block = living.masks; block < living.list; block++) {
let count = living.cells[block];
living.cells[block] = total;
total += count;
}
living.count = total;
let drawn = total * living.job.w;
let copies = living.indirect[1];
living.indirect[0] *= min(drawn, copies);
living.indirect[1] = (drawn + copies - 1u) / copies;`,
)}
${entryPoint(
  'writeList',
  `if (thread >= living.masks) { return; }
let block = thread / ${MASKS_PER_BLOCK}u;
var at = living.list + living.cells[living.masks + block] + countMasks(block * ${MASKS_PER_BLOCK}u, thread);
for (var mask = living.cells[thread]; mask != 0u; mask &= mask - 1u) {
living.cells[at] = thread * 32u + firstTrailingBit(mask);
at++;
}`,
)}`;

export const COMPACTION_STAGES = ['countBlocks', 'sumBlocks', 'writeList'] as const;

/** Of the last `planCompaction`: the start of a list of the living, and the threads for the marking pass and each stage. */
export const header = new Uint32Array(10);
export const threads = [0, 0, 1, 0];

/** Gives the words that the list takes. */
export function planCompaction(
  { address, entries, items }: List,
  { quadsPerItem, instance }: DrawSource,
): number {
  const masks = (threads[0] = threads[3] = Math.ceil(items / 32));
  const blocks = (threads[1] = Math.ceil(masks / MASKS_PER_BLOCK));
  header[0] = address;
  header[1] = entries;
  header[2] = items;
  header[3] = quadsPerItem;
  header[4] = masks;
  header[5] = blocks;
  header[6] = masks + blocks;
  // The arguments of the draw start as the indices of one primitive, and the primitives of one instance.
  header[8] = instance.indices;
  header[9] = instance.copies;
  return LIVING_HEADER_WORDS + masks + blocks + items;
}

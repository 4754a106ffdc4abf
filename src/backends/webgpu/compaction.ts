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

export interface CompactionPlan {
  readonly header: Uint32Array<ArrayBuffer>;
  readonly words: number;
  /** For the marking pass, and then for each of the stages. */
  readonly threads: readonly number[];
}

export function planCompaction(
  { address, entries, items }: List,
  { quadsPerItem, instance }: DrawSource,
): CompactionPlan {
  const masks = Math.ceil(items / 32);
  const blocks = Math.ceil(masks / MASKS_PER_BLOCK);
  return {
    // The arguments of the draw start as the indices of one primitive, and the primitives of one instance.
    header: Uint32Array.of(
      address,
      entries,
      items,
      quadsPerItem,
      masks,
      blocks,
      masks + blocks,
      0,
      instance.indices,
      instance.copies,
    ),
    words: LIVING_HEADER_WORDS + masks + blocks + items,
    threads: [masks, blocks, 1, masks],
  };
}

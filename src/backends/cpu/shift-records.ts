import { columnOffset, PAGE_LANES } from '../../codegen/memory-layout.js';
import { ANCHOR_WORDS, SPAN } from '../../plan/layout.js';
import { wordsWritten } from '../../plan/outputs.js';
import type { EmitterPlan } from '../../plan/plan.js';
import { isConstant, type Input, type Operand } from '../../plan/program.js';
import type { Heap } from './memory/heap.js';
import type { Chain } from './memory/pages.js';
import type { Pool } from './pool.js';

/**
 * How much more each word of a record would be, had its particle been born after the anchor's move. A place in the world
 * only ever has something added to it, or is mirrored or checked. Whatever else a birth works out is from differences.
 */
function changesOf(
  { birth, step, isLocal }: EmitterPlan,
  move: readonly number[],
  ofParent: readonly number[],
): number[] {
  const ofInput = ({ source, offset }: Input): number | undefined => {
    if (source === 'uniforms') return move[ANCHOR_WORDS.indexOf(offset)];
    if (source === 'parent') return ofParent[offset];
    return source === 'span' && !isLocal ? -move[offset - SPAN.origin] : 0;
  };
  const changes: number[] = [];
  const changeOf = (value: Operand): number => (isConstant(value) ? 0 : changes[value.id]);
  for (const { id, op, input, operands } of birth.instructions) {
    const [a, b, c] = operands.map(changeOf);
    const product = (a + b) * (operands.find(isConstant) ?? 0);
    const byOperation: Partial<Record<string, number>> = {
      add: a + b,
      sub: a - b,
      neg: -a,
      mul: product,
      select: b || c,
    };
    changes[id] = (input ? ofInput(input) : byOperation[op]) || 0;
  }
  // What a step rewrites is in the effect's frame.
  const stepped = step ? wordsWritten(step).length : 0;
  return wordsWritten(birth).map(({ value }, word) => (word < stepped ? 0 : changeOf(value)));
}

/** Has the particles of one instance measured from its new anchor. */
export function shiftRecords(
  heap: Heap,
  pools: readonly Pool[],
  chains: readonly Chain[],
  move: readonly number[],
): void {
  const changesIn = (emitter: number): number[] => {
    const { plan } = pools[emitter].layout;
    return changesOf(plan, move, plan.subEmitter ? changesIn(plan.subEmitter.parent) : []);
  };
  chains.forEach(({ first, count }, emitter) => {
    for (const [word, change] of count ? changesIn(emitter).entries() : []) {
      for (let page = first, left = count; change && left > 0; left -= PAGE_LANES) {
        const column = (page + columnOffset(word)) / 4;
        for (let lane = 0; lane < PAGE_LANES; lane++) heap.floats[column + lane] += change;
        page = pools[emitter].pages.next(page);
      }
    }
  });
}

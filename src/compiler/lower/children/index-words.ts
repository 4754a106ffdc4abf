import type { U32 } from '../../ir/graph.js';
import type { Outputs } from '../../record.js';
import type { Lowered } from '../lowered.js';

/** The high word of an emitter's indices: 0 unless it or an ancestor has births with no bound. */
export const highWordOf = ({ subEmitter }: Pick<Lowered, 'subEmitter'>): U32 => subEmitter?.high ?? 0;

/** `index`, and `indexHigh` if there is such a word. */
export function indexOutputsOf(emitter: Lowered): Outputs {
  const high = highWordOf(emitter);
  return {
    index: { type: 'u32', value: emitter.motionModel.birth.index },
    ...(high !== 0 && { indexHigh: { type: 'u32', value: high } }),
  };
}

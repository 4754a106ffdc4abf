// Where things lie in the memory that the host and the kernels share. Addresses and sizes are in bytes.

/** Four lanes of a word each. */
export const GROUP_BYTES = 16;

/**
 * A page holds the records of up to 64 particles of one instance, a column for each word. Its first word
 * points to the next page of the chain. Every page of a chain but the last is full.
 */
export const PAGE_LANES = 64;
const PAGE_HEADER = 16;
/** A column ends in one spare group, so that a compacting store may run over before it is moved on. */
export const COLUMN_BYTES = PAGE_LANES * 4 + GROUP_BYTES;

/** The bytes from a lane's address to one of its words. For the number of words, the size of a page. */
export function columnOffset(word: number): number {
  return PAGE_HEADER + word * COLUMN_BYTES;
}

/** As a word offset in the record, gives the address of the particle's own lane. */
export const ADDRESS_OFFSET = -1;

/** One birth to be made: the addresses of its span or its parent's lane, of its instance's uniforms and of its own lane, and its ordinal. */
export const REQUEST = { span: 0, parent: 0, uniforms: 4, argument: 8, target: 12, bytes: 16 } as const;

/** One chain for a kernel to run over, which is never empty. A pack leaves in `kept` how many it wrote. */
export const JOB = {
  uniforms: 0,
  first: 4,
  count: 8,
  argument: 12,
  kept: 16,
  hasOnePose: 20,
  bytes: 24,
} as const;

/** A sweep leaves here how many of the particles that it removed were broken. */
export const BROKEN_COUNT = 0;
/** Takes what nobody reads. */
export const SINK = 4;
/** The job of a call that has only one. */
export const LONE_JOB = 8;
/** Four groups of operands for the host's `traceMap`, which leaves its results in the first. */
export const TRACE = 32;
/** From here on a machine may keep tables of its own. */
export const TABLES = TRACE + 4 * GROUP_BYTES;

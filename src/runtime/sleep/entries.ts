// A journal is a list of chunks, each a run of entries. An entry's position counts the words before it, over all chunks.

/**
 * The uniforms that hold for a stretch of updates, with the clock at its end. The watched words follow. Each chunk
 * begins with one, so that it can be read without those before it.
 */
export const ROW = {
  /** `NEW_ROW` or `SAME_ROW`. */
  kind: 0,
  tick: 1,
  offset: 2,
  /** 0 if it holds only the births of `emit`. */
  isStepped: 3,
  words: 4,
} as const;

export const NEW_ROW = -1;
/** The row of the last chunk goes on. */
export const SAME_ROW = -2;

/** Births that were admitted. The words of their span follow, but for those that the chunk's last span had too. */
export const BIRTHS = {
  emitter: 0,
  /** The first ordinal, or -1 for a call of `putInOrder`. */
  first: 1,
  count: 2,
  lastDeath: 3,
  /** A bit for each word that follows. Those from `MASKED_WORDS` on always do. */
  mask: 4,
  words: 5,
} as const;

export const MASKED_WORDS = 30;

export interface Chunk {
  readonly words: Float64Array;
  /** The position of its first entry. */
  start: number;
  length: number;
  /** By when all its births are dead. */
  lastDeath: number;
}

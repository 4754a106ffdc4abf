// A field is a bound table. Its name among the textures begins with the type of the module that reads it.

export const FIELD_PREFIX = /^(sdf|heightfield|vectorField):/;

/**
 * The header of a field's table, whose words begin with the samples. The entries before `least` have a word
 * each for x, y and z. In **grid coordinates** the samples lie at 0, 1, 2 and so on; a heightfield leaves y as it is.
 */
export const FIELD = {
  /** `min`, as the sum of two floats, so that it is exact beside a far anchor. */
  low: 0,
  lowRest: 3,
  /** The distance between samples, and 1 over it. */
  step: 6,
  perStep: 9,
  /** The grid coordinate of the last sample. */
  last: 12,
  /** Words from one sample to the next. A u32. */
  stride: 15,
  /** The most that the value changes in one unit of grid coordinates. In a vector field, each component's largest size. */
  steepest: 18,
  /** The least and the greatest sample. */
  least: 21,
  greatest: 22,
  /** A heightfield's **ceilings**: for each square block of cells, the highest sample in it and the eight round it. */
  blockSide: 23,
  perBlock: 24,
  /** Where the first lies in the table, and how many are in a row. Both u32. */
  ceilings: 25,
  ceilingsInRow: 26,
  /** Where its **bends** begin, a u32: for the same blocks, the most that a slope changes from one cell to the next. */
  bends: 27,
} as const;

/** The ends of a uniform draw. */
export type Span = readonly [number, number];

/** A number as the source formats write it. `Number` alone would take a blank, `0x10` and `Infinity` too. */
export const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** Cuts the noise of arithmetic, and -0, from a number that people will read. The sources hold 32-bit floats. */
export const tidy = (value: number): number => Number(value.toPrecision(7)) || 0;

/** Also cuts what a rotation leaves of a zero, such as 6e-17. */
export const short = (value: number): number => (Math.abs(value) < 1e-7 ? 0 : Number(value.toPrecision(6)));

export function rangeOf([a, b]: Span): number | { min: number; max: number } {
  return a === b ? tidy(a) : { min: tidy(Math.min(a, b)), max: tidy(Math.max(a, b)) };
}

export function randomOf([a, b]: Span): string {
  return a === b ? `${tidy(a)}` : `random(${tidy(Math.min(a, b))}, ${tidy(Math.max(a, b))})`;
}

/** Whether a key that nothing reads is switched off or empty, and so could not have changed the look. */
export const isUnset = (written: string | undefined): boolean =>
  written !== undefined && /^(|-?0*\.?0*|false|no|null)$/i.test(written.trim());

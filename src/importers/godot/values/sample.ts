export type Sample = readonly [t: number, values: readonly number[]];

/** One step of an 8-bit colour. */
const TOLERANCE = 1 / 255;
const MAX_SPLITS = 5;
/** Godot bakes a curve or a gradient into this many texels. */
const TEXELS = 256;
const JUST_BEFORE = 1e-9;

const isNear = (a: readonly number[], b: readonly number[]): boolean =>
  a.every((value, i) => Math.abs(value - b[i]) <= TOLERANCE * Math.max(1, Math.abs(value)));

/** Few keys in 0..1 whose straight lines follow `at`, which is smooth between its `knots`. */
export function sample(at: (t: number) => readonly number[], knots: readonly number[]): Sample[] {
  let places = [...new Set([0, ...knots.filter((t) => t > 0 && t < 1), 1])].sort((a, b) => a - b);
  if (places.length > TEXELS) places = Array.from({ length: TEXELS }, (_, i) => i / (TEXELS - 1));
  const keys: Sample[] = [[0, at(0)]];
  const reach = (end: Sample, splits: number): void => {
    const [[t0, a], [t1, b]] = [keys.at(-1)!, end];
    const isStraight = [0.25, 0.5, 0.75].every((u) =>
      isNear(
        at(t0 + (t1 - t0) * u),
        a.map((from, i) => from + (b[i] - from) * u),
      ),
    );
    if (isStraight || splits === MAX_SPLITS) return void keys.push(end);
    reach([(t0 + t1) / 2, at((t0 + t1) / 2)], splits + 1);
    reach(end, splits + 1);
  };
  for (const t of places.slice(1)) {
    const [before, after] = [at(t - JUST_BEFORE), at(t)];
    const jumps = !isNear(before, after);
    reach([t, jumps ? before : after], 0);
    if (jumps) keys.push([t, after]);
  }
  return keys.every(([, values]) => isNear(values, keys[0][1])) ? [keys[0]] : keys;
}

// An emitter's `draw` is one object, or a list of them.
import type { Path } from 'iskra/tools';

/** The drawing that a key of an emitter's `draw` lies in. */
export const drawPathOf = (path: Path): Path => path.slice(0, typeof path[3] === 'number' ? 4 : 3);

/** The keys from an emitter, which may break the schema, to each of its drawings. */
export function drawKeysOf(emitter: unknown): Path[] {
  const draw = (emitter as { draw?: unknown } | null | undefined)?.draw;
  return Array.isArray(draw) ? draw.map((_, i) => ['draw', i]) : [['draw']];
}

/** What lies at these keys of any data. */
export const within = (data: unknown, keys: Path): unknown =>
  keys.reduce(
    (value, key) =>
      typeof value === 'object' && value !== null && Object.hasOwn(value, key)
        ? (value as Record<string, unknown>)[key]
        : undefined,
    data,
  );

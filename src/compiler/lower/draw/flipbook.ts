import { add, floor, max, min, mul, sqrt, div, abs, sub } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { mod, saturate, mix, clamp, fract } from '../../ir/library/scalar.js';
import { entryOf } from '../../ir/library/table.js';
import { withoutPeriods } from '../../ir/library/wide.js';
import type { Keys } from '../../modules/keys.js';
import type { FlipbookFile } from '../../modules/drawing/keys.js';
import { DrawStages } from '../../modules/drawing/stages.js';
import type { Vector } from '../../ir/library/vector.js';

/** u0, v0, u1, v1 of each frame, in 0..1 from the top left. */
export function framesOf(
  keys: Keys<FlipbookFile>,
  texture?: { width: number; height: number },
): Float32Array {
  const { width = 1, height = 1 } = texture ?? {};
  const { frames, columns = 1, rows = 1, count = columns * rows } = keys.config;
  if (frames) {
    const gridKey = (['columns', 'rows', 'count'] as const).find((key) => keys.config[key] !== undefined);
    if (gridKey) keys.refuse([gridKey], 'a flipbook has a grid or "frames", not both');
    return Float32Array.from(
      frames.flatMap(([x, y, w, h], i) => {
        const fits = x >= 0 && y >= 0 && w > 0 && h > 0 && x + w <= width && y + h <= height;
        // A texture that failed to load has its own message.
        if (!fits && texture)
          keys.refuse(['frames', i], `the frame does not lie within the texture of ${width}×${height}`);
        return [x / width, y / height, (x + w) / width, (y + h) / height];
      }),
    );
  }
  if (count > columns * rows) keys.refuse(['count'], `the grid has only ${columns * rows} frames`);
  return Float32Array.from({ length: count * 4 }, (_, i) => {
    const [frame, corner] = [i >> 2, (i >> 1) & 1];
    return i & 1 ? (Math.floor(frame / columns) + corner) / rows : ((frame % columns) + corner) / columns;
  });
}

/** The frame that a particle shows. Its fraction fades into the next. */
function frameOf(keys: Keys<FlipbookFile>, count: number, age: F32): F32 {
  const life = keys.scope.progress();
  const { fps, blend, offset, play = fps === undefined ? 'life' : 'rate' } = keys.config;
  if (fps !== undefined && play !== 'rate')
    keys.refuse(['fps'], `"fps" is for "play": "rate", not "${play}"`);
  const ways = {
    // Blended, the last frame is reached at the end of the life. Unblended, it gets its share like the others.
    life: () => (blend ? mul(saturate(life), count - 1) : min(floor(mul(saturate(life), count)), count - 1)),
    rate: () => mul(age, keys.number('fps', 30)),
    random: () => floor(mul(keys.random('frame'), count)),
  };
  const played = ways[play]();
  const wrapped =
    play === 'rate' || offset !== undefined
      ? mod(add(played, withoutPeriods(keys.number('offset'), count)), count)
      : played;
  // In this order, `max` also turns a NaN into 0.
  return max(0, wrapped);
}

/** Half a texel in from a frame's edge, at the level of detail in use, filtering no longer reaches its neighbour. */
function sampleFrame(stages: DrawStages, texture: number, rect: Vector, uv: Vector): Vector {
  const within = (point: Vector): Vector =>
    point.map((share, axis) => mix(rect[axis], rect[axis + 2], share));
  const inset = mul(sqrt(max(1, stages.footprintOf(texture, within(uv)))), 0.5);
  const held = stages.sizeOf(texture).map((side, axis) => {
    const margin = min(div(inset, mul(abs(sub(rect[axis + 2], rect[axis])), side)), 0.5);
    return clamp(uv[axis], margin, sub(1, margin));
  });
  return stages.sample(texture, within(held), within(uv));
}

/** The premultiplied texel of a particle's frame at `uv`. */
export function sampleFlipbook(
  keys: Keys<FlipbookFile>,
  frames: Float32Array,
  age: F32,
  stages: DrawStages,
  texture: number,
  uv: Vector,
): Vector {
  const count = frames.length / 4;
  const frame = frameOf(keys, count, age);
  const fade = fract(stages.column('frame', frame));
  const sample = (name: string, number: F32): Vector => {
    const rect = [0, 1, 2, 3].map((i) => entryOf(frames, add(mul(min(number, count - 1), 4), i)));
    return sampleFrame(stages, texture, stages.columns(name, rect), uv);
  };
  const texel = sample('rect', floor(frame));
  if (!keys.config.blend) return texel;
  return sample('nextRect', mod(add(floor(frame), 1), count)).map((next, i) => mix(texel[i], next, fade));
}

import { FRAME_ROUNDING } from '../../../plan/draw.js';
import {
  add,
  div,
  floor,
  fromBits,
  isub,
  less,
  max,
  min,
  mul,
  neg,
  select,
  shl,
  sub,
} from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { mod, saturate, mix, fract, toInteger } from '../../ir/library/scalar.js';
import { entryOf } from '../../ir/library/table.js';
import { withoutPeriods } from '../../ir/library/wide.js';
import { finiteOrZero } from '../../modules/drawing/finite.js';
import type { Keys } from '../../modules/keys.js';
import type { FlipbookFile } from '../../modules/drawing/keys.js';
import { roughLog2, type DrawStages } from '../../modules/drawing/stages.js';
import type { Vector } from '../../ir/library/vector.js';
import { DRAW_TYPES, type DrawFile } from '../../schema/draw.js';

/** A list of texts is drawn as a column of frames. Each particle picks one, unless the file plays them otherwise. */
export function flipbookOfTexts(keys: Keys<DrawFile>, count: number): FlipbookFile | undefined {
  const { type = 'billboard', flipbook = {} } = keys.config;
  if (!('flipbook' in DRAW_TYPES[type].keys)) {
    keys.refuse(['texture', 'text'], `a list is a flipbook, which a ${type} cannot have; give one string`);
    return undefined;
  }
  const { columns, rows, count: used, frames, ...playing } = flipbook;
  for (const [key, value] of Object.entries({ columns, rows, count: used, frames }))
    if (value) keys.refuse(['flipbook', key], 'a list of texts brings its own frames; leave this out');
  const picks = playing.fps === undefined && playing.frame === undefined;
  return { ...(picks && { play: 'random' }), ...playing, rows: count || 1 };
}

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
  const { fps, frame, blend, offset, play = fps === undefined ? 'life' : 'rate' } = keys.config;
  if (frame !== undefined && (keys.config.play || fps !== undefined))
    keys.refuse([fps === undefined ? 'play' : 'fps'], '"frame" gives the frame itself; leave this out');
  else if (fps !== undefined && play !== 'rate')
    keys.refuse(['fps'], `"fps" is for "play": "rate", not "${play}"`);
  const ways = {
    // Blended, the last frame is reached at the end of the life. Unblended, it gets its share like the others.
    life: () => (blend ? mul(saturate(life), count - 1) : min(floor(mul(saturate(life), count)), count - 1)),
    rate: () => mul(age, keys.number('fps', 30)),
    random: () => floor(mul(keys.random('frame'), count)),
  };
  const played = frame === undefined ? ways[play]() : withoutPeriods(keys.number('frame'), count);
  const wrapped =
    play === 'rate' || (frame ?? offset) !== undefined
      ? mod(add(played, withoutPeriods(keys.number('offset'), count)), count)
      : played;
  // In this order, `max` also turns a NaN into 0.
  return max(0, wrapped);
}

/** The first texel of a frame along one axis, and the one after its last. */
function spanOf(from: F32, to: F32, side: F32): Vector {
  const [low, high] = [min(from, to), max(from, to)].map((x) => floor(add(mul(x, side), FRAME_ROUNDING)));
  const first = min(low, sub(side, 1));
  return [first, max(high, add(first, 1))];
}

/**
 * In each mipmap level a frame has texels of its own, which render/frame-mipmaps.ts fills. Their place is rounded
 * anew in each, so two levels are sampled apart and mixed here.
 */
function sampleFrame(stages: DrawStages, texture: number, rect: Vector, uv: Vector): Vector {
  const size = stages.sizeOf(texture);
  const spans = size.map((side, axis) => spanOf(rect[axis], rect[axis + 2], side));
  const sides = spans.map(([first, end]) => sub(end, first));
  const last = min(floor(roughLog2(min(sides[0], sides[1]))), stages.lastLevelOf(texture));
  const onSheet = uv.map((x, axis) => mul(x, div(sides[axis], size[axis])));
  const level = min(stages.levelOf(texture, onSheet), last);
  const [fine, coarse] = [floor(level), min(add(floor(level), 1), last)].map((number) => {
    const scale = fromBits(shl(isub(127, toInteger(number)), 23));
    const point = spans.map((span, axis) => {
      // The half keeps the result where a GPU has interpolated an edge to a hair below its whole number.
      const [first, end, side] = [...span, size[axis]].map((edge) =>
        floor(add(mul(edge, scale), mul(0.5, scale))),
      );
      const extent = div(sub(end, first), select(less(rect[axis + 2], rect[axis]), neg(side), side));
      // Half a texel in from the edge, filtering does not reach the next frame.
      const reach = div(mul(sub(sub(end, first), 1), 0.5), side);
      // A clamp with one bound, since each would be passed to the pixels.
      const back = min(neg(min(mul(sub(uv[axis], 0.5), extent), reach)), reach);
      return sub(div(mul(add(first, end), 0.5), side), back);
    });
    return stages.sampleLevel(texture, point, number);
  });
  return fine.map((channel, i) => mix(channel, coarse[i], fract(level)));
}

/** The premultiplied texel of a particle's frame at `uv`. Past 0..1 the frame's edge goes on. */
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

/**
 * Frames that differ in shape share one scale, as a sprite's do: one number for `size` is the width of the first.
 * Any other size is left as it is.
 */
export function sizeOfFrame(keys: Keys<FlipbookFile>, size: Vector, age: F32): Vector {
  const { frames = [], blend } = keys.config;
  if (
    size.length > 1 ||
    frames.every(([, , width, height]) => width * frames[0][3] === height * frames[0][2])
  )
    return size;
  const count = frames.length;
  const frame = frameOf(keys, count, age);
  return [2, 3].map((side) => {
    const shares = Float32Array.from(frames, (rect) => rect[side] / (frames[0][2] || 1));
    const share = entryOf(shares, min(floor(frame), count - 1));
    const next = (): F32 => entryOf(shares, mod(add(floor(frame), 1), count));
    return finiteOrZero(mul(size[0], blend ? mix(share, next(), fract(frame)) : share));
  });
}

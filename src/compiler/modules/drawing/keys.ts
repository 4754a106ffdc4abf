// The keys of `draw` that several draw types take, or that a lazy part reads.
import * as v from 'valibot';
import { choice, described, expected, flag, list, number, numbers, object, wholeNumber } from '../schema.js';
import { color, extent2, magnitude, scalar, sides, vector } from '../values/schema.js';

const flipbook = object({
  columns: described(
    'Frames across a grid, which is read row by row from the top. Default: 1.',
    v.optional(wholeNumber(1, 256)),
  ),
  rows: described('Frames down a grid. Default: 1.', v.optional(wholeNumber(1, 256))),
  count: described("How many of a grid's frames are used. Default: all.", v.optional(wholeNumber(1, 65536))),
  frames: described(
    'In place of a grid, the frames of an atlas: each `[x, y, width, height]` in pixels from the top left. Where their shapes differ, one number for `size` is the width of the first, and the others keep its scale.',
    v.optional(v.pipe(list(numbers(4)), v.minLength(1, expected('at least one frame')))),
  ),
  play: described(
    '`"life"` (the default): once over the life. `"rate"`: round and round at `fps`. `"random"`: one frame for each particle.',
    v.optional(choice('way to play', ['life', 'rate', 'random'])),
  ),
  frame: described(
    'In place of `play`: the frame to show, from 0, such as a curve. Past the last it goes round. Default: as `play` says.',
    v.optional(scalar),
  ),
  fps: described('Frames a second. It makes `"rate"` the default, and is 30 by default.', v.optional(scalar)),
  offset: described(
    'Frames added before going round, such as `"random(0, 16)"`. Default: 0.',
    v.optional(scalar),
  ),
  blend: described('Fades each frame into the next. Default: false.', v.optional(flag())),
});

export type FlipbookFile = v.InferOutput<typeof flipbook>;

export const FLIPBOOK_KEY = {
  flipbook: described(
    'For `"billboard"`, `"stretched"`, `"quad"` and `"mesh"`: shows one frame of the texture at a time.',
    v.optional(flipbook),
  ),
};

/** Every draw type takes these. */
export const LOOK_KEYS = {
  size: described("Multiplies the emitter's `size`, for this drawing alone. Default: 1.", v.optional(sides)),
  color: described(
    'Multiplies the colour of the emitter, for this drawing alone. For `"links"` it is the colour of the lines, and multiplies nothing. Default: that of the particles.',
    v.optional(color),
  ),
  flip: described(
    'Mirrors the texture from left to right where the first number is over 0.5, and from top to bottom where the second is. One number serves both. Default: 0.',
    v.optional(extent2),
  ),
};

export const BILLBOARD_KEYS = {
  axis: described(
    'For `"billboard"`: its top points this way, in the axes of the effect, and it turns only about that to face the camera. `[0, 1, 0]` keeps it upright. Default: it turns freely.',
    v.optional(vector),
  ),
  facing: described(
    'For `"billboard"`: `"plane"` (the default) lies parallel to the picture. `"eye"` turns to the point where the camera is.',
    v.optional(choice('way to face', ['plane', 'eye'])),
  ),
};

export const QUAD_KEYS = {
  pivot: described(
    'For `"billboard"`, `"stretched"` and `"quad"`: the point of the quad that lies at the particle and that it turns about, in shares of its size from its centre: `[0, -0.5]` is the middle of its foot. Default: `[0, 0]`.',
    v.optional(numbers(2)),
  ),
  minSize: described(
    'For `"billboard"`, `"stretched"` and `"quad"`: its longer side grows to at least this share of the height of the picture. The effect is then culled only if the file gives its `bounds`. Default: 0.',
    v.optional(magnitude),
  ),
  maxSize: described(
    'For `"billboard"`, `"stretched"` and `"quad"`: its longer side shrinks to at most this share of the height of the picture. Default: no limit.',
    v.optional(magnitude),
  ),
  ...FLIPBOOK_KEY,
};

const SEGMENTS_KEY = {
  segments: described(
    'For `"trail"` and `"beam"`: about how many straight pieces it has. Default: 8 for a trail, and for a beam 24, or 1 if it is the same all along.',
    v.optional(wholeNumber(1, 32)),
  ),
};

const STRIP_KEYS = {
  widthAlong: described(
    'For `"ribbon"`, `"trail"` and `"beam"`: multiplies the size. A curve runs from the head to the tail, as does the name `along`. Default: 1.',
    v.optional(scalar),
  ),
  colorAlong: described(
    'For `"ribbon"`, `"trail"` and `"beam"`: multiplies the colour, as `widthAlong` does the size. Default: white.',
    v.optional(color),
  ),
  tileLength: described(
    'For `"ribbon"`, `"trail"` and `"beam"`: the texture repeats, once in this distance from the head. Default: it is stretched over the whole strip.',
    v.optional(scalar),
  ),
};

export const ORIENTATION_KEYS = {
  orientation: described(
    'For `"quad"` and `"mesh"`: degrees about x, y and z, in the Euler order XYZ of three.js. It acts before the other turns. Default: `[0, 0, 0]`.',
    v.optional(vector),
  ),
  normal: described(
    'For `"quad"` and `"mesh"`: the way that it faces, in the axes of the effect. Default: `[0, 0, 1]`.',
    v.optional(vector),
  ),
  heading: described(
    'For `"quad"` and `"mesh"`: the way that its top points, such as `"velocity"`. It then faces as nearly along `normal` as it can. Default: up.',
    v.optional(vector),
  ),
  tumble: described(
    'For `"quad"` and `"mesh"`: degrees a second about an axis of its own, from a random start. Default: it does not tumble.',
    v.optional(scalar),
  ),
};

export const BEAM_KEYS = {
  to: described(
    'For `"beam"`: the point where it ends, in the frame of the effect. For `"links"`: the point that particles within `reach` are joined to. Default: `[0, 0, 0]`.',
    v.optional(vector),
  ),
  sag: described(
    'For `"beam"`: how far its middle hangs below the straight line. A negative one arches. Default: 0.',
    v.optional(scalar),
  ),
  jitter: described(
    'For `"beam"`: about how far it strays to each side, in a random zigzag between its ends. Default: 0.',
    v.optional(scalar),
  ),
  jitterRate: described(
    'For `"beam"`: how many times a second the zigzag changes. At 0 it stays. Default: 15.',
    v.optional(scalar),
  ),
  ...SEGMENTS_KEY,
  ...STRIP_KEYS,
};

export const LINK_KEYS = {
  to: BEAM_KEYS.to,
  distance: described(
    'For `"links"`: particles that are closer than this are joined, by a line that fades out towards it. Default: 1.',
    v.optional(scalar),
  ),
  reach: described(
    'For `"links"`: particles that are closer than this to the point `to` are joined to it. Default: 0.',
    v.optional(scalar),
  ),
  width: described(
    'For `"links"`: how wide the lines are, in `sizeUnit`. The dots have `size`. Default: one pixel.',
    v.optional(scalar),
  ),
  fill: described(
    'For `"links"`: the colour of a triangle between each three particles that are all joined. Default: none.',
    v.optional(color),
  ),
};

export const RIBBON_KEYS = {
  ...STRIP_KEYS,
  plane: described(
    'For `"ribbon"`: it lies flat in the plane with this normal, in the axes of the effect: `[0, 1, 0]` is the ground. Default: it faces the camera.',
    v.optional(vector),
  ),
  across: described(
    'For `"ribbon"`: in place of `plane`, its width lies along this direction, in the axes of the effect, as along the blade of a sword. Default: it faces the camera.',
    v.optional(vector),
  ),
};

export const TRAIL_KEYS = {
  length: described(
    'For `"trail"`: the seconds that it reaches back, rounded to whole ticks. Default: 0.25.',
    v.optional(number(0.01, 60)),
  ),
  ...SEGMENTS_KEY,
  ...STRIP_KEYS,
};

export const STRETCHED_KEYS = {
  ...QUAD_KEYS,
  stretch: described(
    'For `"stretched"`: seconds of travel that are added to the height. At 0 the quad is only turned. Default: 0.',
    v.optional(scalar),
  ),
};

export const SIDE_KEY = {
  side: described(
    'For `"mesh"`: which side of its triangles shows. Default: the front of a closed mesh that is blended, and else both.',
    v.optional(choice('side', ['front', 'back', 'both'])),
  ),
};

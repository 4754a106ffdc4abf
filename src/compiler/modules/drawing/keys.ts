// The keys of `draw` that several draw types take, or that a lazy part reads.
import * as v from 'valibot';
import { choice, described, expected, flag, list, number, numbers, object, wholeNumber } from '../schema.js';
import { color, extent2, magnitude, scalar, sides, vector } from '../values/schema.js';

const flipbook = object({
  columns: described(
    'The number of frames across the texture. Frames are read row by row from the top. Default: 1.',
    v.optional(wholeNumber(1, 256)),
  ),
  rows: described('The number of frames down the texture. Default: 1.', v.optional(wholeNumber(1, 256))),
  count: described("How many of a grid's frames are used. Default: all.", v.optional(wholeNumber(1, 65536))),
  frames: described(
    'The frames of an atlas, instead of a grid. Each is `[x, y, width, height]` in pixels from the top left. If `size` is one number, it is the width of the first frame, and the others are drawn at the same scale.',
    v.optional(v.pipe(list(numbers(4)), v.minLength(1, expected('at least one frame')))),
  ),
  play: described(
    '`"life"` (the default) plays the frames once over the lifetime. `"rate"` loops them at `fps`. `"random"` gives each particle one random frame.',
    v.optional(choice('way to play', ['life', 'rate', 'random'])),
  ),
  frame: described(
    'The number of the frame to show, from 0, instead of `play`. It is usually a curve, and wraps around after the last frame. Default: as `play` says.',
    v.optional(scalar),
  ),
  fps: described(
    'Frames per second, 30 by default. Setting it also changes the default of `play` to `"rate"`.',
    v.optional(scalar),
  ),
  offset: described(
    'Starts the animation this many frames in. Use `"random(0, 16)"` to put particles out of step. Default: 0.',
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
  size: described(
    "Multiplies the emitter's `size`, for this entry of `draw` only. Default: 1.",
    v.optional(sides),
  ),
  color: described(
    'Multiplies the colour of the emitter, for this entry of `draw` only. With `"links"`, it sets the colour of the lines instead. Default: that of the particles.',
    v.optional(color),
  ),
  flip: described(
    'Mirrors the texture horizontally if the first number is above 0.5, and vertically if the second is. A single number applies to both. Default: 0.',
    v.optional(extent2),
  ),
};

export const BILLBOARD_KEYS = {
  axis: described(
    'For `"billboard"`: locks its top to this direction, so that it turns only around that axis to face the camera. `[0, 1, 0]` keeps it upright. Default: it turns freely.',
    v.optional(vector),
  ),
  facing: described(
    'For `"billboard"`: `"plane"` (the default) keeps it parallel to the screen. `"eye"` turns it towards the position of the camera.',
    v.optional(choice('way to face', ['plane', 'eye'])),
  ),
};

export const QUAD_KEYS = {
  pivot: described(
    'For `"billboard"`, `"stretched"` and `"quad"`: the point that the quad rotates and grows around, measured from its centre as a fraction of its size. `[0, -0.5]` is the middle of the bottom edge. Default: `[0, 0]`.',
    v.optional(numbers(2)),
  ),
  minSize: described(
    'For `"billboard"`, `"stretched"` and `"quad"`: the smallest size on screen of its longer side, as a fraction of the screen height. The effect is then culled only if the file gives its `bounds`. Default: 0.',
    v.optional(magnitude),
  ),
  maxSize: described(
    'For `"billboard"`, `"stretched"` and `"quad"`: the largest size on screen of its longer side, as a fraction of the screen height. Default: no limit.',
    v.optional(magnitude),
  ),
  ...FLIPBOOK_KEY,
};

const SEGMENTS_KEY = {
  segments: described(
    'For `"trail"` and `"beam"`: the approximate number of straight pieces in the strip. Default: 8 for a trail, and for a beam 24, or 1 if it is the same all along.',
    v.optional(wholeNumber(1, 32)),
  ),
};

const STRIP_KEYS = {
  widthAlong: described(
    'For `"ribbon"`, `"trail"` and `"beam"`: multiplies the width along the strip. Use a curve, or an expression of `along`, which runs from 0 at the head to 1 at the tail. Default: 1.',
    v.optional(scalar),
  ),
  colorAlong: described(
    'For `"ribbon"`, `"trail"` and `"beam"`: multiplies the colour along the strip, from the head to the tail. Default: white.',
    v.optional(color),
  ),
  tileLength: described(
    'For `"ribbon"`, `"trail"` and `"beam"`: repeats the texture at this interval, starting from the head. Default: it is stretched over the whole strip.',
    v.optional(scalar),
  ),
};

export const ORIENTATION_KEYS = {
  orientation: described(
    'For `"quad"` and `"mesh"`: Euler angles in degrees, in XYZ order as in three.js. It is applied before the other rotations. Default: `[0, 0, 0]`.',
    v.optional(vector),
  ),
  normal: described(
    'For `"quad"` and `"mesh"`: the direction that it faces, in the coordinates of the effect. Default: `[0, 0, 1]`.',
    v.optional(vector),
  ),
  heading: described(
    'For `"quad"` and `"mesh"`: the direction that its top points in, such as `"velocity"`. This takes priority over `normal`. Default: up.',
    v.optional(vector),
  ),
  tumble: described(
    'For `"quad"` and `"mesh"`: spins each particle around a random axis, in degrees per second. Default: it does not tumble.',
    v.optional(scalar),
  ),
};

export const BEAM_KEYS = {
  to: described(
    'For `"beam"`: the point where it ends, in the frame of the effect. For `"links"`: the point that particles within `reach` are joined to. Default: `[0, 0, 0]`.',
    v.optional(vector),
  ),
  sag: described(
    'For `"beam"`: how far its middle hangs down, like a rope. A negative value arches it upwards. Default: 0.',
    v.optional(scalar),
  ),
  jitter: described(
    'For `"beam"`: bends it into a random zigzag that reaches about this far to each side. Default: 0.',
    v.optional(scalar),
  ),
  jitterRate: described(
    'For `"beam"`: how many times a second the zigzag changes. At 0 it never changes. Default: 15.',
    v.optional(scalar),
  ),
  ...SEGMENTS_KEY,
  ...STRIP_KEYS,
};

export const LINK_KEYS = {
  to: BEAM_KEYS.to,
  distance: described(
    'For `"links"`: particles closer than this are joined by a line, which fades as they move apart. Default: 1.',
    v.optional(scalar),
  ),
  reach: described(
    'For `"links"`: particles within this distance of the point `to` are joined to that point. Default: 0.',
    v.optional(scalar),
  ),
  width: described(
    'For `"links"`: how wide the lines are, in `sizeUnit`. The dots use the `size` of the emitter. Default: one pixel.',
    v.optional(scalar),
  ),
  fill: described(
    'For `"links"`: fills the triangle between any three joined particles with this colour. Default: none.',
    v.optional(color),
  ),
};

export const RIBBON_KEYS = {
  ...STRIP_KEYS,
  plane: described(
    'For `"ribbon"`: lays it flat in the plane with this normal. `[0, 1, 0]` lays it on the ground. Default: it faces the camera.',
    v.optional(vector),
  ),
  across: described(
    'For `"ribbon"`: the direction of its width, for example along the blade of a sword. Use either this or `plane`. Default: it faces the camera.',
    v.optional(vector),
  ),
};

export const TRAIL_KEYS = {
  length: described(
    'For `"trail"`: how many seconds of the path it shows, rounded to 1/60 s. Default: 0.25.',
    v.optional(number(0.01, 60)),
  ),
  ...SEGMENTS_KEY,
  ...STRIP_KEYS,
};

export const STRETCHED_KEYS = {
  ...QUAD_KEYS,
  stretch: described(
    'For `"stretched"`: lengthens it by this many seconds of travel, like motion blur. At 0 it only points along its velocity. Default: 0.',
    v.optional(scalar),
  ),
};

export const SIDE_KEY = {
  side: described(
    'For `"mesh"`: which side of its triangles shows. Default: the front of a closed mesh that is blended, and else both.',
    v.optional(choice('side', ['front', 'back', 'both'])),
  ),
};

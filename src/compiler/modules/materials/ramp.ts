import * as v from 'valibot';
import { mul } from '../../ir/builder.js';
import { dot } from '../../ir/library/vector.js';
import { Keys } from '../keys.js';
import { described } from '../schema.js';
import { color } from '../values/schema.js';
import { defineMaterial } from './material.js';

/** Those of Rec. 709, which sRGB shares. */
const LUMA_WEIGHTS = [0.2126, 0.7152, 0.0722];

export const ramp = defineMaterial(
  'color',
  {
    type: described('Recolours the texture by looking its brightness up in a gradient.', v.literal('ramp')),
    value: described(
      "A curve of colours. Black or transparent parts of the texture get the colour at 0, and white parts the colour at 1. Its alpha multiplies the texture's.",
      color,
    ),
  },
  ({ config, place, scope }, { base }) => {
    // Over black, since most textures of particles are white, and have their shape in their alpha.
    const brightness = mul(dot(LUMA_WEIGHTS, base), base[3]);
    const found = new Keys(config, place, { ...scope, progress: () => brightness }).color('value');
    return { base: [...found.slice(0, 3), mul(found[3], base[3])] };
  },
);

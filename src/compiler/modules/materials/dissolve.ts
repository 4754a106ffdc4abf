import * as v from 'valibot';
import { Mistake } from '../../../messages/wording.js';
import { add, atMost, div, less, max, mul, or, sub } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { mix, saturate, step } from '../../ir/library/scalar.js';
import { times } from '../../ir/library/vector.js';
import { described } from '../schema.js';
import { color, magnitude, scalar } from '../values/schema.js';
import { MAP_KEYS, redOfMap } from './maps.js';
import { defineMaterial } from './material.js';

/** The edge and the softness grow in up to this `value`, so that nothing shows at 0. */
const ONSET = 0.05;

export const dissolve = defineMaterial(
  'output',
  {
    type: described('Dissolves the particle, starting where a map is darkest.', v.literal('dissolve')),
    value: described(
      'How much has dissolved, from 0 to 1. Pixels are removed where the red channel of the map is below this. Default: `"life"`.',
      v.optional(scalar),
    ),
    edge: described(
      'The width of a coloured edge around the holes, in the same units as `value`. Default: 0.',
      v.optional(magnitude),
    ),
    edgeColor: described(
      'The colour of the edge. Its alpha sets its strength. Default: white.',
      v.optional(color),
    ),
    softness: described(
      'Blurs the outline of the holes and of the coloured edge, in the same units as `value`. Default: 0.',
      v.optional(magnitude),
    ),
    ...MAP_KEYS,
  },
  (keys, pixel) => {
    const { config, place, scope } = keys;
    if (config.edgeColor !== undefined && config.edge === undefined)
      scope.report([...place.path, 'edgeColor'], new Mistake('with no "edge", this does not show'), true);
    const value = saturate(config.value === undefined ? scope.progress() : keys.number('value'));
    const red = redOfMap(keys, pixel);
    const [edge, softness] = [keys.number('edge'), keys.number('softness')].map((width) =>
      mul(max(0, width), saturate(mul(value, 1 / ONSET))),
    );
    const beyond = (start: F32): F32 =>
      softness === 0 ? step(start, red) : saturate(div(add(sub(red, start), 1e-9), max(softness, 1e-9)));

    const edgeColor = keys.color('edgeColor');
    const glow = times(pixel.toOutput(edgeColor), pixel.output[3]);
    const share = edge === 0 ? 0 : mul(sub(1, beyond(add(value, edge))), saturate(edgeColor[3]));
    const output = pixel.output.map((channel, i) => (i < 3 ? mix(channel, glow[i], share) : channel));
    return {
      output: softness === 0 || pixel.blend === 'opaque' ? output : times(output, beyond(value)),
      discard: or(less(red, value), atMost(1, value)),
    };
  },
);

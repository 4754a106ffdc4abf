import * as v from 'valibot';
import { mul, select } from '../../ir/builder.js';
import type { Node } from '../../ir/graph.js';
import { FIELD_KEY, Grid, interpolate } from '../fields/grid.js';
import { described } from '../schema.js';
import { scalar } from '../values/schema.js';
import { defineForce } from './force.js';

export const vectorField = defineForce(
  {
    type: described(
      "Takes the acceleration from a 3D grid of vectors, in the effect's coordinates. Outside the grid it does nothing.",
      v.literal('vectorField'),
    ),
    field: FIELD_KEY,
    value: described(
      'Multiplies the vectors of the grid, to give units per second². Default: 1.',
      v.optional(scalar),
    ),
  },
  (keys, { position, emitterKey }) => {
    const grid = new Grid((emitterKey as Node).graph, keys.config);
    const strength = keys.number('value', 1);
    const at = grid.locate(position);
    const cell = grid.cellAt(at);
    const isInside = grid.contains(at);
    return {
      acceleration: grid.axes.map((axis) =>
        select(isInside, mul(interpolate(cell.samples(axis), grid.within(cell, at))[0], strength), 0),
      ),
      strongest: () => grid.axes.map((axis) => mul(grid.word('steepest', axis), strength)),
      // As with noise, no push is greater than the largest sample, so it cannot run away.
      isRandom: true,
    };
  },
);

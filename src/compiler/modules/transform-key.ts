import * as v from 'valibot';
import { described, either, number, numbers, object } from './schema.js';

const [one, three] = [number(), numbers(3)];

export const transformSchema = object({
  position: described('The position of its origin. Default: `[0, 0, 0]`.', v.optional(three)),
  rotation: described(
    "Degrees about x, y and z, as three's Euler angles in the order XYZ. Default: `[0, 0, 0]`.",
    v.optional(three),
  ),
  scale: described(
    'One number, or one for each axis. It is applied before the rotation, and a negative value mirrors. Default: 1.',
    v.optional(either<number | number[]>([one, three], (input) => (Array.isArray(input) ? three : one))),
  ),
});

export type Transform = v.InferOutput<typeof transformSchema>;

import type { EmitterFile } from '../../../compiler/schema/emitter.js';
import {
  compose,
  DEGREES,
  determinant,
  type Matrix,
  multiply,
  transformPoint,
  transformVector,
} from '../../../math/matrix.js';
import { unit } from '../../../math/vector.js';
import { rangeOf, short } from '../../shared/numbers.js';
import { transformKey } from '../../shared/transform.js';
import { FLIP_Y, type System } from '../system.js';
import { vectorText } from '../values/print.js';
import { readPoints } from './points.js';

export interface Start {
  readonly shape?: EmitterFile['shape'];
  /** Expressions that are added to the shape's point. */
  readonly offsets: string[];
  /** The shape's direction is the normal of a point. */
  readonly isDirected?: boolean;
}

const KINDS = ['point', 'ball', 'sphere', 'box', 'points', 'directed', 'ring'] as const;
const FLATTEN = 'vec3(0, 0, -position.z)';

/** These shapes are their own mirror images, so the flip of 2D need not show in the file. */
const placing = (matrix: Matrix): ReturnType<typeof transformKey> =>
  transformKey(determinant(matrix) < 0 ? multiply(matrix, FLIP_Y) : matrix);

function points(
  system: System,
  matrix: Matrix,
  isDirected: boolean,
  flatten: Flatten,
  encode: Encode,
): Start {
  const { positions, normals, colors } = readPoints(system);
  if (positions.length === 0) return { offsets: [] };
  const directions = isDirected ? normals : undefined;
  const shape = {
    type: 'points' as const,
    points: positions.map((point) => flatten(transformPoint(matrix, point))),
    normals: directions?.map((normal) => flatten(transformVector(system.birth, normal))),
    colors: colors?.map((color) => encode(color).map((part) => short(Math.max(part, 0)))),
  };
  return { shape, offsets: [], isDirected: !!directions };
}

function ring({ process, attributes, is2D, isGpu }: System, matrix: Matrix, flatten: Flatten): Start {
  const radius = Math.abs(process.number('emission_ring_radius', 1));
  const innerRadius = Math.min(Math.abs(process.number('emission_ring_inner_radius')), radius);
  const height = is2D && !isGpu ? 0 : Math.abs(process.number('emission_ring_height', 1));
  const axis = process.vector('emission_ring_axis', [0, 0, 1]);
  const [x, y, z] = axis.some(Boolean) ? unit(axis) : [0, 0, 1];
  // The shortest turn from y to the axis.
  const turned = multiply(matrix, compose(undefined, y < -0.9999 ? [1, 0, 0, 0] : [z, 0, -x, 1 + y]));
  const cylinder = { type: 'cylinder' as const, transform: placing(turned) };
  if (process.isGodot3) {
    attributes.reach = rangeOf([innerRadius, radius]);
    return { shape: { ...cylinder, radius: 'reach', innerRadius: 'reach', height }, offsets: [] };
  }
  const lean = Math.tan((90 - process.number('emission_ring_cone_angle', 90)) / DEGREES);
  const top = Math.max(1 - (lean * height) / (radius || 1), 0);
  if (top === 1)
    return { shape: { ...cylinder, radius, innerRadius: innerRadius || undefined, height }, offsets: [] };
  const skewed = `pow(random(0, 1), ${short(Math.max(Math.min(top, 1 / top), 0.5))})`;
  attributes.rise = top > 1 ? skewed : `1 - ${skewed}`;
  const narrowed = (width: number): string => `${short(width)} * mix(1, ${short(top)}, rise)`;
  return {
    shape: { ...cylinder, radius: narrowed(radius), innerRadius: narrowed(innerRadius), height: 0 },
    offsets: [`(rise - 0.5) * ${vectorText(flatten(transformVector(turned, [0, height, 0])))}`],
  };
}

type Flatten = (vector: readonly number[]) => number[];
type Encode = (color: readonly number[]) => readonly number[];

/** Where particles start. With `isFlat` that is in the xy plane. `encode` gives the sRGB of a point's colour. */
export function startOf(system: System, isFlat: boolean, encode: Encode): Start {
  const { process, is2D, isGpu } = system;
  const index = process.number('emission_shape');
  // Godot 3 has only the sphere's surface.
  const kind = KINDS[process.isGodot3 && index > 0 ? index + 1 : index];
  const offset = process.vector('emission_shape_offset', [0, 0, 0]);
  const matrix = multiply(
    system.birth,
    compose(offset, undefined, process.vector('emission_shape_scale', [1, 1, 1])),
  );
  const flatten: Flatten = ([x, y, z]) => [x, y, isFlat ? 0 : z].map(short);
  const solid = ({ shape, offsets }: Start): Start => ({
    shape,
    offsets: isFlat ? [...offsets, FLATTEN] : offsets,
  });
  const transform = placing(matrix);
  const radius = Math.abs(process.number('emission_sphere_radius', 1));
  switch (kind) {
    case 'ball':
    case 'sphere': {
      // Each distance from the centre is as likely, so a ball is densest there.
      const reach = kind === 'ball' ? rangeOf([0, radius]) : radius;
      if (kind === 'ball' && is2D && !isGpu)
        return { shape: { type: 'ring', radius: reach, transform }, offsets: [] };
      return solid({ shape: { type: 'sphere', radius: reach, fill: 'surface', transform }, offsets: [] });
    }
    case 'box': {
      const extents = process.vector(
        is2D && !isGpu ? 'emission_rect_extents' : 'emission_box_extents',
        [1, 1, 1],
      );
      const size = extents.map((half) => 2 * Math.abs(half));
      if (is2D && isFlat && !offset[2])
        return { shape: { type: 'rectangle', size: size.slice(0, 2), transform }, offsets: [] };
      return solid({ shape: { type: 'box', size, transform }, offsets: [] });
    }
    case 'points':
    case 'directed':
      return points(system, matrix, kind === 'directed', flatten, encode);
    case 'ring':
      return solid(ring(system, matrix, flatten));
    default: {
      if (!kind)
        process.lose('emission_shape', 'dropped', 'this shape is not known, so a point takes its place');
      const point = flatten(transformPoint(matrix, [0, 0, 0]));
      return { offsets: point.some(Boolean) ? [vectorText(point)] : [] };
    }
  }
}

// What the draw types with four corners share. A quad is drawn half a pixel larger all round, and each pixel works
// out how much of it is covered. So edges are smooth, and a quad far under a pixel keeps its light.
import { abs, add, and, div, less, max, min, mul, neg, sub } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { radians } from '../../ir/library/scalar.js';
import { cos, sin } from '../../ir/library/trigonometry.js';
import { length, minus, plus, times, type Vector } from '../../ir/library/vector.js';
import { determinant } from './camera.js';
import { finiteOrZero } from './finite.js';
import type { DrawnParticle, Surface } from './surface.js';

/** The columns of a quad, as a vertex sees them. */
export interface Quad {
  readonly position: Vector;
  /** In clip space. */
  readonly center: Vector;
  /** Half of the width and of the height, in the picture plane. */
  readonly halfSize: Vector;
  /** Radians from the world's +x towards its +y. */
  readonly rotation: F32;
  readonly color: Vector;
  readonly pivot: Vector;
}

/** With one number for `size`, the texture gives the shape. */
export function quadOf(
  particle: DrawnParticle,
  pivot: readonly number[] = [0, 0],
  degrees = particle.rotation,
): Quad {
  const { stages, size, sizeUnit } = particle;
  const heightOf = (aspect: number): F32 =>
    aspect > 1 ? finiteOrZero(mul(size[0], aspect)) : mul(size[0], aspect);
  const position = stages.columns('position', particle.position);
  const center = stages.camera.project(position, 1);
  const sides = stages.columns('size', [size[0], size[1] ?? heightOf(particle.aspect())]);
  const halfSize = sides.map((side) => stages.camera.scaled(sizeUnit, mul(side, 0.5)));
  return {
    position,
    center,
    halfSize: particle.limit?.(halfSize, center[3]) ?? halfSize,
    rotation: stages.column('rotation', mul(radians(degrees), particle.ySign)),
    color: stages.columns('color', particle.color),
    pivot: pivot.some(Boolean) ? stages.columns('pivot', pivot) : [0, 0],
  };
}

/** Where the texture's right lies in the picture plane. */
export const headingOf = ({ rotation }: Quad): Vector => [cos(rotation), sin(rotation)];

/** The corner at `side`, which is ±1 on the quad's edge. `right` and `up` lead from its middle to its sides. */
export function cornerOf({ center, pivot }: Quad, right: Vector, up: Vector, side: Vector): Vector {
  const [x, y] = minus(side, times(pivot, 2));
  return plus(center, plus(times(right, x), times(up, y)));
}

/** The rest of a surface, from each pixel's `side` and the pixels from the quad's middle to its sides. */
export function texturedQuad(side: Vector, reach: Vector): Pick<Surface, 'uv' | 'cover'> {
  const [x, y] = side.map((place, axis) =>
    min(max(0, add(mul(sub(1, abs(place)), reach[axis]), 0.5)), min(mul(reach[axis], 2), 1)),
  );
  return { uv: [add(mul(side[0], 0.5), 0.5), sub(0.5, mul(side[1], 0.5))], cover: mul(x, y) };
}

/** A quad that lies in the picture plane, with its texture's right along the unit vector `heading`. */
export function facingCamera({ stages, sizeUnit }: DrawnParticle, quad: Quad, heading: Vector): Surface {
  const { camera } = stages;
  const { center, halfSize, color } = quad;
  const axes = camera.axesOf(sizeUnit, center[3]);
  const right = camera.along(axes, times(heading, halfSize[0]));
  const up = camera.along(axes, times([neg(heading[1]), heading[0]], mul(halfSize[1], camera.up)));
  const [across, along] = [right, up].map((step) => times(camera.toPixels(step), div(1, center[3])));
  const reach = [length(across), length(along)];
  const outer = stages
    .corner('position', 2)
    .map((sign, axis) => mul(sign, add(1, div(camera.margin, reach[axis]))));
  const inverse = div(1, determinant(across, along));
  // The corner goes on to where any renderer would snap it. For a quad of a pixel, that is a fair share of its light.
  // With no margin the renderer takes the exact corner.
  const corner = camera.toPixels(cornerOf(quad, [...right, 0], [...up, 0], outer));
  const snap = times(camera.snapOf(times(corner, div(1, center[3]))), mul(camera.margin, 2));
  const side = plus(outer, times([determinant(snap, along), determinant(across, snap)], inverse));
  const atPixel = [
    stages.varying(side[0], [mul(along[1], inverse), neg(mul(along[0], inverse))]),
    stages.varying(side[1], [neg(mul(across[1], inverse)), mul(across[0], inverse)]),
  ];
  return {
    clip: cornerOf(quad, [...right, 0], [...up, 0], side),
    depth: camera.depthOf(quad.position, 1),
    visible: and(less(0, color[3]), less(1e-4, min(reach[0], reach[1]))),
    color,
    isParallelogram: true,
    ...texturedQuad(atPixel, reach),
  };
}

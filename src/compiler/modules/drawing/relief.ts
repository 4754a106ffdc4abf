// Where a pixel lies in view space, and which way it faces, for a material that shades it.
import { less, max, mul, select, sqrt, sub } from '../../ir/builder.js';
import { Stage, stageOf, type F32 } from '../../ir/graph.js';
import { cofactorsOf, determinantOf, transform } from '../../ir/library/matrix.js';
import { mix } from '../../ir/library/scalar.js';
import { AXES, cross, dot, minus, normalize, plus, times, type Vector } from '../../ir/library/vector.js';
import { towardsEye } from './facing.js';
import type { DrawStages } from './stages.js';
import type { Surface } from './surface.js';

const signOf = (x: F32): F32 => select(less(x, 0), -1, 1);

export class Relief {
  readonly position: Vector;
  /** A unit vector. It is on the side that is seen, but for a solid's. */
  private readonly flat: Vector;
  private readonly toEye: Vector;

  constructor(
    private readonly stages: DrawStages,
    private readonly surface: Surface,
  ) {
    const { camera, primitive } = stages;
    const { clip, depth } = surface;
    const atPixel = (x: F32): F32 =>
      stageOf(x) & Stage.vertex && !(stageOf(x) & Stage.pixel) ? stages.varying(x) : x;
    const z = mul(depth, -1);
    const place = camera.fromClip(minus(clip.slice(0, 2), camera.toClip([0, 0, z], 1)));
    // A billboard gives the gradients of its uv itself, with y up. Those of its position have to agree.
    const isBillboard = primitive === 'quad' && !surface.normal;
    const steps = [0, 1].map((axis) => camera.fromClip(times(camera.fromPixels(AXES[axis]), clip[3])));
    this.position = [
      ...place.map((x, i) => stages.varying(x, isBillboard ? [steps[0][i], steps[1][i]] : undefined)),
      mul(atPixel(depth), -1),
    ];

    this.toEye = normalize(towardsEye(camera, this.position));
    const own = surface.normal?.();
    if (!own) {
      this.flat = AXES[2];
      return;
    }
    // A normal goes by the inverse of the view, which a host may stretch or mirror. Its scale is of no account.
    const view = AXES.map((axis) => camera.sideInView(axis));
    const inverse = cofactorsOf(view).map((column) => times(column, signOf(determinantOf(view))));
    const turned = normalize(normalize(transform(inverse, own)).map(atPixel));
    this.flat = primitive === 'mesh' ? turned : times(turned, signOf(dot(turned, this.toEye)));
  }

  /**
   * The unit normal. With a `roundness` of 1 a quad bulges as a ball, and a strip as a tube. `bump` is a normal map's
   * vector: x to the texture's right, y to its top, and z out of the surface.
   */
  normal(roundness: F32, bump?: Vector): Vector {
    const { stages, surface, flat, toEye } = this;
    let normal = flat;
    if (roundness !== 0) {
      // The middle of a ball faces the eye, wherever it is in the picture.
      if (!surface.normal) normal = normalize(flat.map((x, i) => mix(x, toEye[i], roundness)));
      const [u, v] = surface.uv;
      const x = stages.primitive === 'strip' ? 0 : mul(sub(mul(u, 2), 1), roundness);
      const y = mul(sub(1, mul(v, 2)), roundness);
      const height = sqrt(max(0, sub(1, dot([x, y], [x, y]))));
      const rounded = this.tilted(normal, [x, y, height]);
      if (!bump) return rounded;
      // The slopes add, and a map that is flat leaves the bulge as it is.
      return normalize(plus(times(rounded, bump[2]), this.offset(normal, bump)));
    }
    return bump ? this.tilted(normal, bump) : normal;
  }

  private tilted(normal: Vector, vector: Vector): Vector {
    return normalize(plus(times(normal, vector[2]), this.offset(normal, vector)));
  }

  /** The texture's right and top follow from how `uv` and the position change from pixel to pixel. */
  private offset(normal: Vector, [x, y]: Vector): Vector {
    const { stages, surface, position } = this;
    const [across, down] = [0, 1].map((axis) => position.map((part) => stages.gradientOf(part)[axis]));
    const duals = [cross(down, normal), cross(normal, across)];
    const sign = signOf(dot(across, duals[0]));
    const [right, bottom] = surface.uv.map((part) => normalize(transform(duals, stages.gradientOf(part))));
    return times(minus(times(right, x), times(bottom, y)), sign);
  }
}

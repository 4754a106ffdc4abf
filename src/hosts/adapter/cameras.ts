import type { Camera } from '../../render/camera.js';

/** Takes (x, y) to (a x + c y + tx, b x + d y + ty), as the matrices of PixiJS and Phaser do. */
export interface Transform2D {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly tx: number;
  readonly ty: number;
}

const UNMOVED: Transform2D = { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 };

/** The whole transform is in the projection, so that quads turn and stretch with it. Every z goes to mid-depth. */
export function flatCamera({ a, b, c, d, tx, ty }: Transform2D): Camera {
  // prettier-ignore
  return {
    view: [
      1, 0, 0, 0,
      0, 1, 0, 0,
      0, 0, 1, 0,
      0, 0, 0, 1,
    ],
    projection: [
      a, b, 0, 0,
      c, d, 0, 0,
      0, 0, 0, 0,
      tx, ty, 0.5, 1,
    ],
  };
}

/**
 * The camera of a 2D engine, for a world with `yDown`. `transform` takes the world to a picture of `width` by
 * `height` pixels, whose origin is at its top left. Without it, a unit of the world is a pixel.
 */
export function pixelCamera(width: number, height: number, transform: Transform2D = UNMOVED): Camera {
  if (![width, height].every((side) => Number.isFinite(side) && side > 0))
    throw new RangeError(`pixelCamera needs a width and a height above 0, but got ${width} and ${height}`);
  const { a, b, c, d, tx, ty } = Object(transform) as Transform2D;
  if (![a, b, c, d, tx, ty].every(Number.isFinite))
    throw new RangeError("pixelCamera's transform needs the finite numbers a, b, c, d, tx and ty");
  const [x, y] = [2 / width, -2 / height];
  return flatCamera({ a: a * x, b: b * y, c: c * x, d: d * y, tx: tx * x - 1, ty: ty * y + 1 });
}

/** For a view that looks down +z, as Babylon's does. Every point keeps its place and its depth in the picture. */
export function leftHandedCamera(view: ArrayLike<number>, projection: ArrayLike<number>): Camera {
  if (view?.length !== 16 || projection?.length !== 16)
    throw new TypeError('leftHandedCamera takes a view and a projection of 16 numbers each');
  return {
    view: Array.from(view, (x, i) => (i % 4 === 2 ? -x : x)),
    projection: Array.from(projection, (x, i) => (i >> 2 === 2 ? -x : x)),
  };
}

export function checkCamera(caller: string, camera: Camera): void {
  if (camera?.view?.length !== 16 || camera.projection?.length !== 16)
    throw new TypeError(`${caller} takes a camera with a view and a projection of 16 numbers each`);
}
